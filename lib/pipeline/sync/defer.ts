import { distinct } from "../../core/collections.ts";
import { json } from "../../core/db/json.ts";
import { transact } from "../../core/db/transact.ts";
import { codeOf, isHookledgerError, messageOf } from "../../core/errors.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import { backoffSeconds } from "../../core/pacing/backoff.ts";
import type { Runtime } from "../../instance/instance.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
import { releaseLeasesStillHeld } from "../mirror/fences.ts";
import type { Request, Setback } from "../mirror/refresh.ts";

interface Retry {
  id?: number;
  eventId?: string;
  attempts: number;
  /** Null when it is dead. */
  waitSeconds: number | null;
  /** For a wait that is nobody's fault: it grows with the time waited so far, up to this. */
  longestSeconds?: number;
  code?: string;
  message?: string;
}

function retryOf({ settings }: Runtime, { id, event, attempts = 0 }: Request, error: unknown, jitter: number): Retry {
  const sync = { id, eventId: event?.id, attempts };
  if (isHookledgerError(error, "overtaken")) return { ...sync, waitSeconds: 0.1 * jitter };
  const cause = { code: codeOf(error), message: messageOf(error) };
  if (shouldWait(error)) return { ...sync, ...cause, waitSeconds: jitter, longestSeconds: 30 };
  const isDead = attempts + 1 >= settings.HOOKLEDGER_MAX_ATTEMPTS;
  const waitSeconds = isDead ? null : backoffSeconds(settings.HOOKLEDGER_RETRY_SECONDS, attempts + 1);
  return { ...sync, ...cause, attempts: attempts + 1, waitSeconds };
}

/** Gives up the leases of visits that came to nothing, and says when each is tried again. */
export async function setBack(runtime: Runtime, setbacks: readonly Setback[], inngestRunId?: string): Promise<void> {
  if (setbacks.length === 0) return;
  const settled = await transact(runtime.db, async (tx) => {
    const ours = await releaseLeasesStillHeld(
      tx,
      setbacks.map(({ visit }) => visit),
    );
    const retries = setbacks
      .filter(({ visit, error }) => error !== undefined && ours.has(visit.key))
      .flatMap(({ visit, error }) => {
        const jitter = 0.5 + Math.random();
        return visit.requests.map((request) => retryOf(runtime, request, error, jitter));
      });
    if (retries.length === 0) return [];
    await tx.$executeRaw`
      WITH r AS (
        SELECT * FROM jsonb_to_recordset(${json(retries)}::jsonb) AS (id bigint, "eventId" text, attempts int,
          "waitSeconds" float8, "longestSeconds" float8, code text, message text)
      ), logged AS (
        INSERT INTO hookledger.attempts (event_id, outcome, error_code, message, release, inngest_run_id, started_at)
        SELECT "eventId", 'failed', code, message, ${runtime.project.release}, ${inngestRunId ?? null}, now()
        FROM r JOIN hookledger.syncs s USING (id)
        WHERE "eventId" IS NOT NULL AND r.attempts > s.attempts AND s.due_at <= now()
      )
      UPDATE hookledger.syncs s
      SET attempts = r.attempts, error_code = coalesce(code, error_code), error = coalesce(message, error),
        failed_at = CASE WHEN code IS NULL THEN failed_at ELSE now() END,
        due_at = now() + interval '1 second' * "waitSeconds"
          + least((now() - requested_at) / 2, interval '1 second' * coalesce("longestSeconds", 0))
      -- One that was not due only came along for the read, and keeps its own schedule.
      FROM r WHERE s.id = r.id AND s.due_at <= now()`;
    return settleEvents(tx, distinct(retries.map(({ eventId }) => eventId)), inngestRunId);
  });
  logSettled(runtime.log, settled);
}
