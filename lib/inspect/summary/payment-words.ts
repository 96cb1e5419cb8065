import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { howOften, inWords } from "../../core/text/words.ts";
import { dig, textAt } from "../../stripe/object.ts";
import { paymentIntentsOf } from "../lists/scope.ts";

export async function dataOf(db: Queryable, id: string | null | undefined): Promise<unknown> {
  return id ? (await db.mirroredObject.findFirst({ where: { id }, select: { data: true } }))?.data : undefined;
}

/** ` (card declined: insufficient funds)` from a payment intent or a charge, or nothing. */
export function declineOf(payment: unknown): string {
  const codes = ["last_payment_error.code", "last_payment_error.decline_code", "failure_code"].map((path) =>
    textAt(payment, path),
  );
  if (textAt(payment, "failure_code")) codes.push(textAt(payment, "outcome.reason"));
  const words = distinct(codes)
    .filter((code) => code !== "generic_decline")
    .map(inWords);
  return words.length > 0 ? ` (${words.join(": ")})` : "";
}

const PURPOSES = new Map([
  ["subscription_cycle", "renewal invoice"],
  ["subscription_create", "first invoice"],
]);

/** `renewal invoice in_… failed twice (card declined)`, or null if no payment of it has failed or it is paid now. */
export async function invoiceFailure(db: Queryable, invoice: unknown): Promise<string | null> {
  const tries = Number(dig(invoice, "attempt_count") ?? 0);
  if (!invoice || tries === 0 || textAt(invoice, "status") === "paid") return null;
  const payment = await dataOf(db, paymentIntentsOf(invoice)[0]);
  const name = `${PURPOSES.get(textAt(invoice, "billing_reason") ?? "") ?? "invoice"} ${textAt(invoice, "id")}`;
  const status = textAt(payment, "status");
  if (status === "processing") return `the bank has yet to answer for ${name}`;
  if (status === "requires_action") return `${name} waits for the customer to confirm the payment`;
  return `${name} failed ${howOften(tries)}${declineOf(payment)}`;
}
