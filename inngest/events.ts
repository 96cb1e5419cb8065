import { nameOf, type Work } from "../lib/core/work.ts";
import type { Upcoming } from "../lib/operations/health/upcoming.ts";

/** Says only that some work is due, so it does no harm when it is lost, doubled or late. */
export interface DueEvent {
  name: string;
  /** Inngest drops an event whose id it has seen, which keeps many runs from each leaving a sleeper behind. */
  id?: string;
  data: {
    work: Work;
    /** Steps of one queue share a concurrency limit. */
    queue: string;
    /** Sleep until then, in Unix milliseconds. */
    at?: number;
    /** It was sent to share a backlog, and calls for no more help itself. */
    helper?: boolean;
    /** How many runs in a row found this work due and could claim none of it. */
    misses?: number;
  };
}

export function eventName(kind: Work["kind"]): string {
  return `hookledger/${kind}.due`;
}

export function dueNow(work: Work): DueEvent {
  return { name: eventName(work.kind), data: { work, queue: nameOf(work) } };
}

const LONGEST_STEP_MS = 16_000;

/** Rounded up to a whole step, so that runs which ask for nearly the same time share one event. */
export function dueLater(work: Work, time: number, stepMs = 1000): DueEvent {
  const { name, data } = dueNow(work);
  const at = Math.ceil(time / stepMs) * stepMs;
  return { name, id: `${data.queue} at ${at}`, data: { ...data, at } };
}

/** For work that is due and cannot be had. The step doubles with each miss. */
export function dueAfterMiss(work: Work, time: number, misses: number): DueEvent {
  const event = dueLater(work, time, Math.min(1000 * 2 ** misses, LONGEST_STEP_MS));
  return { ...event, data: { ...event.data, misses: misses + 1 } };
}

export function eventFor({ work, waitMs, isFull }: Upcoming, notBefore = 0): DueEvent {
  if (waitMs === 0) return dueNow(work);
  return dueLater(work, Math.max(Date.now() + waitMs, notBefore), isFull ? LONGEST_STEP_MS : undefined);
}
