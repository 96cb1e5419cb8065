import { CARD_HELD } from "../../pipeline/billing/decide.ts";
import { sql } from "../../core/db/sql.ts";
import { transact } from "../../core/db/transact.ts";
import type { Batch, Outcome } from "../engine/batch.ts";
import { closeFindings, recordSelected } from "./record-findings.ts";

// The commit that mirrors an object derives its fulfilment and access too, so neither can be in flight.

/** As `isCredit`, in lib/billing/purchase.ts. */
const IS_CREDIT = sql`jsonb_path_exists(data, '$ ? (@.total < 0 && !exists(@.lines.data[*] ? (@.amount > 0)))')`;
/** Stripe may call a purchase paid while its card is only held. */
const IS_DECIDED = sql`(state <> 'awaiting_payment' OR reason = ${CARD_HELD})`;

const UNFULFILLED = sql`
  SELECT key, id, type, customer_id, 'unfulfilled', '[{"path": "fulfillment", "here": null, "stripe": "paid"}]'::jsonb, NULL
  FROM hookledger.objects o
  WHERE NOT deleted AND (
    type = 'invoice' AND status = 'paid' AND NOT ${IS_CREDIT}
    OR type = 'checkout.session' AND status = 'complete' AND data ->> 'mode' <> 'setup' AND data ->> 'payment_status' <> 'unpaid'
  ) AND NOT EXISTS (SELECT FROM hookledger.fulfillments WHERE invoice_id = o.id AND ${IS_DECIDED})
    AND NOT EXISTS (SELECT FROM hookledger.fulfillments WHERE session_id = o.id AND ${IS_DECIDED})`;

/** A task for the purchase's present state that has stopped, or that has not got through in an hour. */
const UNFINISHED = sql`
  SELECT o.key, o.id, o.type, o.customer_id, 'unfinished',
    jsonb_agg(jsonb_build_object('path', t.consumer, 'here', t.state, 'stripe', f.state) ORDER BY t.consumer), NULL
  FROM hookledger.tasks t
  JOIN hookledger.fulfillments f ON f.id = t.fulfillment_id AND t.occasion = f.id || ' ' || f.revision
  JOIN hookledger.objects o ON o.key = t.object_key
  WHERE t.state IN ('held', 'dead') OR t.state IN ('pending', 'retrying') AND t.created_at < now() - interval '1 hour'
  GROUP BY o.key`;

const WRONG_ACCESS = sql`
  SELECT key, id, type, o.customer_id, 'wrong_access',
    jsonb_build_array(jsonb_build_object('path', 'status', 'here', s.status, 'stripe', o.status)), NULL
  FROM hookledger.objects o LEFT JOIN hookledger.subscription_statuses s ON s.subscription_id = o.id
  WHERE type = 'subscription' AND NOT deleted AND s.status IS DISTINCT FROM o.status`;

const CHECKS = { fulfillment: [UNFULFILLED, UNFINISHED], access: [WRONG_ACCESS] };

/** Checks what Hookledger derives from the mirror against the mirror. */
export async function runBuiltInChecks({ runtime, run }: Batch): Promise<Outcome> {
  for (const [check, queries] of Object.entries(CHECKS)) {
    await transact(runtime.db, async (tx) => {
      for (const rows of queries) await recordSelected(tx, run.id, check, rows);
      await closeFindings(tx, check, "The cause is gone", sql`last_seen_at < now()::timestamptz(3)`);
    });
  }
  return "done";
}
