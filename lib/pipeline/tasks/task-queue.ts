// Every statement that writes `tasks`. docs/architecture.md draws the states.

import { randomUUID } from "node:crypto";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import type { Sql } from "../../core/db/sql.ts";
import { sql } from "../../core/db/sql.ts";
import type { HookledgerError } from "../../core/errors.ts";
import { settleEvents } from "../ledger/settle.ts";
import { DOWN_AFTER_FAILURES, KEEP_ORDER_SECONDS, UNANSWERED } from "./limits.ts";
import type { PlannedTask, Task } from "./task.ts";
import { eventsOfTasks } from "./task.ts";

type Ids = { id: bigint }[];

/**
 * Whether the waiting task `t` is next for its object. It yields to one that is running, and to an older event that has
 * not been tried. One that got no answer keeps its place through an outage, and otherwise only while it is new or due.
 * One that was rejected holds up nothing.
 */
export const IS_NEXT_FOR_ITS_OBJECT = sql`(
  SELECT true FROM hookledger.tasks other
  WHERE other.object_key = t.object_key AND other.consumer = t.consumer AND (other.state = 'running' OR (
    other.kind = 'forward' AND other.background <= t.background AND (other.ordered_at, other.id) < (t.ordered_at, t.id)
    AND (other.state = 'pending' OR other.state = 'retrying' AND other.error_code = ANY(${UNANSWERED}::text[]) AND (
      other.due_at <= now() OR other.first_attempt_at > now() - ${KEEP_ORDER_SECONDS}::int * interval '1 second'
      OR (SELECT failures FROM hookledger.consumers WHERE name = other.consumer) >= ${DOWN_AFTER_FAILURES}))
  )) LIMIT 1
) IS NULL`;

/**
 * Whether a planned task may have run in the time that a restored or copied database has forgotten. Stripe delivers
 * afresh only what it never had an answer for. But a purchase has several events, and one of the others may have shipped it.
 */
const MAY_HAVE_RUN = sql`i.restored_at IS NOT NULL AND to_timestamp("happenedAt" / 1000) <= coalesce(i.activated_at, 'infinity') AND NOT (
  EXISTS (SELECT FROM hookledger.deliveries WHERE event_id = ANY("eventIds") AND received_at > i.restored_at)
  AND (kind <> 'fulfillment' OR to_timestamp("happenedAt" / 1000) >= date_trunc('second', i.restored_at)))`;

