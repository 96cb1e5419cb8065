import { setTimeout as sleep } from "node:timers/promises";
import type { Wake } from "../core/work.ts";
import { nameOf, type Work } from "../core/work.ts";
import { upcomingWork } from "../operations/health/upcoming.ts";
import type { Operations } from "../operations/operations.ts";
import { tick } from "./tick.ts";
import { workOnce } from "./work-once.ts";

/** How soon work that another process stored is noticed. */
const POLL_MS = 500;
const TICK_MS = 15_000;
/** After a batch that found nothing or failed, so that work which is due but cannot be had is not spun on. */
const REST_MS = 100;

export interface EmbeddedRunner {
  /** Starts nothing new, and waits for what is under way. */
  stop(): Promise<void>;
}

/** A second live batch keeps an event from waiting for the read of the one before it. */
function batchesAtOnce(work: Work): number {
  return work.kind === "sync" && !work.background ? 2 : 1;
}

/** Drives the run-once functions from inside this process. It keeps no queue: Postgres says what is due. */
export function startEmbeddedRunner(
  instance: Operations & { onWake(listener: Wake): () => void },
  { ticks = true } = {},
): EmbeddedRunner {
  const stopping = new AbortController();
  const underWay = new Map<Promise<void>, string>();
  const restingUntil = new Map<string, number>();
  let woken = new AbortController();
  const wake = (): void => woken.abort(null);

  function start(name: string, limit: number, batch: (onWaiting: () => void) => Promise<unknown>): void {
    const count = [...underWay.values()].filter((other) => other === name).length;
    if (count >= limit || stopping.signal.aborted) return;
    const onWaiting = (): void => {
      underWay.set(running, `${name} waiting`);
      wake();
    };
    const running: Promise<void> = batch(onWaiting)
      .catch((error: unknown) => instance.log.error({ error, work: name }, "batch failed"))
      .then((done) => {
        restingUntil.set(name, done ? 0 : performance.now() + REST_MS);
        underWay.delete(running);
        wake();
      });
    underWay.set(running, name);
  }

  /** Returns how long nothing more will be due. */
  async function startWhatIsDue(): Promise<number> {
    let idleMs = POLL_MS;
    for (const { work, waitMs } of await upcomingWork(instance)) {
      const name = nameOf(work);
      const wait = Math.max(waitMs, (restingUntil.get(name) ?? 0) - performance.now());
      if (wait > 0) idleMs = Math.min(idleMs, wait);
      else
        start(name, batchesAtOnce(work), (onWaiting) =>
          workOnce(instance, work, { signal: stopping.signal, onWaiting }),
        );
    }
    return idleMs;
  }

  async function loop(): Promise<void> {
    let nextTick = 0;
    while (!stopping.signal.aborted) {
      woken = new AbortController();
      if (ticks && performance.now() >= nextTick) {
        nextTick = performance.now() + TICK_MS;
        start("tick", 1, () => tick(instance));
      }
      const began = performance.now();
      const idleMs = await startWhatIsDue().catch((error: unknown) => {
        instance.log.error({ error }, "cannot look for work");
        return POLL_MS;
      });
      // However often it is woken, looking for work takes a small share of the time while there is work to do.
      const breathMs = underWay.size > 0 ? Math.min(idleMs, 4 * (performance.now() - began)) : 0;
      await Promise.all([sleep(breathMs), sleep(idleMs, undefined, { signal: woken.signal }).catch(() => {})]);
    }
  }

  const unsubscribe = instance.onWake(async () => wake());
  const looping = loop();
  return {
    async stop() {
      unsubscribe();
      stopping.abort();
      wake();
      await looping;
      await Promise.all(underWay.keys());
    },
  };
}
