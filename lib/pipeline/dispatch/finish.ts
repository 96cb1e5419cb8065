import type { Consumer } from "../../instance/project.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { transact } from "../../core/db/transact.ts";
import { forgetIfErased } from "../erasure/hooks.ts";
import { codeOf, isHookledgerError, messageOf, withoutSecrets } from "../../core/errors.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import { backoffSeconds } from "../../core/pacing/backoff.ts";
import type { Runtime } from "../../instance/instance.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
import type { Task } from "./claim.ts";
import { createTasks, eventsOfTasks } from "../tasks/create.ts";
import { DOWN_AFTER_FAILURES, FORWARD_FOR_SECONDS, maxAttemptsOf } from "../tasks/limits.ts";
import type { PlannedTask } from "../tasks/plan.ts";

export interface Success {
  result: string | null;
  followUp?: PlannedTask;
}

export type Attempt = { task: Task; durationMs: number; inngestRunId?: string } & (Success | { error: unknown });

interface Verdict {
  state: "done" | "retrying" | "dead";
  /** Absent when the task only has to wait, which is not an attempt. */
  outcome?: "succeeded" | "failed";
  code?: string;
  message?: string | null;
  waitSeconds?: number;
}

const LONGEST_PROBE_GAP_SECONDS = 60;

function verdictOf(runtime: Runtime, consumer: Consumer, attempt: Attempt): Verdict {
  if (!("error" in attempt)) {
    return { state: "done", outcome: "succeeded", message: attempt.result && withoutSecrets(attempt.result) };
  }
  const { task, error } = attempt;
  const first = runtime.settings.HOOKLEDGER_RETRY_SECONDS;
  const cause = { code: codeOf(error), message: messageOf(error) };
  if (shouldWait(error)) {
    return { ...cause, state: "retrying", waitSeconds: Math.min(30, Math.max(first, task.triedForSeconds / 2)) };
  }
  const hadItsTime = consumer.kind !== "destination" || task.triedForSeconds >= FORWARD_FOR_SECONDS;
  const isSpent = hadItsTime && task.attempts >= maxAttemptsOf(runtime, consumer);
  if (isSpent || (isHookledgerError(error) && error.permanent)) return { ...cause, state: "dead", outcome: "failed" };
  const cap = cause.code === "destination_down" ? LONGEST_PROBE_GAP_SECONDS : undefined;
  return { ...cause, state: "retrying", outcome: "failed", waitSeconds: backoffSeconds(first, task.attempts, cap) };
}

/** Counts a destination's failures in a row. When it comes back, all that waited for it is due at once, in order. */
async function noteHealth(tx: Queryable, runtime: Runtime, name: string, attempts: Attempt[]): Promise<void> {
  const failed = attempts.flatMap((attempt) => ("error" in attempt ? [attempt] : []));
  if (failed.length < attempts.length) {
    await tx.$executeRaw`
      WITH before AS (SELECT failures FROM hookledger.consumers WHERE name = ${name} AND failures > 0 FOR UPDATE),
        cleared AS (UPDATE hookledger.consumers SET failures = 0, retry_at = NULL FROM before WHERE name = ${name})
      UPDATE hookledger.tasks SET due_at = now() FROM before
      WHERE consumer = ${name} AND state = 'retrying' AND due_at > now()
        AND (before.failures >= ${DOWN_AFTER_FAILURES} OR error_code = 'destination_down' AND attempts = 1)`;
    return;
  }
  // One event that the destination rejects again and again says nothing about the destination.
  const count = failed.filter(
    ({ task, error }) =>
      isHookledgerError(error, "destination_down") || (isHookledgerError(error, "rejected") && task.attempts === 1),
  ).length;
  if (!failed.some(({ error }) => isHookledgerError(error, "destination_down", "rejected"))) return;
  const [{ failures }] = await tx.$queryRaw<[{ failures: number }]>`
    UPDATE hookledger.consumers SET failures = failures + ${count} WHERE name = ${name} RETURNING failures`;
  if (failures < DOWN_AFTER_FAILURES) return;
  const first = runtime.settings.HOOKLEDGER_RETRY_SECONDS;
  const wait = backoffSeconds(first, Math.ceil(failures / DOWN_AFTER_FAILURES / 2), LONGEST_PROBE_GAP_SECONDS);
  await tx.$executeRaw`UPDATE hookledger.consumers SET retry_at = now() + ${wait}::float8 * interval '1 second' WHERE name = ${name}`;
}

/** An object handler writes absolute state, so its success does the work of its earlier failures on that object. */
async function supersedeFailures(tx: Queryable, tasks: Task[]): Promise<bigint[]> {
  if (tasks.length === 0) return [];
  const superseded = await tx.$queryRaw<{ id: bigint }[]>`
    UPDATE hookledger.tasks old SET state = 'done', error_code = NULL, error = NULL, result = 'Done by a later task'
    FROM hookledger.tasks new
    WHERE new.id = ANY(${tasks.map(({ id }) => id)}) AND (old.object_key, old.consumer) = (new.object_key, new.consumer)
      AND old.kind = 'object' AND old.state IN ('retrying', 'dead', 'dismissed') AND old.id < new.id
    RETURNING old.id`;
  return superseded.map(({ id }) => id);
}

/** Records attempts of one consumer's tasks. Says of each whether its lease was still held; if not, the task is untouched. */
export async function finishTasksStillLeased(
  runtime: Runtime,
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
      ...verdictOf(runtime, consumer, attempt),
    };
  });
  const { held, settled } = await transact(runtime.db, async (tx) => {
    if (consumer.kind === "destination") await noteHealth(tx, runtime, consumer.name, attempts);
    const finished = await tx.$queryRaw<{ id: bigint }[]>`
      WITH r AS (
        SELECT * FROM jsonb_to_recordset(${json(rows)}::jsonb) AS (id bigint, lease text, state text, outcome text,
          code text, message text, "waitSeconds" float8, "durationMs" int, "inngestRunId" text)
      ), logged AS (
        INSERT INTO hookledger.attempts (task_id, outcome, error_code, message, release, inngest_run_id, started_at, duration_ms)
        SELECT id, outcome, code, message, ${runtime.project.release}, "inngestRunId",
          now() - "durationMs" * interval '1 ms', "durationMs"
        FROM r WHERE outcome IS NOT NULL
      )
      UPDATE hookledger.tasks t
      SET state = r.state, lease = NULL, leased_until = NULL, attempts = attempts - (outcome IS NULL)::int,
        due_at = now() + coalesce("waitSeconds", 0) * interval '1 second', error_code = code,
        error = CASE WHEN r.state <> 'done' THEN message END, result = CASE WHEN r.state = 'done' THEN message END
      FROM r WHERE t.id = ANY(${attempts.map(({ task }) => task.id)}) AND t.id = r.id AND t.lease = r.lease
      RETURNING t.id`;
    await forgetIfErased(tx, attempts);
    const held = new Set(finished.map(({ id }) => id));
    const done = attempts.flatMap((attempt) => (held.has(attempt.task.id) && !("error" in attempt) ? [attempt] : []));
    const superseded = await supersedeFailures(
      tx,
      done.map(({ task }) => task).filter(({ kind }) => kind === "object"),
    );
    await createTasks(
      tx,
      done.flatMap(({ followUp }) => followUp ?? []),
    );
    return { held, settled: await settleEvents(tx, await eventsOfTasks(tx, [...held, ...superseded])) };
  });
  logSettled(runtime.log, settled);
  return attempts.map(({ task }) => held.has(task.id));
}
