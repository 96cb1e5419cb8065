import type { Pool } from "pg";
import { type Actor, requireRole } from "../auth/roles.ts";
import type { SubscriptionAccess } from "../core/db/generated/client.ts";
import { storable } from "../core/db/json.ts";
import { NO_SETTINGS } from "../core/db/local-settings.ts";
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

const TIMES = ["since", "graceEndsAt", "accessEndedAt"] as const;

/** From the mirror, in one query. It takes a customer's id or their Accounts v2 id. Null for one who is not known. */
export async function readAccess(pool: Pool, actor: Actor, id: string): Promise<CustomerAccess | null> {
  requireRole(actor, "app");
  const { rows } = await pool.query(`${NO_SETTINGS} SELECT hookledger.access_of($1)::text AS json`, [storable(id)]);
  const access = JSON.parse(rows[0].json);
  for (const subscription of access?.subscriptions ?? []) {
    for (const time of TIMES) subscription[time] &&= new Date(subscription[time]);
  }
  return access;
}
