import type { StripeObject } from "../../stripe/object.ts";
import { keyOf, type ObjectRef } from "../../stripe/object-ref.ts";
import type { EventFacts, SyncRequest } from "../ledger/sync-request.ts";

export interface Found {
  data: StripeObject;
  deleted: boolean;
}

/** An object that is to be read, with every request that the read will answer. */
export interface DueObject {
  key: string;
  ref: ObjectRef;
  requests: SyncRequest[];
  /** The fencing token, if a lease was taken before the read. */
  lease?: number;
}

export type ReadResult =
  | { outcome: "found"; found: Found }
  /** Stripe has nothing to retrieve, as for the preview of an invoice. */
  | { outcome: "no_object"; found?: undefined }
  /** It cannot be read, now or later. Its events are still forwarded. */
  | { outcome: "ignored"; reason: string; found?: undefined };

/** One read of one object, on its way to the commit. */
export type Refresh = DueObject &
  ReadResult & {
    /** Set when its purchase was read as a whole. Refreshes that share the value are committed together or not at all. */
    purchase?: string;
    /** Set when it was read to complete a customer's picture: the customer's key. It binds refreshes as `purchase` does. */
    customer?: string;
    /** With it came the customer, all their subscriptions and their entitlements. */
    completesCustomer?: boolean;
  };

/** Refreshes with the same unit are committed together or not at all. */
export function unitOf({ customer, purchase, key }: Refresh): string {
  return customer ?? purchase ?? key;
}

/** An object that was not refreshed this time. With no error, the batch ran out of time before it. */
export interface Deferral {
  object: DueObject;
  error?: unknown;
}

export function dueObject(ref: ObjectRef, request: SyncRequest): DueObject {
  return { key: keyOf(ref), ref, requests: [request] };
}

export function foundResult(data: StripeObject, deleted = false): ReadResult {
  return { outcome: "found", found: { data, deleted } };
}

/** For an object that came with a list, or with its purchase. */
export function refreshOf(data: StripeObject, account: string, request: SyncRequest): Refresh {
  return { ...dueObject({ id: data.id, type: data.object, account }, request), ...foundResult(data) };
}

export function eventsOf({ requests }: DueObject): EventFacts[] {
  return requests.flatMap((request) => request.event ?? []);
}

export function reasonIgnored(result: ReadResult): string | undefined {
  return result.outcome === "ignored" ? result.reason : undefined;
}
