import { type Actor, requireRole } from "../auth/roles.ts";
import type { Database } from "../core/db/client.ts";
import type { SubscriptionAccess } from "../core/db/generated/client.ts";
import { storable } from "../core/db/json.ts";
import { sql } from "../core/db/sql.ts";
import type { CustomerState } from "../pipeline/customers/state.ts";

type Subscription = Omit<SubscriptionAccess, "account" | "customerId" | "created"> & {
  priceIds: string[];
  productIds: string[];
};

export interface CustomerAccess
  extends Pick<CustomerState, "customerId" | "customerAccount" | "hasAccess" | "reason" | "entitlements"> {
  /** The one that decides. */
  subscriptionId: string | null;
  /** That one first, and then those that give access. */
  subscriptions: Subscription[];
}

/** One subscription beside its customer, who has one row even with no subscription. */
type Row = Subscription & { customer: Omit<CustomerAccess, "subscriptions"> };

/** From the mirror, in one query. It takes a customer's id or their Accounts v2 id. Null for one who is not known. */
export async function readAccess(db: Database, actor: Actor, id: string): Promise<CustomerAccess | null> {
  requireRole(actor, "app");
  const column = id.startsWith("acct_") ? sql`customer_account` : sql`customer_id`;
  const rows = await db.$queryRaw<Row[]>`
    SELECT c.customer, a.subscription_id AS "subscriptionId", status, has_access AS "hasAccess", reason, caveat, since,
      grace_ends_at AS "graceEndsAt", access_ended_at AS "accessEndedAt", price_ids AS "priceIds", product_ids AS "productIds"
    FROM (
      SELECT customer_id, subscription_id, json_build_object('customerId', customer_id, 'customerAccount', customer_account,
        'hasAccess', has_access, 'reason', reason, 'subscriptionId', subscription_id, 'entitlements', ARRAY(
          SELECT json_build_object('lookupKey', lookup_key, 'featureId', feature_id) FROM hookledger.entitlements
          WHERE customer_id = own.customer_id ORDER BY lookup_key)) AS customer
      FROM hookledger.customer_access own WHERE ${column} = ${storable(id)} ORDER BY has_access DESC LIMIT 1
    ) c LEFT JOIN hookledger.subscription_access a USING (customer_id)
    ORDER BY a.subscription_id = c.subscription_id DESC, has_access DESC, since DESC`;
  const subscriptions = rows.flatMap(({ customer, ...subscription }) => (subscription.status ? [subscription] : []));
  return rows[0] ? { ...rows[0].customer, subscriptions } : null;
}
