import { transact } from "../../core/db/transact.ts";
import { HookledgerError } from "../../core/errors.ts";
import { withHeartbeat } from "../../core/pacing/heartbeat.ts";
import type { Consumer } from "../consumers/consumer.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import type { Pipeline } from "../pipeline.ts";
import { DOWN_AFTER_FAILURES, leaseSecondsOf, maxAttemptsOf } from "../tasks/limits.ts";
import type { Task } from "../tasks/task.ts";
import { eventsOfTasks } from "../tasks/task.ts";
import { leaseTasks, reclaimExpired, renewLeaseIfHeld } from "../tasks/task-queue.ts";

/** Leased tasks, and how many of them may run at once. */
export interface Round {
  tasks: Task[];
  width: number;
}

/**
 * Leases `depth` due tasks for each slot that the consumer has free. Every leased task counts as taking a slot,
 * and the count is made under the lock on the consumer's row, so its limit holds over all processes.
 */
export async function claimTasks(pipeline: Pipeline, consumer: Consumer, depth: number): Promise<Round> {
  const { settled, ...round } = await transact(pipeline.db, async (tx) => {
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
    const cutOff = expired > 0 ? await reclaimExpired(tx, consumer.name, maxAttemptsOf(pipeline, consumer)) : [];
    const settled = await settleEvents(tx, await eventsOfTasks(tx, cutOff));
    // A destination that is down gets one request at a time.
    const isDown = open.failures >= DOWN_AFTER_FAILURES;
    const width = (isDown ? 1 : consumer.concurrency) - running;
    const lease = {
      count: isDown ? width : width * depth,
      seconds: leaseSecondsOf(pipeline, consumer),
      release: pipeline.release,
    };
    const tasks = width > 0 ? await leaseTasks(tx, consumer.name, lease) : [];
    return { tasks, width, settled };
  });
  logSettled(pipeline.log, settled);
  return round;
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
