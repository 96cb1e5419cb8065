import type { Consumer } from "../consumers/consumer.ts";
import type { Pipeline } from "../pipeline.ts";

/** A destination that fails this often in a row counts as down, and backs off as a whole. */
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
