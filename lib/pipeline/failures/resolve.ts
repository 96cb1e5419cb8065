import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import { distinct } from "../../core/collections.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { storable } from "../../core/db/json.ts";
import { allOf, type Sql, sql } from "../../core/db/sql.ts";
import { auditedList, refuseMoreThanShown, type Shown } from "../../core/shown.ts";
import { refOf } from "../../stripe/object-ref.ts";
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
  /** For the audit log. */
  details: object;
}

/** The failure `f` stood as it does now. A task's `last_at` is when its attempt began, so the end is looked up. */
function stoodAt(at: Date): Sql {
  return sql`last_at <= ${at} AND (consumer IS NULL OR coalesce((
    SELECT max(started_at + duration_ms * interval '1 ms') FROM hookledger.attempts WHERE task_id = f.id
  ) <= ${at}::timestamptz + interval '1 ms', true))`;
}

async function membersOf(tx: Queryable, which: Sql, shown: Shown | undefined): Promise<Members> {
  const rows = await tx.$queryRaw<{ id: bigint; consumer: string | null; objectKey: string; eventId: string | null }[]>`
    SELECT id, consumer, object_key AS "objectKey", event_id AS "eventId" FROM ${FAILURES} f
    WHERE ${allOf(which, shown && stoodAt(shown.at))} ORDER BY id`;
  refuseMoreThanShown(rows.length, shown);
  const syncs = rows.filter(({ consumer }) => consumer === null);
  return {
    syncIds: syncs.map(({ id }) => id),
    syncEventIds: distinct(syncs.map(({ eventId }) => eventId)),
    taskIds: rows.filter(({ consumer }) => consumer !== null).map(({ id }) => id),
    details: {
      consumer: rows[0]?.consumer,
      count: rows.length,
      objects: auditedList(rows.map(({ objectKey }) => refOf(objectKey).id)),
      events: auditedList(rows.map(({ eventId }) => eventId)),
    },
  };
}

async function retry(pipeline: Pipeline, actor: Actor, subject: string, which: Sql, shown?: Shown): Promise<number> {
  const operation = { actor, role: "engineer", action: "failures.retry", subject, details: {} } as const;
  const count = await audited(pipeline.db, operation, async (tx) => {
    const { syncIds, syncEventIds, taskIds, details } = await membersOf(tx, which, shown);
    Object.assign(operation.details, details);
    const syncs = await retrySyncs(tx, syncIds);
    await settleEvents(tx, syncEventIds);
    return syncs + (await retryTasks(tx, taskIds));
  });
  await pipeline.wake();
  return count;
}

/** Tries a group again now, held tasks included. Returns how many there were. */
export function retryFailures(pipeline: Pipeline, actor: Actor, groupId: string, shown?: Shown): Promise<number> {
  return retry(pipeline, actor, groupId, sql`group_id = ${groupId}`, shown);
}

/** Tries all that a handler or destination has failed again now. What is held has not failed, and stays held. */
export function retryHandler(pipeline: Pipeline, actor: Actor, name: string, shown?: Shown): Promise<number> {
  return retry(pipeline, actor, name, sql`consumer = ${name} AND state <> 'held'`, shown);
}

/** Gives a group up for good. Its events finish, and a replay of one of them can still run it. Returns how many there were. */
export function dismissFailures(
  db: Database,
  actor: Actor,
  groupId: string,
  reason: string,
  shown?: Shown,
): Promise<number> {
  const operation = {
    actor,
    role: "engineer",
    action: "failures.dismiss",
    subject: groupId,
    details: { reason },
  } as const;
  const sentence = storable(`Dismissed by ${actor.name}: ${reason}`);
  return audited(db, operation, async (tx) => {
    const { syncIds, syncEventIds, taskIds, details } = await membersOf(tx, sql`group_id = ${groupId}`, shown);
    Object.assign(operation.details, details);
    const syncs = await dismissSyncs(tx, syncIds);
    const tasks = await dismissTasks(tx, taskIds, sentence);
    await tx.$executeRaw`UPDATE hookledger.events SET ignored_reason = ${sentence} WHERE id = ANY(${syncEventIds}::text[])`;
    await settleEvents(tx, [...syncEventIds, ...(await eventsOfTasks(tx, tasks))]);
    return syncs + tasks.length;
  });
}
