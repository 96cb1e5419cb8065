import type { Consumer } from "../../instance/project.ts";
import type { Runtime } from "../../instance/instance.ts";

/** A destination that fails this often in a row counts as down, and backs off as a whole. */
export const DOWN_AFTER_FAILURES = 3;

/** As long as Stripe would have retried. */
export const FORWARD_FOR_SECONDS = 3 * 86_400;

export function maxAttemptsOf({ settings }: Runtime, consumer: Consumer): number {
  return ("attempts" in consumer ? consumer.attempts : undefined) ?? settings.HOOKLEDGER_MAX_ATTEMPTS;
}

/** Longer than the time limit, so that only a worker that has stopped loses its lease. */
export function leaseSecondsOf({ settings }: Runtime, consumer: Consumer): number {
  return consumer.timeoutSeconds + settings.HOOKLEDGER_LEASE_SECONDS;
}
