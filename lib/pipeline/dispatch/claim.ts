import { randomUUID } from "node:crypto";
import type { Consumer } from "../../instance/project.ts";
import type { Queryable } from "../../core/db/client.ts";
import { sql } from "../../core/db/sql.ts";
import { transact } from "../../core/db/transact.ts";
import { HookledgerError } from "../../core/errors.ts";
import { logSettled, type SettledEvent, settleEvents } from "../ledger/settle.ts";
import { withHeartbeat } from "../../core/pacing/heartbeat.ts";
import type { Runtime } from "../../instance/instance.ts";
import { eventsOfTasks } from "../tasks/create.ts";
import { DOWN_AFTER_FAILURES, leaseSecondsOf, maxAttemptsOf } from "../tasks/limits.ts";
import type { TaskKind } from "../tasks/plan.ts";

export interface Task {
  id: bigint;
  consumer: string;
  kind: TaskKind;
  objectKey: string;
  eventId: string | null;
  fulfillmentId: string | null;
  cause: string;
  background: boolean;
  runId: string | null;
  redoId: string | null;
  /** Counts this one. */
  attempts: number;
  lease: string;
  orderedAt: Date;
  /** Since its first attempt. */
  triedForSeconds: number;
}

/**
 * Whether the waiting task `t` is next for its object. It yields to one that is running, and to an older one that has
 * not been refused: an event that the destination rejects does not hold up the rest, but an outage keeps their order.
 */
export const IS_NEXT_FOR_ITS_OBJECT = sql`(
  SELECT true FROM hookledger.tasks other
  WHERE other.object_key = t.object_key AND other.consumer = t.consumer AND (other.state = 'running' OR (
    other.kind = 'forward' AND other.background <= t.background AND (other.ordered_at, other.id) < (t.ordered_at, t.id)
    AND (other.state = 'pending' OR other.state = 'retrying' AND other.error_code = 'destination_down')
  )) LIMIT 1
) IS NULL`;

/** A task whose worker died, or froze, is tried again. The attempt counts, so one that kills its worker dies too. */
async function reclaimExpired(tx: Queryable, runtime: Runtime, consumer: Consumer): Promise<SettledEvent[]> {
  const message = "The worker stopped before the task finished";
  const reclaimed = await tx.$queryRaw<{ id: bigint }[]>`
    WITH expired AS (
      UPDATE hookledger.tasks SET lease = NULL, leased_until = NULL, due_at = now(), error_code = 'cut_off', error = ${message},
        state = CASE WHEN attempts >= ${maxAttemptsOf(runtime, consumer)} AND kind NOT IN ('forward', 'correction')
          THEN 'dead' ELSE 'retrying' END
      WHERE consumer = ${consumer.name} AND state = 'running' AND leased_until <= now()
      RETURNING id, last_attempt_at, release
    )
    INSERT INTO hookledger.attempts (task_id, outcome, error_code, message, release, started_at)
    SELECT id, 'cut_off', 'cut_off', ${message}, release, last_attempt_at FROM expired
    RETURNING task_id AS id`;
  return settleEvents(
    tx,
    await eventsOfTasks(
      tx,
      reclaimed.map(({ id }) => id),
    ),
  );
}

function leaseNext(tx: Queryable, runtime: Runtime, consumer: Consumer, count: number): Promise<Task[]> {
  return tx.$queryRaw<Task[]>`
    WITH due AS (
      SELECT id, object_key, ordered_at, background, due_at FROM hookledger.tasks t
      WHERE consumer = ${consumer.name} AND state IN ('pending', 'retrying') AND due_at <= now() AND ${IS_NEXT_FOR_ITS_OBJECT}
      ORDER BY background, due_at LIMIT ${4 * count}
    ), chosen AS (
      SELECT id FROM (SELECT DISTINCT ON (object_key) * FROM due ORDER BY object_key, ordered_at, id) firsts
      ORDER BY background, due_at LIMIT ${count}
    ), leased AS (
      UPDATE hookledger.tasks
      SET state = 'running', attempts = attempts + 1, lease = ${randomUUID()}, release = ${runtime.project.release},
        leased_until = now() + ${leaseSecondsOf(runtime, consumer)}::float8 * interval '1 second',
        first_attempt_at = coalesce(first_attempt_at, now()), last_attempt_at = now()
      WHERE id = ANY(ARRAY(SELECT id FROM chosen)) AND state IN ('pending', 'retrying')
      RETURNING *
    )
    SELECT id, consumer, kind, object_key AS "objectKey", event_id AS "eventId", fulfillment_id AS "fulfillmentId",
      cause, background, run_id AS "runId", redo_id AS "redoId", attempts, lease, ordered_at AS "orderedAt",
      extract(epoch FROM now() - first_attempt_at)::float8 AS "triedForSeconds"
    FROM leased ORDER BY background, due_at, id`;
}

