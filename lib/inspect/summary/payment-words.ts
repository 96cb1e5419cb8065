import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { formatTime } from "../../core/text/times.ts";
import { howOften, inWords } from "../../core/text/words.ts";
import { dateAt, dig, textAt } from "../../stripe/object.ts";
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

/** `renewal invoice in_… failed twice (card declined)`, or null if nothing stands in the way of its payment. */
export async function invoiceFailure(db: Queryable, invoice: unknown, now: Date): Promise<string | null> {
  const status = textAt(invoice, "status");
  if (!invoice || status === "paid" || status === "draft") return null;
  const name = `${PURPOSES.get(textAt(invoice, "billing_reason") ?? "") ?? "invoice"} ${textAt(invoice, "id")}`;
  const payments = await Promise.all(paymentIntentsOf(invoice).map((id) => dataOf(db, id)));
  const some = (wanted: string): boolean =>
    status === "open" && payments.some((one) => textAt(one, "status") === wanted);
  // Stripe counts no attempt while it waits for 3-D Secure.
  if (some("requires_action")) return `${name} waits for the customer to confirm the payment`;
  const decline = payments.map(declineOf).find(Boolean) ?? "";
  const tries = Number(dig(invoice, "attempt_count") ?? 0) || (decline ? 1 : 0);
  if (tries > 0 && some("processing")) return `the bank has yet to answer for ${name}`;
  if (tries > 0) return `${name} failed ${howOften(tries)}${decline}`;
  const due = dateAt(invoice, "due_date");
  return status === "open" && due && due < now ? `${name} was due on ${formatTime(due, now)} and is not paid` : null;
}
