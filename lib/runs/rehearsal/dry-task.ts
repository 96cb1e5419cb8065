import { once } from "node:events";
import { HookledgerError, isHookledgerError, messageOf } from "../../core/errors.ts";
import type { Consumer } from "../../pipeline/consumers/consumer.ts";
import { ERASED } from "../../pipeline/erasure/forget.ts";
import { callHandler, completeSubject } from "../../pipeline/handlers/run-handler.ts";
import { loadMirrored } from "../../pipeline/mirror/load.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { keyOf, type ObjectRef, refOf } from "../../stripe/object-ref.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
import type { Batch } from "../engine/batch.ts";
import { readFresh } from "../scan/read-fresh.ts";
import type { DryTask } from "./dry-commit.ts";
import { type PredictedEffect, predict, recordingEffects } from "./dry-effects.ts";
import { predictForward } from "./dry-sends.ts";

async function readRelated(batch: Batch, ref: ObjectRef): Promise<StripeObject | null> {
  const key = keyOf(ref);
  const related = (await loadMirrored(batch.pipeline.db, key)) ?? (await readFresh(batch, [{ key }]))[0]?.found;
  return related && !related.deleted ? related.data : null;
}

/** It throws, so that a process with the deployment's configuration takes the run over. */
function ownConsumer({ pipeline }: Batch, { consumer }: DryTask): Consumer {
  const own = pipeline.consumers.find(({ name }) => name === consumer);
  if (own) return own;
  throw new HookledgerError("other_handlers", `This process has no handler or destination called “${consumer}”.`);
}

/** What one task would do. `eventType` names what a destination would be sent. */
export async function predictEffects(
  batch: Batch,
  task: DryTask,
  eventType = "correction",
): Promise<PredictedEffect[]> {
  const { kind, state, subject, dedupeKey, objectKey } = task;
  const name = task.eventId ? eventType : kind;
  if (task.isHistory) return [predict(task, "history", name, `history ${dedupeKey}`)];
  if (state === "held" || state === "dismissed") return [predict(task, "aside", name, `aside ${dedupeKey}`)];
  const wouldRun = state !== "done" && state !== "dead";
  if (kind === "forward" || kind === "correction") {
    const prediction = wouldRun ? (task.wasDone ? "resend" : "send") : "sent";
    const sending = predict(task, prediction, eventType, `send ${kind === "forward" ? dedupeKey : objectKey}`);
    if (!task.forward) return [sending];
    const destination = ownConsumer(batch, task);
    return destination.kind === "destination" ? predictForward(batch, destination, task, task.forward, sending) : [];
  }
  if (!wouldRun || !subject) return [];
  const handler = ownConsumer(batch, task);
  if (handler.kind === "destination") return [];
  const whole = (await completeSubject(batch.pipeline, task, subject)) ?? subject;
  const seen: PredictedEffect[] = [];
  const signal = AbortSignal.timeout(Math.ceil(handler.timeoutSeconds * 1000));
  const around = {
    account: refOf(objectKey).account,
    effects: recordingEffects(batch, task, seen),
    signal,
    read: (ref: ObjectRef) => readRelated(batch, ref),
  };
  const ended = new AbortController();
  const timeUp = once(signal, "abort", { signal: ended.signal }).then(() => signal.throwIfAborted());
  try {
    await Promise.race([callHandler(batch.pipeline, handler, whole, around), timeUp]);
  } catch (error) {
    if (shouldWait(error)) throw error;
    if (!isHookledgerError(error, "effect_unknown"))
      seen.push(predict(task, "error", messageOf(error), `error ${task.fulfillmentId ?? task.eventId ?? objectKey}`));
  } finally {
    ended.abort();
  }
  // A handler can bring an erased person's data from the team's own tables.
  return seen.map((effect) =>
    subject.erased ? { ...effect, name: ERASED, input: undefined, storedInput: undefined } : effect,
  );
}
