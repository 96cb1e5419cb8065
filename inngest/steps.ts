import { setTimeout as sleep } from "node:timers/promises";
import { nameOf, type Work } from "../lib/core/work.ts";
import { claimableWork, consumersWithWaitingTasks } from "../lib/operations/health/upcoming.ts";
import { tick } from "../lib/runner/tick.ts";
import { workOnce } from "../lib/runner/work-once.ts";
import type { InngestLink } from "./client.ts";
import { type DueEvent, dueAfterMiss, dueNow, eventFor } from "./events.ts";

/** Far below Inngest's 1,000 steps. A longer backlog goes on in a new run. */
const STEPS_PER_RUN = 50;
/** A first batch this large, with more behind it, calls for a second run beside this one. */
const BACKLOG = 50;
const RELIEF_LOOK_MS = 250;

async function send(link: InngestLink, events: DueEvent[]): Promise<void> {
  if (events.length > 0) await link.client.send(events);
}

/**
 * A batch that is waiting for its last slow task or read leaves its other slots empty. So it watches, at the cost of a query
 * and no execution, and calls another run once there is both a free slot and work for it.
 */
async function callForRelief(link: InngestLink, work: Work, signal: AbortSignal): Promise<void> {
  while (
    !(await claimableWork(link.instance)).some((next) => nameOf(next.work) === nameOf(work) && next.waitMs === 0)
  ) {
    await sleep(RELIEF_LOOK_MS, undefined, { signal });
  }
  if (!signal.aborted) await send(link, [dueNow(work)]);
}

/**
 * One step: a batch, and then word of whatever it made due. Reading Stripe and committing stay within it, because a
 * finished step is memoised, and a retry would commit its stale read.
 */
export async function batch(
  link: InngestLink,
  data: DueEvent["data"],
  inngestRunId: string,
  number: number,
): Promise<{ count: number; more: boolean }> {
  const { work, at = 0, helper, misses = 0 } = data;
  const queue = nameOf(work);
  const ended = new AbortController();
  // If the call fails, the slots are only filled later, by this run's next batch.
  const onWaiting = (): void => void callForRelief(link, work, ended.signal).catch(() => {});
  const count = await workOnce(link.instance, work, { inngestRunId, onWaiting }).finally(() => ended.abort());
  const upcoming = await claimableWork(link.instance);
  const own = upcoming.find((next) => nameOf(next.work) === queue);
  const events: DueEvent[] = upcoming
    .filter((next) => next !== own)
    .map((next) => ({ id: `${nameOf(next.work)} since ${next.dueAt}`, ...eventFor(next) }));
  const isDue = own?.waitMs === 0 && count > 0;
  const more = isDue && number < STEPS_PER_RUN;
  // Always later than the event that woke this run, whose id Inngest has seen.
  if (own && own.waitMs > 0) events.push(eventFor(own, at + 1));
  if (own?.waitMs === 0 && count === 0) {
    events.push(dueAfterMiss(work, Math.max(Date.now() + 1000, at + 1), number === 1 ? misses : 0));
  }
  if (isDue && (!more || (number === 1 && count >= BACKLOG && !helper))) {
    events.push({
      ...dueNow(work),
      id: `${queue} after ${inngestRunId} ${number}`,
      data: { work, queue, helper: more },
    });
  }
  await send(link, events);
  return { count, more };
}

/** Tells Inngest of all that is due or will be. */
export async function announceUpcoming(link: InngestLink): Promise<void> {
  const { instance } = link;
  const events = (await claimableWork(instance)).map((next) => eventFor(next));
  // A client serves no handler, so none is among its claimable work.
  const others = instance.role === "client" ? await consumersWithWaitingTasks(instance.db) : [];
  await send(link, [...events, ...others.map((consumer) => dueNow({ kind: "tasks", consumer }))]);
}

export async function heartbeat(link: InngestLink): Promise<void> {
  await tick(link.instance);
  await announceUpcoming(link);
}
