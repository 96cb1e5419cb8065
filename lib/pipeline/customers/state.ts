import type Stripe from "stripe";
import type { Queryable } from "../../core/db/client.ts";
import type { Json } from "../../core/json.ts";

/** All that Stripe holds on whether a customer may use the product. */
export interface CustomerState {
  customerId: string;
  /** Their Accounts v2 id, `acct_…`, if they have one. */
  customerAccount: string | null;
  /** As they are now or, once deleted, as they last were. One who was never read has only an id and empty metadata. */
  customer: Json<Stripe.Customer>;
  deleted: boolean;
  /** Their personal data was erased, so `customer` and their subscriptions have no name, address or metadata. */
  erased: boolean;
  hasAccess: boolean;
  /** Why, as a sentence. */
  reason: string;
  /** The one that decides. Without access it is the one that gave it last. Null if they never had one. */
  subscription: Json<Stripe.Subscription> | null;
  /** Newest first, with those that have ended. */
  subscriptions: Json<Stripe.Subscription>[];
  /** Their active Stripe Entitlements. */
  entitlements: { lookupKey: string; featureId: string }[];
}

type Row = Omit<CustomerState, "subscription"> & { subscriptionId: string | null };

/** One statement reads it all, so each state is of one moment. A customer who is not known is left out. */
export async function loadCustomerStates(db: Queryable, ids: string[]): Promise<CustomerState[]> {
  const rows = await db.$queryRaw<Row[]>`
    SELECT a.customer_id AS "customerId", customer_account AS "customerAccount", has_access AS "hasAccess", reason,
      subscription_id AS "subscriptionId", coalesce(o.deleted, false) AS deleted,
      EXISTS (SELECT FROM hookledger.erased_ids WHERE id = a.customer_id) AS erased,
      jsonb_build_object('id', a.customer_id, 'object', 'customer', 'metadata', '{}'::jsonb) || coalesce(o.data, '{}') AS customer,
      (SELECT coalesce(jsonb_agg(data ORDER BY data -> 'created' DESC, id), '[]') FROM hookledger.objects
        WHERE customer_id = a.customer_id AND type = 'subscription' AND NOT deleted) AS subscriptions,
      (SELECT coalesce(jsonb_agg(jsonb_build_object('lookupKey', lookup_key, 'featureId', feature_id) ORDER BY lookup_key), '[]')
        FROM hookledger.entitlements WHERE customer_id = a.customer_id) AS entitlements
    FROM hookledger.customer_access a LEFT JOIN hookledger.objects o ON o.key = a.customer_id || '|customer|' || a.account
    WHERE a.customer_id = ANY(${ids}::text[])`;
  return rows.map(({ subscriptionId, ...state }) => ({
    ...state,
    subscription: state.subscriptions.find(({ id }) => id === subscriptionId) ?? null,
  }));
}
