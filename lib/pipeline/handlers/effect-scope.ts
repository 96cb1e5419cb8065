import { setImmediate as nextLoop } from "node:timers/promises";
import pRetry from "p-retry";
import type { Core } from "../../core/core.ts";
import { transact } from "../../core/db/transact.ts";
import { HookledgerError } from "../../core/errors.ts";
import { withStop } from "../../core/text/words.ts";
import { withSpan } from "../../core/trace.ts";
import { settleEvents } from "../ledger/settle.ts";
import type { Task } from "../tasks/task.ts";
import { eventsOfTasks } from "../tasks/task.ts";
import { failDoneTask } from "../tasks/task-queue.ts";

/** Ties the effects that a handler begins to its task, whether or not it awaits them. */
export interface EffectScope {
  track<T>(name: string, effect: () => Promise<T>): Promise<T>;
  /** Adds a sentence to the task's result. */
  note(sentence: string): void;
  /** Calls the handler, waits for every effect that it began, and fails if one did. Returns the task's result. */
  complete(handler: () => Promise<string | null>): Promise<string | null>;
}

/** Errors that a task records. Node would end the process over one that the handler did not await. */
const recorded = new WeakSet<object>();

function ignoreIfRecorded(reason: unknown): void {
  if (!recorded.has(reason as object) && process.listenerCount("unhandledRejection") === 1) throw reason;
}

function asRecorded(thrown: unknown): unknown {
  const error = typeof thrown === "object" && thrown !== null ? thrown : new Error(String(thrown));
  recorded.add(error);
  if (!process.listeners("unhandledRejection").includes(ignoreIfRecorded))
    process.on("unhandledRejection", ignoreIfRecorded);
  return error;
}

/** The task's success may still be on its way to the database, hence the retries. */
async function failAfterAll({ db, log }: Core, task: Task, error: HookledgerError): Promise<void> {
  const fail = (): Promise<void> =>
    transact(db, async (tx) => {
      if (await tx.task.count({ where: { id: task.id, lease: task.lease } })) throw error;
      await settleEvents(tx, await eventsOfTasks(tx, await failDoneTask(tx, task.id, error)));
    });
  log.error({ error, consumer: task.consumer }, "effect begun too late");
  await pRetry(fail, { minTimeout: 50, retries: 8 }).catch(() => {});
}

export function openEffectScope(core: Core, task: Task): EffectScope {
  const pending = new Set<Promise<unknown>>();
  const failures = new Map<string, unknown>();
  const notes = new Set<string>();
  let [isOver, hasSucceeded] = [false, false];

  async function refuseLate(): Promise<never> {
    const error = new HookledgerError(
      "effect_not_awaited",
      "The handler called once() or write() after it had returned, so that effect did not run. Await it.",
    );
    // An attempt that failed is followed by another, whose result stands.
    if (hasSucceeded) await failAfterAll(core, task, error);
    throw asRecorded(error);
  }

  return {
    track(name, effect) {
      if (isOver) return refuseLate();
      // A handler that tries an effect again itself is judged by its last try.
      failures.delete(name);
      // The rest of the name is left out, since a key can be an e-mail address.
      const attributes = { "hookledger.effect": name.split(" ", 1)[0] };
      const running = withSpan("effect", { attributes }, effect)
        .catch((thrown: unknown) => {
          const error = asRecorded(thrown);
          failures.set(name, error);
          throw error;
        })
        .finally(() => pending.delete(running));
      pending.add(running);
      return running;
    },

    note: (sentence) => void notes.add(sentence),

    async complete(handler) {
      const [handled] = await Promise.allSettled([handler()]);
      // The end of one effect can begin the next.
      while (pending.size > 0) await Promise.allSettled(pending).then(() => nextLoop());
      isOver = true;
      if (handled.status === "rejected") throw handled.reason;
      for (const error of failures.values()) throw error;
      hasSucceeded = true;
      return notes.size > 0
        ? [handled.value && withStop(handled.value), ...notes].filter(Boolean).join(" ")
        : handled.value;
    },
  };
}
