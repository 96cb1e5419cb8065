import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import type { Refresh } from "../mirror/refresh.ts";
import { adoptCustomers } from "./adopt-customers.ts";
import { derive, type FulfillmentNews, type Stored } from "./derive.ts";
import { lockPurchases } from "./lock-purchases.ts";

/** Brings up to date, from the mirror, the fulfilment of every purchase that the accepted refreshes belong to. */
export async function deriveFulfillments(
  tx: Queryable,
  refreshes: readonly Refresh[],
  installedAt: Date,
): Promise<FulfillmentNews[]> {
  const written = refreshes.flatMap(({ key, found }) =>
    found && !found.deleted ? [{ key, data: found.data, readWatermark: 0 }] : [],
  );
  const purchases = await lockPurchases(tx, written);
  if (purchases.length === 0) return [];
  await adoptCustomers(tx, purchases);

  const joinIds = purchases.flatMap((purchase) => purchase.joinIds);
  const stored = await tx.$queryRaw<Stored[]>`
    SELECT id, session_id AS "sessionId", invoice_id AS "invoiceId", state, revision, verified,
      extract(epoch FROM paid_at)::float8 AS "paidAt", extract(epoch FROM changed_at)::float8 AS "changedAt"
    FROM hookledger.fulfillments WHERE id = ANY(${joinIds})`;
  const storedById = new Map(stored.map((row) => [row.id, row]));
  const refreshesByKey = new Map(refreshes.map((refresh) => [refresh.key, refresh]));
  const merged: string[] = [];
  const derived = purchases.flatMap((purchase) => {
    // A session and an invoice that Stripe joins only later each had a row. The one that went further stays.
    const [kept, ...others] = purchase.joinIds
      .flatMap((joinId) => storedById.get(joinId) ?? [])
      .sort((a, b) => b.revision - a.revision);
    merged.push(...others.map(({ id }) => id));
    const result = derive(
      purchase,
      purchase.members.flatMap(({ key }) => refreshesByKey.get(key) ?? []),
      kept,
      installedAt,
    );
    return result ? [result] : [];
  });
  if (derived.length === 0) return [];

  await tx.$executeRaw`
    WITH merged AS (DELETE FROM hookledger.fulfillments WHERE id = ANY(${merged}::text[]))
    INSERT INTO hookledger.fulfillments AS f (id, account, session_id, invoice_id, customer_id, state, reason, revision,
      verified, amount, currency, line_items, paid_at)
    SELECT id, account, "sessionId", "invoiceId", "customerId", state, reason, revision, verified, amount, currency,
      "lineItems", to_timestamp("paidAt")
    FROM jsonb_to_recordset(${json(derived.map(([row]) => row))}::jsonb) AS (id text, account text, "sessionId" text,
      "invoiceId" text, "customerId" text, state text, reason text, revision int, verified boolean, amount bigint,
      currency text, "lineItems" jsonb, "paidAt" float8)
    ON CONFLICT (id) DO UPDATE SET session_id = excluded.session_id, invoice_id = excluded.invoice_id,
      customer_id = excluded.customer_id, state = excluded.state, reason = excluded.reason, revision = excluded.revision,
      verified = excluded.verified, amount = excluded.amount, line_items = excluded.line_items, paid_at = excluded.paid_at,
      changed_at = CASE WHEN f.state = excluded.state THEN f.changed_at ELSE now() END`;
  return derived.map(([, news]) => news);
}
