import type { Sql } from "../../core/db/sql.ts";
import { sql } from "../../core/db/sql.ts";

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
  /** A scan saw a change of a kind that the endpoint is not told of. Nothing was missed. */
  | "scan"
  /** A person or the API asked. Treated as `drift` is. */
  | "check"
  /** Something downstream is behind. Handlers and destinations hear of it even if the mirror was right. */
  | "repair"
  /** Another object, or a task, needs it. */
  | "related";

/** What a person asked of a replay or a repair. */
export interface RerunOptions {
  /** Only these handlers and destinations. */
  consumers?: string[];
  /** Also what came before their start. */
  history?: boolean;
  /** Also send to destinations that have already accepted the event. */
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
  /** Set once Stripe has said that the key's account has no such event. */
  isForeign?: boolean;
}

/** One reason to read an object again. It has an id when it is a row of `syncs`. */
export interface SyncRequest {
  id?: number;
  cause: Cause;
  background: boolean;
  runId?: string | null;
  options?: RerunOptions | null;
  event?: EventFacts | null;
  attempts?: number;
  created?: number | null;
  listedAt?: number | null;
}

/** The request that a change or a shared task is put down to: an event if there is one, and a live one first. */
export function leadOf(requests: readonly SyncRequest[]): SyncRequest {
  const rank = ({ event, background, cause }: SyncRequest): number =>
    (event ? 0 : 4) + (cause === "related" ? 2 : 0) + (background ? 1 : 0);
  return requests.reduce((best, request) => (rank(request) < rank(best) ? request : best));
}

/** The `EventFacts` of the event `e`, as JSON. By default, `deliveredAt` is its newest delivery. */
export function eventFacts(deliveredAt: Sql = sql`NULL`): Sql {
  return sql`json_build_object(
    'id', e.id, 'type', e.type, 'format', e.format, 'account', e.account, 'context', e.context, 'livemode', e.livemode,
    'objectPath', e.object_path, 'createdAt', extract(epoch FROM e.created) * 1000,
    'deliveredAt', extract(epoch FROM coalesce(${deliveredAt}, greatest(
      CASE WHEN e.source = 'webhook' THEN e.received_at END,
      (SELECT max(received_at) FROM hookledger.deliveries WHERE event_id = e.id)
    ))) * 1000)`;
}
