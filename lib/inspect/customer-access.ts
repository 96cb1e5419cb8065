import { type Actor, requireRole } from "../auth/roles.ts";
import type { Database } from "../core/db/client.ts";
import type { Entitlement, SubscriptionAccess } from "../core/db/generated/client.ts";
import { findSubjects } from "./lists/subject.ts";

type Subscription = Omit<SubscriptionAccess, "account" | "customerId"> & { priceIds: string[]; productIds: string[] };

export interface CustomerAccess {
  customerId: string;
  hasAccess: boolean;
  /** Those that give access first. */
  subscriptions: Subscription[];
  entitlements: Entitlement[];
}

/** From the mirror, with no read of Stripe. Null for a customer that was never seen. */
export async function readAccess(db: Database, actor: Actor, customerId: string): Promise<CustomerAccess | null> {
  requireRole(actor, "support");
  const [subscriptions, entitlements] = await Promise.all([
    db.$queryRaw<Subscription[]>`
      SELECT subscription_id AS "subscriptionId", a.status, has_access AS "hasAccess", reason, since,
        grace_ends_at AS "graceEndsAt", access_ended_at AS "accessEndedAt",
        jsonb_path_query_array(data, '$.items.data[*].price.id') AS "priceIds",
        jsonb_path_query_array(data, '$.items.data[*].price.product') AS "productIds"
      FROM hookledger.subscription_access a
      JOIN hookledger.objects o ON (o.id, o.type, o.account) = (subscription_id, 'subscription', a.account)
      WHERE a.customer_id = ${customerId} ORDER BY has_access DESC, since DESC`,
    db.entitlement.findMany({ where: { customerId } }),
  ]);
  const isKnown =
    subscriptions.length + entitlements.length > 0 ||
    (await findSubjects(db, { id: customerId })).some(({ ref }) => ref.type === "customer");
  return isKnown
    ? { customerId, hasAccess: subscriptions.some((one) => one.hasAccess), subscriptions, entitlements }
    : null;
}
