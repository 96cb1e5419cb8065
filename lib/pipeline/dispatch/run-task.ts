import type { Attributes } from "@opentelemetry/api";
import { codeOf, HookledgerError } from "../../core/errors.ts";
import { withSpan } from "../../core/trace.ts";
import type { Consumer } from "../consumers/consumer.ts";
import { whenErased } from "../erasure/erased.ts";
import { reportFailure } from "../ledger/report.ts";
import { linkAttempt } from "../ledger/spans.ts";
import type { Pipeline } from "../pipeline.ts";
import { createTasks } from "../tasks/create.ts";
import type { Action, Success, Task } from "../tasks/task.ts";
import { aboutAttempt } from "../tasks/task.ts";
import { whileKeepingLease } from "./claim.ts";
import { type Attempt, resultOf } from "./finish.ts";

const AGAIN = "again";

/**
 * An attempt that ends without its lease may have written after a newer one. Running once more makes the last word
 * current. That is needless if a task for the object is waiting anyway, and futile if this one has been given up.
 */
async function queueAgain(pipeline: Pipeline, task: Task): Promise<void> {
  const { id, consumer, objectKey, eventId, fulfillmentId, background, lease } = task;
  // The task's row has the handler's present name, which a rename may have changed.
  const enough = await pipeline.db.$executeRaw`
    SELECT FROM hookledger.tasks own WHERE id = ${id} AND (state IN ('dead', 'dismissed') OR EXISTS (
      SELECT FROM hookledger.tasks
      WHERE object_key = own.object_key AND consumer = own.consumer AND state IN ('pending', 'retrying', 'held')))`;
  if (enough > 0) return;
  const kind = task.kind === "forward" ? "correction" : task.kind;
  const dedupeKey = `${id} ${lease}`;
  await createTasks(pipeline.db, [
    { consumer, kind, dedupeKey, objectKey, eventId, fulfillmentId, background, cause: AGAIN, eventIds: [] },
  ]);
  await pipeline.wake({ kind: "tasks", consumer });
}

async function reportIfFailed(pipeline: Pipeline, consumer: Consumer, attempt: Attempt): Promise<void> {
  if (!("error" in attempt)) return;
  const { error, task } = attempt;
  const { outcome, state } = resultOf(pipeline, consumer, attempt);
  if (!outcome) return pipeline.log.debug({ ...aboutAttempt(task), code: codeOf(error) }, "task waits");
  const isErased = await whenErased(pipeline.db, { key: task.objectKey, eventIds: [task.eventId] }).then(
    Boolean,
    () => true,
  );
  await reportFailure(pipeline, error, { ...aboutAttempt(task), willRetry: state !== "dead" }, isErased);
}

function attributesOf(task: Task): Attributes {
  const { consumer, objectId, eventId, attempt } = aboutAttempt(task);
  return {
    "hookledger.consumer": consumer,
    "hookledger.attempt": attempt,
    "stripe.object.id": objectId,
    "stripe.event.id": eventId,
  };
}

export interface Attempted {
  attempt: Attempt;
  /** Call once the attempt is recorded, with whether its lease was still held. */
  afterwards(hadLease: boolean): Promise<void>;
}

/** Makes one attempt at a leased task. It does not throw: a failure is the attempt's outcome. */
export async function attemptTask(
  pipeline: Pipeline,
  consumer: Consumer,
  task: Task,
  prepare: (task: Task) => Promise<Action>,
): Promise<Attempted> {
  const started = performance.now();
  const limit = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let acting: Promise<Success> | undefined;

  function actInTime(act: Action): Promise<Success> {
    const timeUp = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        const error = new HookledgerError(
          "timed_out",
          `No result within the time limit of ${consumer.timeoutSeconds} s.`,
        );
        reject(error);
        limit.abort(error);
      }, consumer.timeoutSeconds * 1000);
    });
    acting = act(limit.signal);
    return Promise.race([acting, timeUp]);
  }

  async function afterwards(hadLease: boolean): Promise<void> {
    if (!acting) return;
    if (!limit.signal.aborted) return hadLease ? undefined : queueAgain(pipeline, task);
    // JavaScript cannot stop a handler that is past its limit. It holds nobody up, and is answered when it does end.
    if (task.cause === AGAIN) return;
    void Promise.allSettled([acting])
      .then(() => queueAgain(pipeline, task))
      .catch((error: unknown) => pipeline.log.error({ error, consumer: consumer.name }, "late task not queued again"));
  }

  const outcome = await withSpan("task", { root: true, attributes: attributesOf(task) }, async (span) => {
    const read = (): Promise<Action> => linkAttempt(pipeline, span, task.id).then(() => prepare(task));
    return actInTime(await whileKeepingLease(pipeline, consumer, task, read));
  }).catch((error: unknown) => ({ error }));
  clearTimeout(timer);
  const attempt = { task, durationMs: Math.round(performance.now() - started), ...outcome };
  const reporting = reportIfFailed(pipeline, consumer, attempt).catch((error: unknown) =>
    pipeline.log.error({ error, consumer: consumer.name }, "failure not reported"),
  );
  return { attempt, afterwards: (hadLease) => afterwards(hadLease).then(() => reporting) };
}
