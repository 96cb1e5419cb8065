import type { Consumer } from "../consumers/consumer.ts";
import type { Pipeline } from "../pipeline.ts";

/** The errors of a request that the destination neither took nor rejected. */
export const UNANSWERED = ["destination_down", "timed_out"];

/** For this long, an event that is not answered holds back the later ones of its object. */
export const KEEP_ORDER_SECONDS = 30;

/** A destination that leaves this many events in a row unanswered counts as down, and backs off as a whole. */
export const DOWN_AFTER_FAILURES = 3;

/** As long as Stripe would have retried. */
export const FORWARD_FOR_SECONDS = 3 * 86_400;

export function maxAttemptsOf({ settings }: Pipeline, consumer: Consumer): number {
  return ("attempts" in consumer ? consumer.attempts : undefined) ?? settings.work.maxAttempts;
}

/** Longer than the time limit, so that only a worker that has stopped loses its lease. */
export function leaseSecondsOf({ settings }: Pipeline, consumer: Consumer): number {
  return consumer.timeoutSeconds + settings.work.leaseSeconds;
}
