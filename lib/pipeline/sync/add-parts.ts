import type { StripeObject } from "../../stripe/object.ts";
import { leadOf, type SyncRequest } from "../ledger/sync-request.ts";
import { type Refresh, refreshOf } from "../mirror/refresh.ts";

/** The request for objects that are read for the sake of those with these requests. */
export function relatedRequest(requests: readonly SyncRequest[]): SyncRequest {
  const { cause, background, runId } = leadOf(requests);
  return { cause: cause === "backfill" ? cause : "related", background, runId };
}

/**
 * Adds to a batch the objects that were read to complete a purchase or a customer. One that the batch holds already takes
 * this later read: the earlier one may be from before the very change that is being decided.
 */
export function addParts(
  byKey: Map<string, Refresh>,
  objects: StripeObject[],
  account: string,
  request: SyncRequest,
): void {
  for (const data of objects) {
    const part = refreshOf(data, account, request);
    const held = byKey.get(part.key);
    if (!held) byKey.set(part.key, part);
    else if (held.found && !held.found.deleted) held.found = { data, deleted: false };
  }
}
