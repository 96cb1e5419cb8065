import type { StripeObject } from "../../stripe/object.ts";
import { keyOf, type ObjectRef } from "../../stripe/object-ref.ts";

/** Why an object is looked at. */
export type Cause =
  /** Stripe delivered an event. */
  | "webhook"
  /** Reconciliation recovered an event. */
  | "reconcile"
  | "replay"
  | "backfill"
  /** A scan suspects that the mirror is behind. Handlers and destinations hear of it only if it was. */
  | "drift"
  /** A person or the API asked. Treated as `drift` is. */
  | "check"
  /** Something downstream is behind. Handlers and destinations hear of it even if the mirror was right. */
  | "repair"
  /** Another object, or a task, needs it. */
  | "related";

/** What a person asked of a replay or a repair. */
export interface Orders {
  /** Only these handlers and destinations. */
  consumers?: string[];
  /** Also what came before their start. */
  history?: boolean;
  /** Also to destinations that already took it. */
  resend?: boolean;
  /** Completed effects run again under new idempotency keys. Needs a run id. */
  redo?: boolean;
  /** The person named this very event or failure, so its tasks run even if they are held or were dismissed. */
  named?: boolean;
}

export interface EventFacts {
  id: string;
  type: string;
  format: string;
  account: string;
  context: string | null;
  livemode: boolean;
  objectPath: string | null;
  /** Unix milliseconds. */
  createdAt: number;
  /** Its newest delivery, if Stripe ever delivered it. */
  deliveredAt: number | null;
  /** The snapshot event that a thin one repeats. */
  twinId?: string;
}

/** One reason for a visit. It has an id when it is a row of `syncs`. */
export interface Request {
  id?: number;
  cause: Cause;
  background: boolean;
  runId?: string | null;
  orders?: Orders | null;
  event?: EventFacts | null;
  attempts?: number;
  created?: number | null;
  listedAt?: number | null;
}

export interface Found {
  data: StripeObject;
  deleted: boolean;
}

/** One look at one object, on its way from the claim through the read to the commit. */
export interface Visit {
  key: string;
  ref: ObjectRef;
  /** All that share this read. */
  requests: Request[];
  /** The fencing token, if a lease was taken before the read. */
  lease?: number;
  /** Absent when Stripe has nothing to retrieve. */
  found?: Found;
  /** Why the object could not be read and never will be. Its events are still forwarded. */
  ignored?: string;
  /** Set when its purchase was read as a whole. Visits that share the value are committed together or not at all. */
  purchase?: string;
}

/** A visit that came to nothing. With no error, its turn just did not come. */
export interface Setback {
  visit: Visit;
  error?: unknown;
}

export function visitTo(ref: ObjectRef, request: Request, data?: StripeObject): Visit {
  return { key: keyOf(ref), ref, requests: [request], found: data && { data, deleted: false } };
}

export function eventsOf(visit: Visit): EventFacts[] {
  return visit.requests.flatMap((request) => request.event ?? []);
}

export function syncIdsOf(visit: Visit): number[] {
  return visit.requests.flatMap((request) => request.id ?? []);
}

/** The request that a change or a shared task is put down to: an event if there is one, and a live one first. */
export function leadOf(requests: readonly Request[]): Request {
  const rank = ({ event, background, cause }: Request): number =>
    (event ? 0 : 4) + (cause === "related" ? 2 : 0) + (background ? 1 : 0);
  return requests.reduce((best, request) => (rank(request) < rank(best) ? request : best));
}
