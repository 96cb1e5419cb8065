import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, framesOf, stackOf } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";

export interface FailedAttempt {
  /** The name of the handler or destination. Undefined when it was Stripe that could not be read. */
  consumer?: string;
  objectId: string;
  eventId?: string;
  /** Counts from 1. */
  attempt: number;
  /** False when the work is now dead, and waits for a person. */
  willRetry: boolean;
}

export type OnError = (error: unknown, failure: FailedAttempt) => unknown;

/** Time for an error tracker to send its report before a serverless host freezes the process. */
const WAIT_MS = 2000;

/** An erasure cannot reach a log, so a message that may name an erased person is kept out of it. */
function described(error: unknown, isErased: boolean): object {
  const code = codeOf(error);
  return isErased ? { code, stack: framesOf(error) } : { code, error, stack: stackOf(error) };
}

/** Logs a failed attempt and tells `onError`, which can neither fail the work nor hold it up for long. */
export async function reportFailure(
  { log, onError }: { log: Log; onError?: OnError },
  error: unknown,
  failure: FailedAttempt,
  isErased = false,
): Promise<void> {
  log[failure.willRetry ? "warn" : "error"]({ ...failure, ...described(error, isErased) }, "attempt failed");
  if (!onError) return;
  try {
    await Promise.race([onError(error, failure), sleep(WAIT_MS, undefined, { ref: false })]);
  } catch (thrown) {
    log.error(described(thrown, isErased), "onError failed");
  }
}
