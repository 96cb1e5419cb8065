import type { Sql } from "../../core/db/sql.ts";
import { sql } from "../../core/db/sql.ts";
import { transact } from "../../core/db/transact.ts";
import { HookledgerError } from "../../core/errors.ts";
import { withHeartbeat } from "../../core/pacing/heartbeat.ts";
import type { Consumer } from "../consumers/consumer.ts";
import { DATABASE_STAMP } from "../deployment/identity.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import type { Pipeline } from "../pipeline.ts";
import { DOWN_AFTER_FAILURES, leaseSecondsOf, maxAttemptsOf } from "../tasks/limits.ts";
import type { Task } from "../tasks/task.ts";
import { eventsOfTasks } from "../tasks/task.ts";
import { leaseTasks, reclaimExpired, renewLeaseIfHeld, WAS_CUT_OFF } from "../tasks/task-queue.ts";

/** Leased tasks, and how many of them may run at once. */
export interface Round {
  tasks: Task[];
  width: number;
  /** Call once its attempts are recorded. */
  end(): void;
}

interface Claim {
  depth: number;
  canRun: Sql;
  /** This process's tasks that have succeeded and are still being recorded. They take no slot. */
  succeeded: bigint[];
}

/**
 * Leases `depth` due tasks for each slot that the consumer has free. Every leased task counts as taking a slot,
 * and the count is made under the lock on the consumer's row, so its limit holds over all processes.
 *
 * A task that was cut off may be what ended its process. So a process retries one of those at a time, in a round of its own.
 */
export async function claimTasks(
  pipeline: Pipeline,
  consumer: Consumer,
  { depth, canRun, succeeded }: Claim,
): Promise<Round> {
  const { running: inProcess, release } = pipeline;
  let isCutOff = false;
  const end = (): void => {
    if (isCutOff) isCutOff = inProcess.hasCutOffTask = false;
  };
  const claiming = transact(pipeline.db, async (tx) => {
    // After a deadlock this runs again.
    end();
    const [open] = await tx.$queryRaw<{ failures: number }[]>`
      SELECT failures FROM hookledger.consumers
      WHERE name = ${consumer.name} AND paused_at IS NULL AND coalesce(retry_at <= now(), true) AND (
        SELECT paused_at IS NULL AND database_stamp = ${DATABASE_STAMP} AND (restored_at IS NULL OR activated_at IS NOT NULL)
        FROM hookledger.installation)
      FOR NO KEY UPDATE`;
    if (!open) return { tasks: [], width: 0, settled: [] };
    const [{ running, expired, hasCutOff }] = await tx.$queryRaw<
      [{ running: number; expired: number; hasCutOff: boolean }]
    >`
      SELECT count(*) FILTER (WHERE leased_until > now() AND id <> ALL(${succeeded}::bigint[]))::int AS running,
        count(*) FILTER (WHERE leased_until <= now())::int AS expired,
        EXISTS (SELECT FROM hookledger.tasks t WHERE consumer = ${consumer.name} AND state = 'retrying' AND ${WAS_CUT_OFF}) AS "hasCutOff"
      FROM hookledger.tasks WHERE consumer = ${consumer.name} AND state = 'running'`;
    const reclaimed = expired > 0 ? await reclaimExpired(tx, consumer.name, maxAttemptsOf(pipeline, consumer)) : [];
    for (const { id } of reclaimed)
      pipeline.log.warn({ consumer: consumer.name, taskId: String(id) }, "attempt cut off");
    const settled = await settleEvents(tx, await eventsOfTasks(tx, reclaimed));
    // A destination that is down gets one request at a time.
    const isDown = open.failures >= DOWN_AFTER_FAILURES;
    const width = (isDown ? 1 : consumer.concurrency) - running;
    if (width <= 0) return { tasks: [], width, settled };
    const lease = (which: Sql, count: number): Promise<Task[]> =>
      leaseTasks(tx, consumer.name, {
        which: sql`${canRun} AND ${which}`,
        count,
        seconds: leaseSecondsOf(pipeline, consumer),
        release,
      });
    if ((hasCutOff || expired > 0) && !inProcess.hasCutOffTask) {
      isCutOff = inProcess.hasCutOffTask = true;
      const tasks = await lease(sql`state = 'retrying' AND ${WAS_CUT_OFF}`, 1);
      if (tasks.length > 0) return { tasks, width: 1, settled };
      end();
    }
    return { tasks: await lease(sql`${WAS_CUT_OFF} IS NOT TRUE`, isDown ? width : width * depth), width, settled };
  });
  const { settled, ...round } = await claiming.catch((error: unknown) => {
    end();
    throw error;
  });
  logSettled(pipeline.log, settled);
  return { ...round, end };
}

/**
 * Keeps the lease while a task reads Stripe. That can queue behind the rate budget for longer than a lease, which is
 * no sign of a stopped worker. After a long read the lease starts anew, so that the whole time limit fits in it.
 */
export async function whileKeepingLease<T>(
  pipeline: Pipeline,
  consumer: Consumer,
  task: Task,
  read: () => Promise<T>,
): Promise<T> {
  const seconds = pipeline.settings.work.leaseSeconds;
  const started = performance.now();
  const renew = (): Promise<boolean> => renewLeaseIfHeld(pipeline.db, task, leaseSecondsOf(pipeline, consumer));
  const result = await withHeartbeat(seconds, renew, read);
  if (performance.now() - started < (seconds * 1000) / 3 || (await renew())) return result;
  throw new HookledgerError("lease_lost", "The lease ran out while Stripe was being read.");
}
