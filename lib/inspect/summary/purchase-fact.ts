import type { Queryable } from "../../core/db/client.ts";
import type { Fulfillment } from "../../core/db/generated/client.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import { formatTime } from "../../core/text/times.ts";
import { withStop } from "../../core/text/words.ts";
import type { PurchaseCause } from "../../pipeline/billing/cause.ts";
import type { LineItem } from "../../pipeline/billing/line-items.ts";
import { formatMoney } from "../../stripe/money/format.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import { type Fact, fact } from "./fact.ts";
import { namesInWords } from "./plans.ts";

const REFUNDED = ["charge.refunded", "credit_note.created", "refund.created"];
const REFUND_UNDONE = ["refund.failed", "charge.refund.updated", "refund.updated"];
const COMPLETED = "checkout.session.completed";

const EVENTS_OF_CAUSE: Record<PurchaseCause, string[]> = {
  paid: ["checkout.session.async_payment_succeeded", COMPLETED, "invoice.paid", "charge.captured"],
  partial_refund: REFUNDED,
  refund: REFUNDED,
  refund_failed: REFUND_UNDONE,
  refund_canceled: REFUND_UNDONE,
  dispute: ["charge.dispute.created"],
  inquiry: ["charge.dispute.created"],
  dispute_won: ["charge.dispute.closed"],
  dispute_lost: ["charge.dispute.closed"],
  invoice_reopened: ["invoice.updated"],
  invoice_credited: ["credit_note.created"],
  payment_pending: [COMPLETED],
  payment_failed: ["checkout.session.async_payment_failed", "payment_intent.payment_failed"],
  hold_released: ["payment_intent.canceled"],
};

/** Newest first. One that is not paid counts from when it was made, which a backfill does not change. */
export async function newestPurchases(db: Queryable, which: Sql, limit: number): Promise<Fulfillment[]> {
  const newest = await db.$queryRaw<{ id: string }[]>(sql`
    SELECT id FROM hookledger.fulfillments f WHERE ${which}
    ORDER BY coalesce(paid_at, (SELECT to_timestamp(max(listed_at)) FROM hookledger.objects WHERE id = f.id), changed_at) DESC,
      changed_at DESC
    LIMIT ${limit}`);
  const ids = newest.map(({ id }) => id);
  const purchases = ids.length > 0 ? await db.fulfillment.findMany({ where: { id: { in: ids } } }) : [];
  return purchases.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

function describe(purchase: Fulfillment, now: Date): Fact {
  const { id, state, reason, amount, amountPaid, amountFromBalance, amountRefunded, amountOwed, paidAt } = purchase;
  const money = (minorUnits: bigint): string => formatMoney(minorUnits, purchase.currency);
  const names = namesInWords((purchase.lineItems as LineItem[]).map(({ description }) => description));
  const goods = names && ` for ${names}`;
  if (state === "awaiting_payment")
    return fact("warn", `Waiting for a payment of ${money(amount)}${goods} (${id}). ${withStop(reason)}`);
  if (state !== "fulfilled")
    return fact(
      "bad",
      `The purchase of ${money(amountPaid || amount)}${goods} (${id}) was ${state}. ${withStop(reason)}`,
    );
  const unpaid =
    amountFromBalance > 0n ? `Paid ${money(amountFromBalance)} from the customer's balance` : "Paid nothing";
  const sentences = [
    `${amountPaid > 0n ? `Paid ${money(amountPaid)}` : unpaid}${goods}${paidAt ? ` on ${formatTime(paidAt, now)}` : ""} (${id}).`,
    amountPaid + amountFromBalance === 0n && "It was ordered at no charge.",
    amountRefunded > 0n && `${money(amountRefunded)} of it was refunded.`,
    amountOwed > 0n && `A refund of ${money(amountOwed)} failed, and the money is owed to the customer.`,
  ];
  return fact(amountOwed > 0n ? "bad" : "good", sentences.filter(Boolean).join(" "));
}

export function purchaseFact(purchase: Fulfillment, now: Date): Fact {
  const { sessionId, invoiceId, account, cause } = purchase;
  const key = keyOf({ id: invoiceId ?? sessionId ?? "", type: invoiceId ? "invoice" : "checkout.session", account });
  return {
    ...describe(purchase, now),
    clues: [{ key, within: true, types: EVENTS_OF_CAUSE[cause as PurchaseCause] ?? [] }],
  };
}
