import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { settleEvents } from "./settle.ts";
import type { Cause, Orders } from "../mirror/refresh.ts";

export interface SyncRequest {
  /** From `keyOf`, or an event's `objectKey`. */
  key: string;
  cause: Cause;
  background: boolean;
  eventId?: string | null;
  runId?: string | null;
  orders?: Orders | null;
}

/** Makes objects due. With event ids, call it last in a transaction. Wake the runner after the commit. */
export async function requestSyncs(tx: Queryable, requests: readonly SyncRequest[]): Promise<void> {
  if (requests.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO hookledger.syncs (object_key, cause, background, event_id, run_id, orders, listed_at)
    SELECT r.key, cause, background, "eventId", "runId", orders,
      (SELECT listed_at FROM hookledger.objects o WHERE o.key = r.key)
    FROM jsonb_to_recordset(${json(requests)}::jsonb)
      AS r (key text, cause text, background boolean, "eventId" text, "runId" text, orders jsonb)`;
  await settleEvents(tx, distinct(requests.map((request) => request.eventId)));
}

/** Makes due, in the background, those objects that were never read and are not about to be. */
export async function requestUnseen(tx: Queryable, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO hookledger.syncs (object_key, cause, background)
    SELECT wanted, 'related', true FROM unnest(${keys}::text[]) wanted
    WHERE (SELECT checked_at FROM hookledger.fences WHERE key = wanted) IS NULL
      AND (SELECT true FROM hookledger.syncs WHERE object_key = wanted LIMIT 1) IS NULL`;
}

/** Makes due any event that is unfinished with nothing left that would finish it. Returns how many there were. */
export function requestStranded(db: Queryable, runId: string | null = null): Promise<number> {
  return db.$executeRaw`
    INSERT INTO hookledger.syncs (object_key, cause, background, event_id, run_id)
    SELECT object_key, 'reconcile', true, id, ${runId} FROM hookledger.events e
    WHERE state IN ('pending', 'retrying')
      AND NOT EXISTS (SELECT FROM hookledger.syncs WHERE event_id = e.id)
      AND NOT EXISTS (
        SELECT FROM hookledger.task_events JOIN hookledger.tasks t ON t.id = task_id
        WHERE task_events.event_id = e.id AND t.state NOT IN ('done', 'dismissed')
      )`;
}
