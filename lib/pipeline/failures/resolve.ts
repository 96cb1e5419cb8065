import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import { distinct } from "../../core/collections.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { storable } from "../../core/db/json.ts";
import { settleEvents } from "../ledger/settle.ts";
import { dismissSyncs, retrySyncs } from "../ledger/sync-queue.ts";
import type { Pipeline } from "../pipeline.ts";
import { eventsOfTasks } from "../tasks/task.ts";
import { dismissTasks, retryTasks } from "../tasks/task-queue.ts";
import { FAILURES } from "./groups.ts";

interface Members {
  syncIds: bigint[];
  syncEventIds: string[];
  taskIds: bigint[];
}

async function membersOf(tx: Queryable, groupId: string): Promise<Members> {
  const rows = await tx.$queryRaw<{ id: bigint; consumer: string | null; eventId: string | null }[]>`
    SELECT id, consumer, event_id AS "eventId" FROM ${FAILURES} f WHERE group_id = ${groupId}`;
  const syncs = rows.filter(({ consumer }) => consumer === null);
  return {
    syncIds: syncs.map(({ id }) => id),
    syncEventIds: distinct(syncs.map(({ eventId }) => eventId)),
    taskIds: rows.filter(({ consumer }) => consumer !== null).map(({ id }) => id),
  };
}

/** Tries a group again now, held tasks included. Returns how many there were. */
export async function retryFailures(pipeline: Pipeline, actor: Actor, groupId: string): Promise<number> {
  const operation = { actor, role: "engineer", action: "failures.retry", subject: groupId } as const;
  const count = await audited(pipeline.db, operation, async (tx) => {
    const { syncIds, syncEventIds, taskIds } = await membersOf(tx, groupId);
    const syncs = await retrySyncs(tx, syncIds);
    await settleEvents(tx, syncEventIds);
    return syncs + (await retryTasks(tx, taskIds));
  });
  await pipeline.wake();
  return count;
}

/** Gives a group up for good. Its events finish, and a replay of one of them can still run it. Returns how many there were. */
export function dismissFailures(db: Database, actor: Actor, groupId: string, reason: string): Promise<number> {
  const operation = {
    actor,
    role: "engineer",
    action: "failures.dismiss",
    subject: groupId,
    details: { reason },
  } as const;
  const sentence = storable(`Dismissed by ${actor.name}: ${reason}`);
  return audited(db, operation, async (tx) => {
    const { syncIds, syncEventIds, taskIds } = await membersOf(tx, groupId);
    const syncs = await dismissSyncs(tx, syncIds);
    const tasks = await dismissTasks(tx, taskIds, sentence);
    await tx.$executeRaw`UPDATE hookledger.events SET ignored_reason = ${sentence} WHERE id = ANY(${syncEventIds}::text[])`;
    await settleEvents(tx, [...syncEventIds, ...(await eventsOfTasks(tx, tasks))]);
    return syncs + tasks.length;
  });
}
