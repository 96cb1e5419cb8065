import type { Queryable } from "../../core/db/client.ts";
import type { Log } from "../../core/log.ts";

export const EVENT_STATES = ["pending", "retrying", "dead", "processed", "ignored"] as const;
export type EventState = (typeof EVENT_STATES)[number];

export interface SettledEvent {
  id: string;
  type: string;
  objectId: string | null;
  state: EventState;
  durationMs: number;
}

/**
 * Derives the state of events from their syncs and tasks. Call it last in a transaction that changed either.
 * Returns the events that have just finished or died.
 */
export async function settleEvents(tx: Queryable, ids: string[], inngestRunId?: string): Promise<SettledEvent[]> {
  if (ids.length === 0) return [];
  // Two transactions that each finish one task of an event cannot see each other. The second to get the lock can.
  await tx.$executeRaw`SELECT FROM hookledger.events WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`;
  const changed = await tx.$queryRaw<SettledEvent[]>`
    WITH derived AS (
      SELECT e.id, coalesce(e.customer_id, (SELECT customer_id FROM hookledger.objects WHERE key = e.object_key)) AS customer_id,
        coalesce((
          SELECT (ARRAY['pending', 'retrying', 'dead'])[max(trouble)] FROM (
            SELECT CASE WHEN due_at IS NULL THEN 3 WHEN error_code IS NOT NULL THEN 2 ELSE 1 END
            FROM hookledger.syncs WHERE event_id = e.id
            UNION ALL
            SELECT (
              SELECT CASE WHEN state = 'dead' THEN 3 WHEN error_code IS NOT NULL THEN 2 ELSE 1 END
              FROM hookledger.tasks WHERE id = task_id AND state NOT IN ('done', 'dismissed')
            ) FROM hookledger.task_events WHERE event_id = e.id
          ) unfinished (trouble)
        ), CASE WHEN e.ignored_reason IS NULL THEN 'processed' ELSE 'ignored' END) AS state
      FROM hookledger.events e WHERE e.id = ANY(${ids})
    )
    UPDATE hookledger.events e
    SET state = d.state, customer_id = d.customer_id, inngest_run_id = coalesce(e.inngest_run_id, ${inngestRunId ?? null}),
      processed_at = CASE WHEN d.state IN ('processed', 'ignored') THEN coalesce(e.processed_at, clock_timestamp()) END
    FROM derived d
    WHERE e.id = ANY(${ids}) AND e.id = d.id AND (e.state <> d.state OR e.customer_id IS DISTINCT FROM d.customer_id)
    RETURNING e.id, e.type, e.object_id AS "objectId", e.state,
      round(extract(epoch FROM clock_timestamp() - e.received_at) * 1000)::float8 AS "durationMs"`;
  return changed.filter(({ state }) => state !== "pending" && state !== "retrying");
}

/** One line per event, once the commit that finished it has succeeded. */
export function logSettled(log: Log, events: readonly SettledEvent[]): void {
  for (const { id, type, objectId, state, durationMs } of events) {
    log[state === "dead" ? "error" : "info"]({ id, type, objectId, outcome: state, durationMs }, "event");
  }
}