/** New → pending, or held. A task that exists for the same consumer and key is left as it is. */
export async function insertTasks(tx: Queryable, tasks: readonly PlannedTask[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO hookledger.tasks (consumer, kind, occasion, object_key, event_id, fulfillment_id, cause, run_id, redo_id,
      background, state, ordered_at, due_at)
    SELECT coalesce((SELECT name FROM hookledger.consumers WHERE consumer = ANY(former_names)), consumer), kind, "dedupeKey", "objectKey", "eventId", "fulfillmentId", cause, "runId", "redoId", background,
      CASE WHEN ${MAY_HAVE_RUN} THEN 'held' ELSE 'pending' END,
      coalesce(to_timestamp("orderedAt" / 1000), now()), now() + coalesce("delaySeconds", 0) * interval '1 second'
    FROM hookledger.installation i, jsonb_to_recordset(${json(tasks)}::jsonb) AS (consumer text, kind text, "eventIds" text[], "dedupeKey" text, "objectKey" text,
      "eventId" text, "fulfillmentId" text, cause text, "runId" text, "redoId" text, background boolean,
      "happenedAt" float8, "orderedAt" float8, "delaySeconds" float8)
    ON CONFLICT (occasion, consumer) DO NOTHING`;
}

export interface RevivedTask {
  id: bigint;
  wasDone: boolean;
}

/** Any state but running → pending, for a replay. It runs the task that exists, so that its attempts stay with it. */
export function reviveTasks(tx: Queryable, tasks: readonly PlannedTask[]): Promise<RevivedTask[]> {
  return tx.$queryRaw<RevivedTask[]>`
    UPDATE hookledger.tasks t
    SET state = 'pending', attempts = 0, first_attempt_at = NULL, due_at = now(), error_code = NULL, error = NULL,
      cause = p.cause, background = p.background, run_id = "runId",
      redo_id = coalesce("redoId", CASE WHEN t.state IN ('pending', 'retrying') THEN t.redo_id END)
    FROM jsonb_to_recordset(${json(tasks)}::jsonb) AS p (consumer text, "dedupeKey" text, cause text, background boolean,
      "runId" text, "redoId" text, revive text, force boolean)
    WHERE (t.occasion, t.consumer) = (p."dedupeKey", p.consumer) AND t.state <> 'running'
      AND (t.state <> 'done' OR revive = 'always') AND (t.state NOT IN ('held', 'dismissed') OR force)
    RETURNING t.id, (SELECT state = 'done' FROM hookledger.tasks before WHERE before.id = t.id) AS "wasDone"`;
}

/** Whether the task `t` is a handler's, and its last attempt ended with its process. */
export const WAS_CUT_OFF = sql`(t.error_code = 'cut_off' AND t.kind NOT IN ('forward', 'correction'))`;

/** pending, retrying → running. Live work goes first, and each object gets one task at a time. */
export function leaseTasks(
  tx: Queryable,
  consumer: string,
  { which, count, seconds, release }: { which: Sql; count: number; seconds: number; release: string },
): Promise<Task[]> {
  // `= ANY(ARRAY(…))` keeps the planner on the primary key, where a join would scan the queue.
  return tx.$queryRaw<Task[]>`
    WITH due AS (
      SELECT id, object_key, ordered_at, background, due_at FROM hookledger.tasks t
      WHERE consumer = ${consumer} AND state IN ('pending', 'retrying') AND due_at <= now() AND ${which}
        AND ${IS_NEXT_FOR_ITS_OBJECT}
      ORDER BY background, due_at LIMIT ${4 * count}
    ), chosen AS (
      SELECT id FROM (SELECT DISTINCT ON (object_key) * FROM due ORDER BY object_key, ordered_at, id) firsts
      ORDER BY background, due_at LIMIT ${count}
    ), leased AS (
      UPDATE hookledger.tasks
      SET state = 'running', attempts = attempts + 1, lease = ${randomUUID()}, release = ${release},
        leased_until = now() + ${seconds}::float8 * interval '1 second',
        first_attempt_at = coalesce(first_attempt_at, now()), last_attempt_at = now()
      WHERE id = ANY(ARRAY(SELECT id FROM chosen)) AND state IN ('pending', 'retrying')
      RETURNING *
    )
    SELECT id, consumer, kind, object_key AS "objectKey", event_id AS "eventId", fulfillment_id AS "fulfillmentId",
      cause, background, run_id AS "runId", redo_id AS "redoId", attempts, lease, ordered_at AS "orderedAt",
      extract(epoch FROM now() - first_attempt_at)::float8 AS "triedForSeconds"
    FROM leased ORDER BY background, due_at, id`;
}

/** Starts a lease anew. False if it is no longer ours. */
export async function renewLeaseIfHeld(db: Queryable, task: Task, seconds: number): Promise<boolean> {
  const renewed = await db.$executeRaw`
    UPDATE hookledger.tasks SET leased_until = now() + ${seconds}::float8 * interval '1 second'
    WHERE id = ${task.id} AND lease = ${task.lease}`;
  return renewed > 0;
}

/** running → pending or retrying, for tasks of one lease that never started. It is not an attempt. */
export async function releaseUnstarted(db: Queryable, tasks: readonly Task[]): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.tasks
    SET state = CASE WHEN error_code IS NULL THEN 'pending' ELSE 'retrying' END, attempts = attempts - 1,
      lease = NULL, leased_until = NULL, first_attempt_at = CASE WHEN attempts > 1 THEN first_attempt_at END,
      last_attempt_at = (SELECT max(started_at) FROM hookledger.attempts WHERE task_id = tasks.id)
    WHERE id = ANY(${tasks.map(({ id }) => id)}::bigint[]) AND lease = ${tasks[0]?.lease}`;
}

/** running → retrying, when the worker died or froze. Only a task that was then being retried apart can be to blame, and die. */
export function reclaimExpired(tx: Queryable, consumer: string, maxAttempts: number): Promise<Ids> {
  const message = "The worker stopped before the task finished";
  return tx.$queryRaw<Ids>`
    WITH expired AS (
      UPDATE hookledger.tasks t SET lease = NULL, leased_until = NULL, due_at = now(), error_code = 'cut_off', error = ${message},
        state = CASE WHEN attempts >= ${maxAttempts} AND ${WAS_CUT_OFF}
          THEN 'dead' ELSE 'retrying' END
      WHERE consumer = ${consumer} AND state = 'running' AND leased_until <= now()
      RETURNING id, last_attempt_at, release
    )
    INSERT INTO hookledger.attempts (task_id, outcome, error_code, message, release, started_at)
    SELECT id, 'cut_off', 'cut_off', ${message}, release, last_attempt_at FROM expired
    RETURNING task_id AS id`;
}

export interface TaskResult {
  state: "done" | "retrying" | "dead";
  /** Absent when the task only has to wait, which is not an attempt. */
  outcome?: "succeeded" | "failed";
  code?: string;
  message?: string | null;
  stack?: string;
  waitSeconds?: number;
}

/** running → done, retrying or dead. Every attempt is logged. Returns the tasks whose lease was still held. */
export function finishTasksIfLeased(
  tx: Queryable,
  results: (TaskResult & { id: string; lease: string; durationMs: number; inngestRunId?: string })[],
  release: string,
): Promise<Ids> {
  // The ids stand twice, so that the planner finds the tasks by primary key.
  return tx.$queryRaw<Ids>`
    WITH r AS (
      SELECT * FROM jsonb_to_recordset(${json(results)}::jsonb) AS (id bigint, lease text, state text, outcome text,
        code text, message text, stack text, "waitSeconds" float8, "durationMs" int, "inngestRunId" text)
    ), logged AS (
      INSERT INTO hookledger.attempts (task_id, outcome, error_code, message, stack, release, inngest_run_id, started_at, duration_ms)
      SELECT id, outcome, code, message, stack, ${release}, "inngestRunId",
        now() - "durationMs" * interval '1 ms', "durationMs"
      FROM r WHERE outcome IS NOT NULL
    )
    UPDATE hookledger.tasks t
    SET state = r.state, lease = NULL, leased_until = NULL, attempts = attempts - (outcome IS NULL)::int,
      due_at = now() + coalesce("waitSeconds", 0) * interval '1 second', error_code = code,
      error = CASE WHEN r.state <> 'done' THEN message END, result = CASE WHEN r.state = 'done' THEN message END
    FROM r WHERE t.id = ANY(${results.map(({ id }) => BigInt(id))}) AND t.id = r.id AND t.lease = r.lease
    RETURNING t.id`;
}

/** retrying, dead, dismissed → done. A state handler writes absolute state, so its success does the work of its earlier failures on that object. */
export async function supersedeFailures(tx: Queryable, tasks: Task[]): Promise<Ids> {
  if (tasks.length === 0) return [];
  return tx.$queryRaw<Ids>`
    UPDATE hookledger.tasks old SET state = 'done', error_code = NULL, error = NULL, result = 'Done by a later task'
    FROM hookledger.tasks new
    WHERE new.id = ANY(${tasks.map(({ id }) => id)}) AND (old.object_key, old.consumer) = (new.object_key, new.consumer)
      AND old.kind = new.kind AND old.state IN ('retrying', 'dead', 'dismissed') AND old.id < new.id
    RETURNING old.id`;
}

/** A destination has answered again: all that waited for it is due at once. What it rejected keeps its back-off. */
export async function recoverDestination(tx: Queryable, name: string): Promise<void> {
  await tx.$executeRaw`
    WITH before AS (SELECT failures FROM hookledger.consumers WHERE name = ${name} AND failures > 0 FOR UPDATE),
      cleared AS (UPDATE hookledger.consumers SET failures = 0, retry_at = NULL FROM before WHERE name = ${name})
    UPDATE hookledger.tasks SET due_at = now() FROM before
    WHERE consumer = ${name} AND state = 'retrying' AND due_at > now() AND error_code = ANY(${UNANSWERED}::text[])
      AND (before.failures >= ${DOWN_AFTER_FAILURES} OR attempts = 1)`;
}

/** retrying, held, dead → pending, with a fresh set of attempts. */
export async function retryTasks(tx: Queryable, ids: bigint[]): Promise<number> {
  const count = await tx.$executeRaw`
    WITH woken AS (
      UPDATE hookledger.consumers SET retry_at = NULL
      WHERE retry_at IS NOT NULL AND name IN (SELECT consumer FROM hookledger.tasks WHERE id = ANY(${ids}::bigint[]))
    )
    UPDATE hookledger.tasks
    SET state = 'pending', attempts = 0, first_attempt_at = NULL, due_at = now(), error_code = NULL, error = NULL
    WHERE id = ANY(${ids}::bigint[]) AND state IN ('retrying', 'held', 'dead')`;
  await settleEvents(
    tx,
    await eventsOfTasks(
      tx,
      ids.map((id) => ({ id })),
    ),
  );
  return count;
}

/** retrying, held, dead → dismissed. */
export function dismissTasks(tx: Queryable, ids: bigint[], sentence: string): Promise<Ids> {
  return tx.$queryRaw<Ids>`
    UPDATE hookledger.tasks SET state = 'dismissed', result = ${sentence}
    WHERE id = ANY(${ids}::bigint[]) AND state IN ('retrying', 'held', 'dead') RETURNING id`;
}

/** pending, running, retrying → held, for every task that is not safe to repeat. */
export function holdUnfinishedTasks(tx: Queryable): Promise<number> {
  return tx.$executeRaw`
    UPDATE hookledger.tasks SET state = 'held', lease = NULL, leased_until = NULL
    WHERE state IN ('pending', 'running', 'retrying') AND kind IN ('event', 'fulfillment', 'forward')`;
}

/** pending → done, for the tasks that had succeeded before a replay, now cancelled, revived them. */
export function withdrawReplayTasks(tx: Queryable, runId: string): Promise<Ids> {
  return tx.$queryRaw<Ids>`
    UPDATE hookledger.tasks t SET state = 'done', redo_id = NULL, run_id = NULL
    WHERE run_id = ${runId} AND state = 'pending' AND cause = 'replay'
      AND (SELECT outcome FROM hookledger.attempts WHERE task_id = t.id ORDER BY id DESC LIMIT 1) = 'succeeded'
    RETURNING id`;
}

/** Replaces what handlers wrote on the tasks that `ids` selects. */
export async function redactTasks(tx: Queryable, ids: Sql, text: string): Promise<void> {
  await tx.$executeRaw`
    UPDATE hookledger.tasks SET result = CASE WHEN result IS NOT NULL THEN ${text} END,
      error = CASE WHEN error IS NOT NULL THEN ${text} END
    WHERE id = ANY(ARRAY(${ids})) AND (result <> ${text} OR error <> ${text})`;
}

/** pending, retrying → held, for the tasks `t` that no worker has been able to run for a day, and are not safe to repeat. */
export async function holdUnservedTasks(db: Queryable, consumer: string, isUnserved: Sql): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.tasks t SET state = 'held', error_code = 'unserved'
    WHERE consumer = ${consumer} AND state IN ('pending', 'retrying') AND due_at < now() - interval '1 day'
      AND kind IN ('event', 'fulfillment', 'forward') AND ${isUnserved}
      AND (SELECT paused_at FROM hookledger.consumers WHERE name = ${consumer}) IS NULL`;
}

/** Any unfinished state → dismissed, for a consumer's tasks `t` that `which` holds for. */
export function dismissTasksOf(tx: Queryable, consumer: string, which: Sql, sentence: string): Promise<Ids> {
  // Each group of states is the condition of a partial index.
  return tx.$queryRaw<Ids>`
    UPDATE hookledger.tasks t SET state = 'dismissed', result = ${sentence}, lease = NULL, leased_until = NULL
    WHERE consumer = ${consumer} AND ${which}
      AND (state IN ('pending', 'retrying') OR state IN ('retrying', 'held', 'dead') OR state = 'running')
    RETURNING id`;
}

/** Moves tasks to a new name. Where it has the same task, the old one stays behind: any unfinished state → dismissed. */
export async function renameTasks(tx: Queryable, from: string, to: string): Promise<Ids> {
  // A name runs one task at a time for an object, so a second one goes back to waiting.
  await tx.$executeRaw`
    UPDATE hookledger.tasks t SET state = 'pending', lease = NULL, leased_until = NULL, error_code = NULL, error = NULL
    WHERE consumer = ${from} AND state = 'running' AND EXISTS (
      SELECT FROM hookledger.tasks WHERE consumer = ${to} AND object_key = t.object_key AND state = 'running')`;
  await tx.$executeRaw`
    UPDATE hookledger.tasks t SET consumer = ${to} WHERE consumer = ${from}
      AND NOT EXISTS (SELECT FROM hookledger.tasks WHERE consumer = ${to} AND occasion = t.occasion)`;
  return dismissTasksOf(tx, from, sql`true`, `Taken over by "${to}"`);
}

/** done → dead, for a handler that tried to begin an effect after it had returned. */
export function failDoneTask(tx: Queryable, id: bigint, { code, message }: HookledgerError): Promise<Ids> {
  return tx.$queryRaw<Ids>`
    UPDATE hookledger.tasks SET state = 'dead', result = NULL, error_code = ${code}, error = ${message}
    WHERE id = ${id} AND state = 'done' RETURNING id`;
}

/** No back-off or lease is this long: the clock was ahead when it was set. */
export async function makeFutureTasksDue(db: Queryable): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.tasks SET due_at = now(), leased_until = CASE WHEN state = 'running' THEN now() END
    WHERE state IN ('pending', 'retrying', 'running') AND greatest(due_at, leased_until) > now() + interval '2 hours'`;
}
