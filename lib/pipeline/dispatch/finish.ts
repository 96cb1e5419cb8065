import type { Queryable } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import { codeOf, isHookledgerError, messageOf, stackOf, withoutSecrets } from "../../core/errors.ts";
import { backoffSeconds } from "../../core/pacing/backoff.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
import type { Consumer } from "../consumers/consumer.ts";
import { STATE_KINDS } from "../consumers/consumer.ts";
import { forgetIfErased } from "../erasure/hooks.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import type { Pipeline } from "../pipeline.ts";
import { createTasks } from "../tasks/create.ts";
import { DOWN_AFTER_FAILURES, FORWARD_FOR_SECONDS, maxAttemptsOf, UNANSWERED } from "../tasks/limits.ts";
import type { Success, Task } from "../tasks/task.ts";
import { eventsOfTasks } from "../tasks/task.ts";
import type { TaskResult } from "../tasks/task-queue.ts";
import { finishTasksIfLeased, recoverDestination, supersedeFailures } from "../tasks/task-queue.ts";

export type Attempt = { task: Task; durationMs: number; inngestRunId?: string } & (Success | { error: unknown });

const LONGEST_PROBE_GAP_SECONDS = 60;

export function resultOf(pipeline: Pipeline, consumer: Consumer, attempt: Attempt): TaskResult {
  if (!("error" in attempt)) {
    return { state: "done", outcome: "succeeded", message: attempt.result && withoutSecrets(attempt.result) };
  }
  const { task, error } = attempt;
  const first = pipeline.settings.work.retrySeconds;
  const cause = { code: codeOf(error), message: messageOf(error) };
  if (shouldWait(error)) {
    return { ...cause, state: "retrying", waitSeconds: Math.min(30, Math.max(first, task.triedForSeconds / 2)) };
  }
  // The stack of a destination's refusal, or of a time limit, would show only our own code.
  const stack = consumer.kind === "destination" || cause.code === "timed_out" ? undefined : stackOf(error);
  const failure = { ...cause, stack, outcome: "failed" } as const;
  const hadItsTime = consumer.kind !== "destination" || task.triedForSeconds >= FORWARD_FOR_SECONDS;
  const isSpent = hadItsTime && task.attempts >= maxAttemptsOf(pipeline, consumer);
  if (isSpent || (isHookledgerError(error) && error.permanent)) return { ...failure, state: "dead" };
  const cap = cause.code === "destination_down" ? LONGEST_PROBE_GAP_SECONDS : undefined;
  return { ...failure, state: "retrying", waitSeconds: backoffSeconds(first, task.attempts, cap) };
}

/**
 * Counts the tasks in a row that a destination did not answer. Any answer shows that it is up, a rejection too.
 * When it comes back, all that waited for it is due at once, in order.
 */
async function noteHealth(tx: Queryable, pipeline: Pipeline, name: string, attempts: Attempt[]): Promise<void> {
  if (attempts.some((attempt) => !("error" in attempt) || isHookledgerError(attempt.error, "rejected")))
    return recoverDestination(tx, name);
  const failed = attempts.filter((attempt) => "error" in attempt && isHookledgerError(attempt.error, ...UNANSWERED));
  if (failed.length === 0) return;
  // One event that fails again and again says nothing about the destination, unless that is down already.
  const firstTries = failed.filter(({ task }) => task.attempts === 1).length;
  const [{ failures }] = await tx.$queryRaw<[{ failures: number }]>`
    UPDATE hookledger.consumers
    SET failures = failures + CASE WHEN failures >= ${DOWN_AFTER_FAILURES} THEN ${failed.length}::int ELSE ${firstTries}::int END
    WHERE name = ${name} RETURNING failures`;
  if (failures < DOWN_AFTER_FAILURES) return;
  const first = pipeline.settings.work.retrySeconds;
  const wait = backoffSeconds(first, Math.ceil(failures / DOWN_AFTER_FAILURES / 2), LONGEST_PROBE_GAP_SECONDS);
  await tx.$executeRaw`UPDATE hookledger.consumers SET retry_at = now() + ${wait}::float8 * interval '1 second' WHERE name = ${name}`;
}

/** Records attempts of one consumer's tasks. Says of each whether its lease was still held; if not, the task is untouched. */
export async function finishTasksStillLeased(
  pipeline: Pipeline,
  consumer: Consumer,
  attempts: Attempt[],
): Promise<boolean[]> {
  const rows = attempts.map((attempt) => {
    const { task, durationMs, inngestRunId } = attempt;
    return {
      id: String(task.id),
      lease: task.lease,
      durationMs,
      inngestRunId,
      ...resultOf(pipeline, consumer, attempt),
    };
  });
  const { held, settled } = await transact(pipeline.db, async (tx) => {
    if (consumer.kind === "destination") await noteHealth(tx, pipeline, consumer.name, attempts);
    const finished = await finishTasksIfLeased(tx, rows, pipeline.release);
    await forgetIfErased(tx, attempts);
    const held = new Set(finished.map(({ id }) => id));
    const done = attempts.flatMap((attempt) => (held.has(attempt.task.id) && !("error" in attempt) ? [attempt] : []));
    const superseded = await supersedeFailures(
      tx,
      done.map(({ task }) => task).filter(({ kind }) => STATE_KINDS.includes(kind)),
    );
    await createTasks(
      tx,
      done.flatMap(({ followUp }) => followUp ?? []),
    );
    return { held, settled: await settleEvents(tx, await eventsOfTasks(tx, [...finished, ...superseded])) };
  });
  logSettled(pipeline.log, settled);
  return attempts.map(({ task }) => held.has(task.id));
}
