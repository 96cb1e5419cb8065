import { once as whenEmitted } from "node:events";
import { storable } from "../../core/db/json.ts";
import { persist } from "../../core/db/persist.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { withHeartbeat } from "../../core/pacing/heartbeat.ts";
import { withoutClientSecret } from "../../stripe/client-secrets.ts";
import type { Once, Within, Write } from "../consumers/context.ts";
import type { TeamDatabase } from "../consumers/team-database.ts";
import type { Pipeline } from "../pipeline.ts";
import type { Task } from "../tasks/task.ts";
import type { StoredResult } from "./effect-keys.ts";
import { beginEffect, completeEffect, effectBusy, holdEffect, leaseLost, releaseEffect } from "./effect-keys.ts";
import type { EffectScope } from "./effect-scope.ts";
import { openEffectScope } from "./effect-scope.ts";
import { narrowRedo } from "./redo.ts";
import { runWithin } from "./within.ts";

/** How a handler changes the world. A dry run passes its own. */
export interface Effects {
  write: Write;
  once: Once;
  within<Tx>(db: TeamDatabase<Tx>): Within<Tx>;
}

const MAX_KEY_LENGTH = 500;
const MAX_JSON_LENGTH = 1024 * 1024;

function refuse(message: string): never {
  throw new HookledgerError("invalid_effect", message, { permanent: true });
}

export function checkedKey(key: unknown): string {
  if (typeof key === "string" && key !== "" && key.length <= MAX_KEY_LENGTH) return storable(key);
  return refuse(`The key of once() must be text of 1 to ${MAX_KEY_LENGTH} characters.`);
}

export function encode(value: unknown): string | null {
  const text = JSON.stringify(value, withoutClientSecret) ?? null;
  return text === null || text.length <= MAX_JSON_LENGTH ? text : refuse("The input of once() is over 1 MB of JSON.");
}

export function decode<T>(text: string | null): T {
  return text === null ? (undefined as T) : JSON.parse(text);
}

/** What pg's `query` gives also holds its table of parsers, which is many times the size of the rest. */
function withoutDriverState(value: unknown): unknown {
  if (!("_parsers" in Object(value))) return value;
  return Object.fromEntries(Object.entries(value as object).filter(([name]) => !name.startsWith("_")));
}

/** The effect happened, and is recorded as done even if what it returned cannot be. */
function encodeResult(value: unknown): StoredResult {
  try {
    return { result: encode(withoutDriverState(value)) };
  } catch (error) {
    return { result: null, resultProblem: isHookledgerError(error) ? "is over 1 MB" : "is not JSON" };
  }
}

/** A `write` takes its function alone, or a value and then the function that is given it. */
export function splitWrite(rest: unknown[]): { values: unknown[]; change: (...given: unknown[]) => unknown } {
  const change = rest.at(-1);
  if (typeof change !== "function") refuse("The last argument of write() must be the function that writes.");
  return { values: rest.slice(0, -1), change: change as () => unknown };
}

async function runOnce(
  pipeline: Pipeline,
  leased: Task,
  signal: AbortSignal,
  key: string,
  given: unknown,
  run: Parameters<Once>[2],
): Promise<StoredResult> {
  const { db, settings } = pipeline;
  const input = encode(given);
  const task = await narrowRedo(db, leased, key, input);
  const begun = await beginEffect(db, task, key, input);
  if (begun.state === "done") return begun;
  const effect = { task, key, idempotencyKey: begun.idempotencyKey };
  const { leaseSeconds } = settings.work;
  let stored: StoredResult;
  try {
    const call = async (): Promise<unknown> =>
      run(decode(begun.input), begun.idempotencyKey, decode(begun.previous ?? null));
    stored = encodeResult(await withHeartbeat(leaseSeconds, () => holdEffect(db, effect, leaseSeconds), call));
  } catch (error) {
    // A failure says nothing of an earlier try that was cut off, nor does being aborted say how this one ended.
    await persist(() => releaseEffect(db, effect, begun.resumed || signal.aborted ? "started" : "failed"));
    throw error;
  }
  await persist(() => completeEffect(db, effect, stored));
  return stored;
}

/** The real effects of one attempt. Each first makes sure that the attempt still holds its lease. */
export function createEffects(
  pipeline: Pipeline,
  task: Task,
  signal: AbortSignal,
  timeoutSeconds: number,
): Effects & Pick<EffectScope, "complete"> {
  const { db, running } = pipeline;
  const scope = openEffectScope(pipeline, task);
  const deadline = performance.now() + timeoutSeconds * 1000;
  const timeLeftMs = (): number => Math.max(1, Math.ceil(deadline - performance.now()));

  function trackWrite(name: string, write: () => Promise<unknown>): Promise<void> {
    return scope.track(`write ${name}`, async () => {
      signal.throwIfAborted();
      await write();
    });
  }

  function trackOnce<Result>(givenKey: string, once: (key: string) => Promise<StoredResult>): Promise<Result> {
    return scope.track(`once ${givenKey}`, async () => {
      signal.throwIfAborted();
      const key = checkedKey(givenKey);
      const { result, resultProblem } = await once(key);
      if (resultProblem)
        scope.note(
          `The result of the effect "${key}" ${resultProblem}, so it was not stored and once() gives undefined.`,
        );
      return decode(result);
    });
  }

  const calls = new Map<string, Promise<StoredResult>>();
  let timeUp: Promise<never> | undefined;

  /** The time limit ends the wait, since the caller may be the very effect that it waits for. */
  function join(call: Promise<StoredResult>): Promise<StoredResult> {
    timeUp ??= whenEmitted(signal, "abort").then(() => Promise.reject(signal.reason));
    return Promise.race([call, timeUp]);
  }

  return {
    complete: scope.complete,

    write: (name: string, ...rest: unknown[]) =>
      trackWrite(name, async () => {
        const { values, change } = splitWrite(rest);
        const leased = await db.$executeRaw`
          SELECT FROM hookledger.tasks WHERE id = ${task.id} AND lease = ${task.lease} AND leased_until > now()`;
        if (leased === 0) throw leaseLost();
        await change(...values);
      }),

    once: (givenKey, input, run) =>
      trackOnce(givenKey, (key) => {
        const own = calls.get(key);
        if (own) return join(own);
        const name = `${task.consumer} ${key}`;
        if (running.effects.has(name)) throw effectBusy(key);
        const call = runOnce(pipeline, task, signal, key, input, run as Parameters<Once>[2]);
        running.effects.set(name, call);
        calls.set(key, call);
        return call.finally(() => {
          running.effects.delete(name);
          calls.delete(key);
        });
      }),

    within: (team) => ({
      write: (name: string, ...rest: unknown[]) =>
        trackWrite(name, () =>
          runWithin(pipeline, team, {
            task,
            signal,
            limitMs: timeLeftMs(),
            async run(tx) {
              const { values, change } = splitWrite(rest);
              await change(...values, tx);
              return { result: null };
            },
          }),
        ),

      once: (givenKey, given, effect) =>
        trackOnce(givenKey, async (key) => {
          const input = encode(given);
          return runWithin(pipeline, team, {
            task: await narrowRedo(db, task, key, input),
            signal,
            limitMs: timeLeftMs(),
            once: { key, input },
            run: async (tx, previous) => encodeResult(await effect(decode(input), tx, decode(previous))),
          });
        }),
    }),
  };
}
