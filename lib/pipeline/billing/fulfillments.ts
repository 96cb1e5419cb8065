import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import type { Refresh } from "../mirror/refresh.ts";
import { adoptCustomers } from "./adopt-customers.ts";
import { awaitingTheirSessions } from "./checkout-invoices.ts";
import { derive, type Evidence, type FulfillmentNews, type Row, type Stored } from "./derive.ts";
import { lockPurchases } from "./lock-purchases.ts";
import { isShipped } from "./revision.ts";

function loadStored(tx: Queryable, ids: string[]): Promise<Stored[]> {
  // Tasks have no index by fulfilment, so each revision's are found by their key.
  return tx.$queryRaw<Stored[]>`
    SELECT id, session_id AS "sessionId", invoice_id AS "invoiceId", state, cause, revision, verified, inherited,
      amount_paid::float8 AS "amountPaid", amount_from_balance::float8 AS "amountFromBalance",
      amount_refunded::float8 AS "amountRefunded", amount_owed::float8 AS "amountOwed",
      released_without_refund AS "releasedWithoutRefund",
      extract(epoch FROM paid_at)::float8 AS "paidAt", extract(epoch FROM changed_at)::float8 AS "changedAt",
      (
        SELECT coalesce(json_agg(json_build_object('consumer', t.consumer, 'revision', n, 'state', t.state,
          'createdAt', extract(epoch FROM t.created_at) * 1000) ORDER BY n), '[]')
        FROM unnest(ARRAY(SELECT generate_series(1, f.revision))) n,
          LATERAL (SELECT consumer, state, created_at FROM hookledger.tasks WHERE occasion = f.id || ' ' || n OFFSET 0) t
      ) AS tasks
    FROM hookledger.fulfillments f WHERE id = ANY(${ids})`;
}

async function writeRows(tx: Queryable, rows: Row[], merged: string[]): Promise<void> {
  await tx.$executeRaw`
    WITH merged AS (DELETE FROM hookledger.fulfillments WHERE id = ANY(${merged}::text[]))
    INSERT INTO hookledger.fulfillments AS f (id, account, session_id, invoice_id, customer_id, state, cause, reason,
      revision, verified, inherited, amount, amount_paid, amount_from_balance, amount_refunded, amount_owed,
      released_without_refund, currency, line_items, paid_at)
    SELECT id, account, "sessionId", "invoiceId", "customerId", state, cause, reason, revision, verified, false, amount,
      "amountPaid", "amountFromBalance", "amountRefunded", "amountOwed", "releasedWithoutRefund", currency, "lineItems",
      to_timestamp("paidAt")
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS (id text, account text, "sessionId" text, "invoiceId" text,
      "customerId" text, state text, cause text, reason text, revision int, verified boolean, amount bigint,
      "amountPaid" bigint, "amountFromBalance" bigint, "amountRefunded" bigint, "amountOwed" bigint,
      "releasedWithoutRefund" boolean, currency text, "lineItems" jsonb, "paidAt" float8)
    ON CONFLICT (id) DO UPDATE SET session_id = excluded.session_id, invoice_id = excluded.invoice_id,
      customer_id = excluded.customer_id, state = excluded.state, cause = excluded.cause, reason = excluded.reason,
      revision = excluded.revision, verified = excluded.verified, inherited = false, amount = excluded.amount,
      amount_paid = excluded.amount_paid, amount_from_balance = excluded.amount_from_balance,
      amount_refunded = excluded.amount_refunded, amount_owed = excluded.amount_owed,
      released_without_refund = excluded.released_without_refund, line_items = excluded.line_items,
      paid_at = excluded.paid_at, changed_at = CASE WHEN f.state = excluded.state THEN f.changed_at ELSE now() END`;
}

function furthestFirst(a: Stored, b: Stored): number {
  return Number(isShipped(b.state)) - Number(isShipped(a.state)) || b.revision - a.revision;
}

/**
 * Brings up to date, from the mirror, the fulfilment of every purchase that the accepted refreshes belong to.
 * `before` is what the mirror held for them.
 */
export async function writeFulfillments(
  tx: Queryable,
  refreshes: readonly Refresh[],
  before: Evidence["before"],
  installation: Evidence["installation"],
): Promise<FulfillmentNews[]> {
  const written = refreshes.flatMap(({ key, found }) =>
    found && !found.deleted ? [{ key, data: found.data, readWatermark: 0 }] : [],
  );
  const purchases = await lockPurchases(tx, written);
  if (purchases.length === 0) return [];
  await adoptCustomers(tx, purchases);

  const rows = await loadStored(
    tx,
    purchases.flatMap(({ joinIds }) => joinIds),
  );
  const storedById = new Map(rows.map((row) => [row.id, row]));
  const awaiting = await awaitingTheirSessions(
    tx,
    purchases.filter(({ joinIds }) => !joinIds.some((joinId) => storedById.has(joinId))),
  );
  const refreshesByKey = new Map(refreshes.map((refresh) => [refresh.key, refresh]));
  const merged: string[] = [];
  const derived = purchases.flatMap((purchase) => {
    if (awaiting.has(purchase)) return [];
    // A session and an invoice that Stripe joins only later can each have had a row. The one that went further stays.
    const [stored, ...others] = purchase.joinIds.flatMap((joinId) => storedById.get(joinId) ?? []).sort(furthestFirst);
    const own = purchase.members.flatMap(({ key }) => refreshesByKey.get(key) ?? []);
    const result = derive({ purchase, refreshes: own, before, stored, installation });
    if (!result) return [];
    merged.push(...others.map(({ id }) => id));
    return [result];
  });
  if (derived.length === 0) return [];
  await writeRows(
    tx,
    derived.map(([row]) => row),
    merged,
  );
  return derived.map(([, news]) => news);
}
