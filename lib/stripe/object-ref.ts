/** Names one Stripe object. */
export interface ObjectRef {
  id: string;
  /** Stripe's `object` value. */
  type: string;
  /** The connected account, or empty for the deployment's own. */
  account: string;
}

export function keyOf({ id, type, account }: ObjectRef): string {
  // A connected account's own record belongs to the platform, whichever account its event came from.
  return `${id}|${type}|${type === "account" ? "" : account}`;
}

/** Read from the right, since an id that its owner chose may hold the separator. */
export function refOf(key: string): ObjectRef {
  const parts = key.split("|");
  const [type = "", account = ""] = parts.splice(-2);
  return { id: parts.join("|"), type, account };
}

export const ENTITLEMENTS = "entitlements.active_entitlement_summary";
const ENTITLEMENTS_SUFFIX = ":entitlements";

/** Stripe gives a customer's entitlements no id as a whole, so the mirror makes one. */
export function entitlementsOf(customerId: string, account: string): ObjectRef {
  return { id: customerId + ENTITLEMENTS_SUFFIX, type: ENTITLEMENTS, account };
}

export function customerOfEntitlements(id: string): string {
  return id.slice(0, -ENTITLEMENTS_SUFFIX.length);
}

/** A singleton has no id either. An account's goes by its type, and a customer's by both: `cus_1:cash_balance`. */
export function singletonOf(type: string, customerId: string | null, account: string): ObjectRef {
  return { id: customerId ? `${customerId}:${type}` : type, type, account };
}

export function customerOfSingleton({ id, type }: ObjectRef): string | null {
  return id.endsWith(`:${type}`) ? id.slice(0, -type.length - 1) : null;
}