/** Leased tasks, and how many of them may run at once. */
export interface Round {
  tasks: Task[];
  width: number;
}

/**
 * Leases `depth` due tasks for each place that the consumer has free. Every leased task counts as taking a place,
 * and the count is made under the lock on the consumer's row, so its limit holds over all processes.
 */
export async function claimTasks(runtime: Runtime, consumer: Consumer, depth: number): Promise<Round> {
  const { settled, ...round } = await transact(runtime.db, async (tx) => {
    const [open] = await tx.$queryRaw<{ failures: number }[]>`
      SELECT failures FROM hookledger.consumers
      WHERE name = ${consumer.name} AND paused_at IS NULL AND coalesce(retry_at <= now(), true)
        AND (SELECT paused_at FROM hookledger.installation) IS NULL
      FOR UPDATE`;
    if (!open) return { tasks: [], width: 0, settled: [] };
    const [{ running, expired }] = await tx.$queryRaw<[{ running: number; expired: number }]>`
      SELECT count(*) FILTER (WHERE leased_until > now())::int AS running,
        count(*) FILTER (WHERE leased_until <= now())::int AS expired
      FROM hookledger.tasks WHERE consumer = ${consumer.name} AND state = 'running'`;
    const settled = expired > 0 ? await reclaimExpired(tx, runtime, consumer) : [];
    // A destination that is down gets one request at a time.
    const isDown = open.failures >= DOWN_AFTER_FAILURES;
    const width = (isDown ? 1 : consumer.concurrency) - running;
    const tasks = width > 0 ? await leaseNext(tx, runtime, consumer, isDown ? width : width * depth) : [];
    return { tasks, width, settled };
  });
  logSettled(runtime.log, settled);
  return round;
}

/** Undoes the claim of tasks of one round that never started. */
export async function releaseUnstarted(db: Queryable, tasks: readonly Task[]): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.tasks
    SET state = CASE WHEN error_code IS NULL THEN 'pending' ELSE 'retrying' END, attempts = attempts - 1,
      lease = NULL, leased_until = NULL, first_attempt_at = CASE WHEN attempts > 1 THEN first_attempt_at END,
      last_attempt_at = (SELECT max(started_at) FROM hookledger.attempts WHERE task_id = tasks.id)
    WHERE id = ANY(${tasks.map(({ id }) => id)}::bigint[]) AND lease = ${tasks[0]?.lease}`;
}

/** Starts the lease anew. False if it is no longer ours. */
async function renewLeaseIfHeld(runtime: Runtime, consumer: Consumer, task: Task): Promise<boolean> {
  const renewed = await runtime.db.$executeRaw`
    UPDATE hookledger.tasks SET leased_until = now() + ${leaseSecondsOf(runtime, consumer)}::float8 * interval '1 second'
    WHERE id = ${task.id} AND lease = ${task.lease}`;
  return renewed > 0;
}

/**
 * Keeps the lease while a task reads Stripe. That can queue behind the rate budget for longer than a lease, which is
 * no sign of a stopped worker. After a long read the lease starts anew, so that the whole time limit fits in it.
 */
export async function whileKeepingLease<T>(
  runtime: Runtime,
  consumer: Consumer,
  task: Task,
  read: () => Promise<T>,
): Promise<T> {
  const seconds = runtime.settings.HOOKLEDGER_LEASE_SECONDS;
  const started = performance.now();
  const renew = (): Promise<boolean> => renewLeaseIfHeld(runtime, consumer, task);
  const result = await withHeartbeat(seconds, renew, read);
  if (performance.now() - started < (seconds * 1000) / 3 || (await renew())) return result;
  throw new HookledgerError("lease_lost", "The lease ran out while Stripe was being read.");
}
