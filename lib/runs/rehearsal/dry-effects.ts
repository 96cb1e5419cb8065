import { inspect } from "node:util";
import type { Effect } from "../../core/db/generated/client.ts";
import { HookledgerError } from "../../core/errors.ts";
import { shortened } from "../../core/text/words.ts";
import { isRedo } from "../../pipeline/handlers/effect-keys.ts";
import { checkedKey, decode, type Effects, encode, splitWrite } from "../../pipeline/handlers/effects.ts";
import { findEffect, hasChanged, whyLeftOut } from "../../pipeline/handlers/redo.ts";
import type { PlannedTask } from "../../pipeline/tasks/task.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { Batch } from "../engine/batch.ts";
import type { Prediction, PreviewedEffect } from "../records/replay.ts";

export interface PredictedEffect extends PreviewedEffect {
  /** Tasks that come to the same effect share it, and it is counted once. */
  identity: string;
}

const LONGEST_VALUE = 1000;
const DAY_MS = 86_400_000;

export function predict(task: PlannedTask, verdict: Prediction, name: string, identity: string): PredictedEffect {
  const { consumer, objectKey, eventId = null } = task;
  return { consumer, verdict, name, objectId: refOf(objectKey).id, eventId, identity: `${consumer} ${identity}` };
}

function shown(text: string | null): string | undefined {
  return text === null ? undefined : shortened(text, LONGEST_VALUE);
}

/** A write's value is never stored, so it need not be JSON. */
function valueAsText(value: unknown): string | null {
  try {
    return encode(value);
  } catch {
    return inspect(value, { breakLength: Infinity });
  }
}

/** What `beginEffect` would decide or, in a transaction, `begin_effect`. */
function verdictOn(
  { run }: Batch,
  { redoId = null }: PlannedTask,
  effect: Effect,
  { key, input, isWithin }: { key: string; input: string | null; isWithin: boolean },
): Prediction {
  const isOrdered = isRedo(effect, redoId);
  const leftOut = isOrdered ? whyLeftOut(run.request.selection ?? {}, effect, key, input) : "done";
  if (effect.state === "done") return leftOut ?? "redo";
  const isCutOff = effect.state === "started" && (isWithin || Date.now() - effect.startedAt.getTime() > DAY_MS);
  if (isCutOff || effect.state === "unknown") return "unknown";
  return leftOut && !isWithin && effect.input !== null && hasChanged(effect, key, input) ? "retry" : "run";
}

interface Recorders {
  write(name: string, ...rest: unknown[]): Promise<void>;
  once<Result>(key: string, input: unknown): Promise<Result>;
}

/** Notes each `write` and `once`, and runs none. A `once` that is done gives its stored result, and any other gives nothing. */
export function recordingEffects(batch: Batch, task: PlannedTask, seen: PredictedEffect[]): Effects {
  const effectsOf = (isWithin: boolean): Recorders => ({
    async write(name: string, ...rest: unknown[]) {
      const value = valueAsText(splitWrite(rest).values[0]);
      // The tasks of a state handler have no name that lasts, and those of one object write the same.
      const occasion = task.kind === "event" ? task.dedupeKey : task.objectKey;
      seen.push({ ...predict(task, "write", name, `write ${occasion} ${name} ${value}`), input: shown(value) });
    },
    async once(givenKey, given) {
      const [key, input] = [checkedKey(givenKey), encode(given)];
      const effect = await findEffect(batch.pipeline.db, task.consumer, key);
      const verdict = effect ? verdictOn(batch, task, effect, { key, input, isWithin }) : "run";
      const isErased = effect !== null && effect.key !== key;
      seen.push({
        ...predict(task, verdict, effect?.key ?? key, `once ${key}`),
        ...(!isErased && { input: shown(input) }),
        ...(effect && { storedInput: shown(effect.input), isChanged: hasChanged(effect, key, input) }),
      });
      if (verdict === "unknown") throw new HookledgerError("effect_unknown", key);
      return decode(effect?.state === "done" ? effect.result : null);
    },
  });
  return { ...effectsOf(false), within: () => effectsOf(true) };
}
