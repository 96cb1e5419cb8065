import type { StripeObject } from "../../stripe/object.ts";
import { customerOf } from "../../stripe/object.ts";
import { ENTITLEMENTS, keyOf } from "../../stripe/object-ref.ts";
import type { Cause, SyncRequest } from "../ledger/sync-request.ts";
import type { Refresh } from "../mirror/refresh.ts";

/** The types of object that a customer handler is given. */
export const CUSTOMER_PARTS = ["customer", "subscription", ENTITLEMENTS];

/** How much of a customer the mirror is known to hold. prisma/access.prisma says what each means. */
export type Coverage = "importing" | "partial" | "whole";

export function customerKey(id: string, account: string): string {
  return keyOf({ id, type: "customer", account });
}

export function ownerOf({ found }: Refresh): string | null {
  return found ? customerOf(found.data) : null;
}

/** A backfill that names its handlers goes over the mirror for their sake, and is a rerun. */
export function isImport({ cause, options }: SyncRequest): boolean {
  return cause === "backfill" && !options?.consumers;
}

/** A restored backup may have forgotten that a handler ran for an event that is recovered, and for a change since undone. */
const RERUN_CAUSES: Cause[] = ["repair", "replay", "reconcile"];

/** Its requests that run customer handlers even if nothing has changed. A replay may name a handler for an invoice. */
export function rerunsOf({ ref, requests }: Refresh): SyncRequest[] {
  return requests.filter(
    ({ cause, options }) =>
      (RERUN_CAUSES.includes(cause) || (cause === "backfill" && options?.consumers !== undefined)) &&
      (CUSTOMER_PARTS.includes(ref.type) || (ref.type === "invoice" && options?.consumers !== undefined)),
  );
}

export function isCustomerHandler({ kind }: { kind: string }): boolean {
  return kind === "customer";
}

/** The subscription that was read, if it is one. A sandbox deletes them, whatever their status, and that ends them. */
export function subscriptionIn({ ref, found }: Refresh): StripeObject | undefined {
  if (ref.type !== "subscription" || !found) return undefined;
  return found.deleted ? { ...found.data, status: "canceled" } : found.data;
}
