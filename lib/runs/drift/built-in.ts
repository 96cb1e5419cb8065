import type { Queryable } from "../../core/db/client.ts";
import type { Sql } from "../../core/db/sql.ts";
import { anyOf, sql } from "../../core/db/sql.ts";
import { transact } from "../../core/db/transact.ts";
import { CARD_HELD } from "../../pipeline/billing/decide.ts";
import { isPurchase } from "../../pipeline/billing/purchase.ts";
import type { StripeObject } from "../../stripe/object.ts";
import type { Batch, Outcome } from "../engine/batch.ts";
import { closeFindings, recordSelected } from "./record-findings.ts";

// The commit that mirrors an object derives its fulfilment and access too, so neither can be in flight.

/** Stripe may call a purchase paid while its card is only held. */
const IS_DECIDED = sql`(state <> 'awaiting_payment' OR reason = ${CARD_HELD})`;

/** Paid sessions and invoices with no fulfilment. Billing's own rule then says which of them are purchases. */
const PAID_AND_UNDECIDED = sql`
  NOT deleted AND (
    type = 'invoice' AND status = 'paid'
    OR type = 'checkout.session' AND status = 'complete' AND data ->> 'payment_status' <> 'unpaid'
  ) AND NOT EXISTS (SELECT FROM hookledger.fulfillments WHERE invoice_id = o.id AND ${IS_DECIDED})
    AND NOT EXISTS (SELECT FROM hookledger.fulfillments WHERE session_id = o.id AND ${IS_DECIDED})`;
const CANDIDATES_AT_ONCE = 500;

async function unfulfilled(db: Queryable): Promise<Sql> {
  const candidates = await db.$queryRaw<
    { key: string }[]
  >`SELECT key FROM hookledger.objects o WHERE ${PAID_AND_UNDECIDED}`;
  const keys: string[] = [];
  for (let start = 0; start < candidates.length; start += CANDIDATES_AT_ONCE) {
    const some = candidates.slice(start, start + CANDIDATES_AT_ONCE).map(({ key }) => key);
    const objects = await db.mirroredObject.findMany({
      where: { key: { in: some } },
      select: { key: true, data: true },
    });
    keys.push(...objects.filter(({ data }) => isPurchase(data as StripeObject)).map(({ key }) => key));
  }
  return sql`
    SELECT key, id, type, customer_id, 'unfulfilled', '[{"path": "fulfillment", "here": null, "stripe": "paid"}]'::jsonb, NULL
    FROM hookledger.objects o WHERE key = ${anyOf(keys)} AND ${PAID_AND_UNDECIDED}`;
}

/** A task for the purchase's present state that has stopped, or that has not got through in an hour. */
const UNFINISHED = sql`
  SELECT o.key, o.id, o.type, o.customer_id, 'unfinished',
    jsonb_agg(jsonb_build_object('path', t.consumer, 'here', t.state, 'stripe', f.state) ORDER BY t.consumer), NULL
  FROM hookledger.tasks t
  JOIN hookledger.fulfillments f ON f.id = t.fulfillment_id AND t.occasion = f.id || ' ' || f.revision
  JOIN hookledger.objects o ON o.key = t.object_key
  WHERE t.state IN ('held', 'dead') OR t.state IN ('pending', 'retrying') AND t.created_at < now() - interval '1 hour'
  GROUP BY o.key`;

const REFUND_FAILED = sql`
  SELECT o.key, o.id, o.type, f.customer_id, 'refund_failed', jsonb_build_array(jsonb_build_object(
    'path', 'amount_refunded', 'here', f.amount_refunded + f.amount_owed, 'stripe', f.amount_refunded)), NULL
  FROM hookledger.fulfillments f JOIN hookledger.objects o ON o.id = f.id AND o.account = f.account
  WHERE f.amount_owed > 0`;

const WRONG_ACCESS = sql`
  SELECT key, id, type, o.customer_id, 'wrong_access',
    jsonb_build_array(jsonb_build_object('path', 'status', 'here', s.status, 'stripe', o.status)), NULL
  FROM hookledger.objects o LEFT JOIN hookledger.subscription_statuses s ON s.subscription_id = o.id
  WHERE type = 'subscription' AND NOT deleted AND s.status IS DISTINCT FROM o.status`;

/** Checks what Hookledger derives from the mirror against the mirror. */
export async function runBuiltInChecks({ pipeline, run }: Batch): Promise<Outcome> {
  const checks = { fulfillment: [await unfulfilled(pipeline.db), UNFINISHED, REFUND_FAILED], access: [WRONG_ACCESS] };
  for (const [check, queries] of Object.entries(checks)) {
    await transact(pipeline.db, async (tx) => {
      for (const rows of queries) await recordSelected(tx, run.id, check, rows);
      await closeFindings(tx, check, "The cause is gone", sql`last_seen_at < now()::timestamptz(3)`);
    });
  }
  return "done";
}

/** A retry finishes a purchase's tasks long before the next scan would see it. */
export function closeFinishedPurchases(db: Queryable): Promise<void> {
  const isFinished = sql`kind = 'unfinished' AND (
    SELECT bool_and(t.state = 'done') FROM hookledger.tasks t JOIN hookledger.fulfillments p ON p.id = t.fulfillment_id
    WHERE t.object_key = f.object_key AND t.occasion = p.id || ' ' || p.revision)`;
  return closeFindings(db, "fulfillment", "Its tasks got through", isFinished);
}
