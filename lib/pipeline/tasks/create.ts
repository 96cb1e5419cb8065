import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { HookledgerError } from "../../core/errors.ts";
import { settleEvents } from "../ledger/settle.ts";
import type { PlannedTask } from "./task.ts";
import { eventsOfTasks } from "./task.ts";
import type { RevivedTask } from "./task-queue.ts";
import { insertTasks, reviveTasks } from "./task-queue.ts";

/** Of several plans for one task, the one that asks the most. */
function strongestOf(same: readonly PlannedTask[]): PlannedTask {
  const rank = ({ isHistory, redoId, force, revive }: PlannedTask): number =>
    (isHistory ? 0 : 8) + (redoId ? 4 : 0) + (force ? 2 : 0) + (revive ? 1 : 0);
  return same.reduce((best, task) => (rank(task) > rank(best) ? task : best));
}

/** One plan for each consumer and key. */
function merge(planned: readonly PlannedTask[]): PlannedTask[] {
  return [...groupBy(planned, ({ consumer, dedupeKey }) => `${consumer} ${dedupeKey}`).values()].map((same) => ({
    ...strongestOf(same),
    eventIds: distinct(same.flatMap(({ eventIds, isHistory }) => (isHistory ? [] : eventIds))),
  }));
}

async function linkEvents(tx: Queryable, tasks: PlannedTask[]): Promise<void> {
  const links = tasks.flatMap(({ consumer, dedupeKey, eventIds }) =>
    eventIds.map((eventId) => ({ consumer, dedupeKey, eventId })),
  );
  if (links.length === 0) return;
  // The lock makes a worker that is finishing an existing task see the new link, or this commit see it finished.
  await tx.$executeRaw`
    INSERT INTO hookledger.task_events (task_id, event_id)
    SELECT t.id, "eventId" FROM jsonb_to_recordset(${json(links)}::jsonb) AS w (consumer text, "dedupeKey" text, "eventId" text),
    LATERAL (SELECT id FROM hookledger.tasks WHERE (occasion, consumer) = (w."dedupeKey", w.consumer) FOR SHARE) t
    ON CONFLICT DO NOTHING`;
}

/** A task that is running cannot take up a redo. Its object is deferred, and the redo is asked for again. */
async function requireRedos(tx: Queryable, redos: PlannedTask[]): Promise<void> {
  if (redos.length === 0) return;
  const missed = await tx.$executeRaw`
    SELECT FROM jsonb_to_recordset(${json(redos)}::jsonb) AS r (consumer text, "dedupeKey" text, "redoId" text)
    JOIN hookledger.tasks t ON (t.occasion, t.consumer) = (r."dedupeKey", r.consumer) WHERE redo_id IS DISTINCT FROM "redoId"`;
  if (missed > 0) throw new HookledgerError("object_busy", "A task that is to be redone is still running.");
}

async function revive(tx: Queryable, tasks: PlannedTask[]): Promise<RevivedTask[]> {
  if (tasks.length === 0) return [];
  const revived = await reviveTasks(tx, tasks);
  await requireRedos(
    tx,
    tasks.filter(({ redoId }) => redoId),
  );
  await settleEvents(tx, await eventsOfTasks(tx, revived));
  return revived;
}

export interface CreatedTasks {
  /** One for each consumer and key, history included. */
  planned: PlannedTask[];
  revived: RevivedTask[];
}

/** Stores planned tasks, and makes their events wait for them. */
export async function createTasks(tx: Queryable, plans: readonly PlannedTask[]): Promise<CreatedTasks> {
  const planned = merge(plans);
  const tasks = planned.filter(({ isHistory }) => !isHistory);
  if (tasks.length === 0) return { planned, revived: [] };
  await insertTasks(tx, tasks);
  await linkEvents(tx, tasks);
  return {
    planned,
    revived: await revive(
      tx,
      tasks.filter((task) => task.revive),
    ),
  };
}
