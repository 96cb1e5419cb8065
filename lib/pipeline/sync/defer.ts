import { distinct } from "../../core/collections.ts";
import { transact } from "../../core/db/transact.ts";
import { codeOf, isHookledgerError, messageOf } from "../../core/errors.ts";
import { backoffSeconds } from "../../core/pacing/backoff.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
import { reportFailure } from "../ledger/report.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import type { Retry } from "../ledger/sync-queue.ts";
import { postponeSyncs } from "../ledger/sync-queue.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import { releaseLeasesStillHeld } from "../mirror/fences.ts";
import type { Deferral } from "../mirror/refresh.ts";
import type { Pipeline } from "../pipeline.ts";
import { forwardUnread } from "./unreadable.ts";

function retryOf(
  { settings }: Pipeline,
  { id, event, attempts = 0 }: SyncRequest,
  error: unknown,
  jitter: number,
): Retry {
  const sync = { id, eventId: event?.id, attempts };
  if (isHookledgerError(error, "overtaken")) return { ...sync, waitSeconds: 0.1 * jitter };
  const cause = { code: codeOf(error), message: messageOf(error) };
  if (shouldWait(error)) return { ...sync, ...cause, waitSeconds: jitter, longestSeconds: 30 };
  const isDead = attempts + 1 >= settings.work.maxAttempts;
  const waitSeconds = isDead ? null : backoffSeconds(settings.work.retrySeconds, attempts + 1);
  return { ...sync, ...cause, attempts: attempts + 1, waitSeconds };
}

/** An outage uses up no attempt, and has an alert of its own. */
async function reportIfCounted(pipeline: Pipeline, { object, error }: Deferral): Promise<void> {
  const [oldest] = object.requests;
  const retry = oldest && retryOf(pipeline, oldest, error, 1);
  if (!retry || retry.attempts === (oldest.attempts ?? 0)) return;
  const { eventId, attempts: attempt, waitSeconds } = retry;
  await reportFailure(pipeline, error, { objectId: object.ref.id, eventId, attempt, willRetry: waitSeconds !== null });
}

/** Gives up the leases of objects that were not refreshed, and says when each is tried again. */
export async function defer(pipeline: Pipeline, deferred: readonly Deferral[], inngestRunId?: string): Promise<void> {
  if (deferred.length === 0) return;
  const { settled, failures } = await transact(pipeline.db, async (tx) => {
    const ours = await releaseLeasesStillHeld(
      tx,
      deferred.map(({ object }) => object),
    );
    const failed = deferred.filter(({ object, error }) => error !== undefined && ours.has(object.key));
    const retries = failed.flatMap(({ object, error }) => {
      const jitter = 0.5 + Math.random();
      return object.requests.map((request) => retryOf(pipeline, request, error, jitter));
    });
    if (retries.length === 0) return { settled: [], failures: [] };
    await postponeSyncs(tx, retries, { release: pipeline.release, inngestRunId });
    await forwardUnread(tx, failed);
    const settled = await settleEvents(tx, distinct(retries.map(({ eventId }) => eventId)), inngestRunId);
    return { settled, failures: failed };
  });
  logSettled(pipeline.log, settled);
  await Promise.all(failures.map((failure) => reportIfCounted(pipeline, failure)));
}
