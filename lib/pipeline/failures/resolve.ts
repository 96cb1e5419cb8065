import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { storable } from "../../core/db/json.ts";
import { settleEvents } from "../ledger/settle.ts";
import type { Runtime } from "../../instance/instance.ts";
import { eventsOfTasks } from "../tasks/create.ts";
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

/** Gives tasks in trouble a fresh set of attempts, starting now. */
export async function retryTasks(tx: Queryable, ids: bigint[]): Promise<number> {
  const count = await tx.$executeRaw`
    WITH woken AS (
      UPDATE hookledger.consumers SET retry_at = NULL
      WHERE retry_at IS NOT NULL AND name IN (SELECT consumer FROM hookledger.tasks WHERE id = ANY(${ids}::bigint[]))
    )
    UPDATE hookledger.tasks
    SET state = 'pending', attempts = 0, first_attempt_at = NULL, due_at = now(), error_code = NULL, error = NULL
    WHERE id = ANY(${ids}::bigint[]) AND state IN ('retrying', 'held', 'dead')`;
  await settleEvents(tx, await eventsOfTasks(tx, ids));
  return count;
}

/** Tries a group again now, held tasks included. Returns how many there were. */
export async function retryFailures(runtime: Runtime, actor: Actor, groupId: string): Promise<number> {
  const operation = { actor, role: "engineer", action: "failures.retry", subject: groupId } as const;
  const count = await audited(runtime.db, operation, async (tx) => {
    const { syncIds, syncEventIds, taskIds } = await membersOf(tx, groupId);
    const syncs = await tx.$executeRaw`
      UPDATE hookledger.syncs SET attempts = 0, due_at = now(), error_code = NULL, error = NULL
      WHERE id = ANY(${syncIds}::bigint[])`;
    await settleEvents(tx, syncEventIds);
    return syncs + (await retryTasks(tx, taskIds));
  });
  await runtime.wake();
  return count;
}

/** Gives a group up for good. Its events finish, and a replay of one of them can still run it. Returns how many there were. */
export function dismissFailures(runtime: Runtime, actor: Actor, groupId: string, reason: string): Promise<number> {
  const operation = {
    actor,
    role: "engineer",
    action: "failures.dismiss",
    subject: groupId,
    details: { reason },
  } as const;
  const sentence = storable(`Dismissed by ${actor.name}: ${reason}`);
  return audited(runtime.db, operation, async (tx) => {
    const { syncIds, syncEventIds, taskIds } = await membersOf(tx, groupId);
    const syncs = await tx.$executeRaw`DELETE FROM hookledger.syncs WHERE id = ANY(${syncIds}::bigint[])`;
    const tasks = await tx.$executeRaw`
      UPDATE hookledger.tasks SET state = 'dismissed', result = ${sentence}
      WHERE id = ANY(${taskIds}::bigint[]) AND state IN ('retrying', 'held', 'dead')`;
    await tx.$executeRaw`UPDATE hookledger.events SET ignored_reason = ${sentence} WHERE id = ANY(${syncEventIds}::text[])`;
    await settleEvents(tx, [...syncEventIds, ...(await eventsOfTasks(tx, taskIds))]);
    return syncs + tasks;
  });
}
