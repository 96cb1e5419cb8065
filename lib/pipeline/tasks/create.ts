import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { HookledgerError } from "../../core/errors.ts";
import { settleEvents } from "../ledger/settle.ts";
import type { PlannedTask } from "./plan.ts";

/** The events that wait for any of these tasks. */
export async function eventsOfTasks(tx: Queryable, taskIds: readonly bigint[]): Promise<string[]> {
  if (taskIds.length === 0) return [];
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT event_id AS id FROM hookledger.task_events WHERE task_id = ANY(${taskIds}::bigint[])`;
  return rows.map(({ id }) => id);
}

/** Of several plans for one task, the one that asks the most. */
export function strongestOf(same: readonly PlannedTask[]): PlannedTask {
  const rank = ({ redoId, force, revive }: PlannedTask): number =>
    (redoId ? 4 : 0) + (force ? 2 : 0) + (revive ? 1 : 0);
  return same.reduce((best, task) => (rank(task) > rank(best) ? task : best));
}

/** A task that is running cannot take up a redo. Its object is set back, and the redo is asked for again. */
async function requireRedos(tx: Queryable, redos: PlannedTask[]): Promise<void> {
  if (redos.length === 0) return;
  const missed = await tx.$executeRaw`
    SELECT FROM jsonb_to_recordset(${json(redos)}::jsonb) AS (consumer text, occasion text, "redoId" text)
    JOIN hookledger.tasks USING (occasion, consumer) WHERE redo_id IS DISTINCT FROM "redoId"`;
  if (missed > 0) throw new HookledgerError("object_busy", "A task that is to be redone is still running.");
}

/** A replay runs the task that exists, so that its attempts and its events stay with it. */
async function revive(tx: Queryable, tasks: PlannedTask[]): Promise<void> {
  if (tasks.length === 0) return;
  const revived = await tx.$queryRaw<{ id: bigint }[]>`
    UPDATE hookledger.tasks t
    SET state = 'pending', attempts = 0, first_attempt_at = NULL, due_at = now(), error_code = NULL, error = NULL,
      cause = p.cause, background = p.background, run_id = "runId",
      redo_id = coalesce("redoId", CASE WHEN t.state IN ('pending', 'retrying') THEN t.redo_id END)
    FROM jsonb_to_recordset(${json(tasks)}::jsonb) AS p (consumer text, occasion text, cause text, background boolean,
      "runId" text, "redoId" text, revive text, force boolean)
    WHERE (t.occasion, t.consumer) = (p.occasion, p.consumer) AND t.state <> 'running'
      AND (t.state <> 'done' OR revive = 'always') AND (t.state NOT IN ('held', 'dismissed') OR force)
    RETURNING t.id`;
  await requireRedos(
    tx,
    tasks.filter(({ redoId }) => redoId),
  );
  await settleEvents(
    tx,
    await eventsOfTasks(
      tx,
      revived.map(({ id }) => id),
    ),
  );
}

/** Stores planned tasks, one per consumer and occasion, and makes their events wait for them. */
export async function createTasks(tx: Queryable, planned: readonly PlannedTask[]): Promise<void> {
  const tasks = [...groupBy(planned, ({ consumer, occasion }) => `${consumer} ${occasion}`).values()].map((same) => ({
    ...strongestOf(same),
    eventIds: distinct(same.flatMap(({ eventIds }) => eventIds)),
  }));
  if (tasks.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO hookledger.tasks (consumer, kind, occasion, object_key, event_id, fulfillment_id, cause, run_id, redo_id,
      background, state, ordered_at, due_at)
    SELECT consumer, kind, occasion, "objectKey", "eventId", "fulfillmentId", cause, "runId", "redoId", background,
      CASE WHEN to_timestamp("happenedAt" / 1000) <= (SELECT restored_at FROM hookledger.installation)
        THEN 'held' ELSE 'pending' END,
      coalesce(to_timestamp("orderedAt" / 1000), now()), now() + coalesce("delaySeconds", 0) * interval '1 second'
    FROM jsonb_to_recordset(${json(tasks)}::jsonb) AS (consumer text, kind text, occasion text, "objectKey" text,
      "eventId" text, "fulfillmentId" text, cause text, "runId" text, "redoId" text, background boolean,
      "happenedAt" float8, "orderedAt" float8, "delaySeconds" float8)
    ON CONFLICT (occasion, consumer) DO NOTHING`;

  const waiting = tasks.flatMap(({ consumer, occasion, eventIds }) =>
    eventIds.map((eventId) => ({ consumer, occasion, eventId })),
  );
  if (waiting.length > 0) {
    // The lock makes a worker that is finishing an existing task see the new link, or this commit see it finished.
    await tx.$executeRaw`
      INSERT INTO hookledger.task_events (task_id, event_id)
      SELECT t.id, "eventId" FROM jsonb_to_recordset(${json(waiting)}::jsonb) AS w (consumer text, occasion text, "eventId" text),
      LATERAL (
        SELECT id FROM hookledger.tasks WHERE (occasion, consumer) = (w.occasion, w.consumer) FOR SHARE
      ) t
      ON CONFLICT DO NOTHING`;
  }
  await revive(
    tx,
    tasks.filter((task) => task.revive),
  );
}
