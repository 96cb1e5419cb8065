import { once } from "node:events";
import { HookledgerError, isHookledgerError, messageOf } from "../../core/errors.ts";
import { checkedKey, decode, type Effects, isRedo } from "../../pipeline/handlers/effects.ts";
import { callHandler } from "../../pipeline/handlers/run-handler.ts";
import { loadMirrored } from "../../pipeline/handlers/subject.ts";
import type { Batch } from "../engine/batch.ts";
import { readFresh } from "../scan/read-fresh.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { keyOf, type ObjectRef, refOf } from "../../stripe/object-ref.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
import type { PlannedTask } from "../../pipeline/tasks/plan.ts";
import type { RehearsedTask } from "./dry-commit.ts";
import type { PreviewedEffect, Verdict } from "../records/replay.ts";

export interface Foreseen extends PreviewedEffect {
  /** Tasks that come to the same effect share it, and it is counted once. */
  identity: string;
}

export function foresee(task: PlannedTask, verdict: Verdict, name: string, identity: string): Foreseen {
  const { consumer, objectKey, eventId = null } = task;
  return { consumer, verdict, name, objectId: refOf(objectKey).id, eventId, identity: `${consumer} ${identity}` };
}

/** Notes each `write` and `once`, and runs none. A `once` that is done gives its stored result, and any other gives nothing. */
function recordingEffects({ runtime }: Batch, task: RehearsedTask, seen: Foreseen[]): Effects {
  return {
    async write(name) {
      seen.push(foresee(task, "write", name, `write ${task.objectKey} ${name}`));
    },
    async once(givenKey) {
      const key = checkedKey(givenKey);
      const effect = await runtime.db.effect.findUnique({ where: { consumer_key: { consumer: task.consumer, key } } });
      const state = effect?.state === "done" || effect?.state === "unknown" ? effect.state : "run";
      const verdict = effect && state === "done" && isRedo(effect, task.redoId ?? null) ? "redo" : state;
      seen.push(foresee(task, verdict, key, `once ${key}`));
      if (verdict === "unknown") throw new HookledgerError("effect_unknown", key);
      return decode(effect?.state === "done" ? effect.result : null);
    },
  };
}

async function readRelated(batch: Batch, ref: ObjectRef): Promise<StripeObject | null> {
  const key = keyOf(ref);
  const related = (await loadMirrored(batch.runtime.db, key)) ?? (await readFresh(batch, [{ key }]))[0]?.found;
  return related && !related.deleted ? related.data : null;
}

function isSetAside({ installation }: Batch, { force, existing, happenedAt }: RehearsedTask): boolean {
  if (force) return false;
  if (existing) return existing === "held" || existing === "dismissed";
  return happenedAt !== undefined && happenedAt <= (installation.restoredAt?.getTime() ?? -1);
}

/** What one task would do. `eventType` names what a destination would be sent. */
export async function rehearseTask(batch: Batch, task: RehearsedTask, eventType = "correction"): Promise<Foreseen[]> {
  const { kind, existing, revive, subject, occasion, objectKey } = task;
  if (isSetAside(batch, task)) return [foresee(task, "aside", task.eventId ? eventType : kind, `aside ${occasion}`)];
  const wouldRun = !existing || revive === "always" || (revive !== undefined && existing !== "done");
  if (kind === "forward" || kind === "correction") {
    const verdict = existing !== "done" ? "send" : wouldRun ? "resend" : "sent";
    return [foresee(task, verdict, eventType, `send ${kind === "forward" ? occasion : objectKey}`)];
  }
  if (!wouldRun || !subject) return [];
  const handler = batch.runtime.project.consumers.find(({ name }) => name === task.consumer);
  if (!handler || handler.kind === "destination") {
    // Thrown, so that a process with the deployment's configuration gets its turn.
    throw new HookledgerError(
      "other_handlers",
      `This process's hookledger.config.ts has no handler called “${task.consumer}”.`,
    );
  }
  const seen: Foreseen[] = [];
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
    await Promise.race([callHandler(batch.runtime, handler, subject, around), timeUp]);
  } catch (error) {
    if (shouldWait(error)) throw error;
    if (!isHookledgerError(error, "effect_unknown"))
      seen.push(foresee(task, "error", messageOf(error), `error ${task.fulfillmentId ?? task.eventId ?? objectKey}`));
  } finally {
    ended.abort();
  }
  return [...seen];
}
