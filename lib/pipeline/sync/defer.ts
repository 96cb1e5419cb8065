import { distinct } from "../../core/collections.ts";
import { transact } from "../../core/db/transact.ts";
import { codeOf, isHookledgerError, messageOf } from "../../core/errors.ts";
import { backoffSeconds } from "../../core/pacing/backoff.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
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

/** Gives up the leases of objects that were not refreshed, and says when each is tried again. */
export async function defer(pipeline: Pipeline, deferred: readonly Deferral[], inngestRunId?: string): Promise<void> {
  if (deferred.length === 0) return;
  const settled = await transact(pipeline.db, async (tx) => {
    const ours = await releaseLeasesStillHeld(
      tx,
      deferred.map(({ object }) => object),
    );
    const failed = deferred.filter(({ object, error }) => error !== undefined && ours.has(object.key));
    const retries = failed.flatMap(({ object, error }) => {
      const jitter = 0.5 + Math.random();
      return object.requests.map((request) => retryOf(pipeline, request, error, jitter));
    });
    if (retries.length === 0) return [];
    await postponeSyncs(tx, retries, { release: pipeline.release, inngestRunId });
    await forwardUnread(tx, failed);
    return settleEvents(tx, distinct(retries.map(({ eventId }) => eventId)), inngestRunId);
  });
  logSettled(pipeline.log, settled);
}
