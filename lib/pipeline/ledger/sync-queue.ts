// Every statement that writes `syncs`. docs/architecture.md draws the states.

import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import type { Sql } from "../../core/db/sql.ts";
import { sql } from "../../core/db/sql.ts";
import { settleEvents } from "./settle.ts";
import type { Cause, RerunOptions } from "./sync-request.ts";

export interface NewSync {
  /** From `keyOf`, or an event's `objectKey`. */
  key: string;
  cause: Cause;
  background: boolean;
  eventId?: string | null;
  runId?: string | null;
  options?: RerunOptions | null;
  /** Lets a list find an object that the mirror lacks. */
  listedAt?: number | null;
}

/** Makes objects due. With event ids, call it last in a transaction. Wake the runner after the commit. */
export async function requestSyncs(tx: Queryable, requests: readonly NewSync[]): Promise<void> {
  if (requests.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO hookledger.syncs (object_key, cause, background, event_id, run_id, orders, listed_at)
    SELECT r.key, cause, background, "eventId", "runId", options,
      coalesce("listedAt", (SELECT listed_at FROM hookledger.objects o WHERE o.key = r.key))
    FROM jsonb_to_recordset(${json(requests)}::jsonb)
      AS r (key text, cause text, background boolean, "eventId" text, "runId" text, options jsonb, "listedAt" bigint)`;
  await settleEvents(tx, distinct(requests.map((request) => request.eventId)));
}

/** Makes due, in the background, those objects that were never read and are not about to be. */
export async function requestUnseen(tx: Queryable, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO hookledger.syncs (object_key, cause, background)
    SELECT wanted, 'related', true FROM unnest(${keys}::text[]) wanted
    WHERE (SELECT checked_at FROM hookledger.fences WHERE key = wanted) IS NULL
      AND (SELECT true FROM hookledger.syncs WHERE object_key = wanted LIMIT 1) IS NULL`;
}

/** Makes due any event that is unfinished with nothing left that would finish it. Returns how many there were. */
export function requestStranded(db: Queryable, runId: string | null = null): Promise<number> {
  return db.$executeRaw`
    INSERT INTO hookledger.syncs (object_key, cause, background, event_id, run_id)
    SELECT object_key, 'reconcile', true, id, ${runId} FROM hookledger.events e
    WHERE state IN ('pending', 'retrying')
      AND NOT EXISTS (SELECT FROM hookledger.syncs WHERE event_id = e.id)
      AND NOT EXISTS (
        SELECT FROM hookledger.task_events JOIN hookledger.tasks t ON t.id = task_id
        WHERE task_events.event_id = e.id AND t.state NOT IN ('done', 'dismissed')
      )`;
}

/** Makes due, for a backfill, the objects that the mirror lacks. `keys` selects one column of object keys. */
export async function requestUnmirrored(db: Queryable, runId: string, keys: Sql): Promise<void> {
  await db.$executeRaw`
    INSERT INTO hookledger.syncs (object_key, cause, background, run_id)
    SELECT DISTINCT wanted, 'backfill', true, ${runId} FROM (${keys}) named (wanted)
    WHERE wanted IS NOT NULL AND NOT EXISTS (SELECT FROM hookledger.objects WHERE key = wanted)`;
}

/** Part of the statement that records events. A select of these columns follows it. */
export const INSERT_EVENT_SYNCS = sql`
  INSERT INTO hookledger.syncs (object_key, created, listed_at, cause, background, event_id, run_id)`;

/** Deletes syncs that a read has answered. Returns the ids that were gone already. */
export async function answerSyncs(tx: Queryable, ids: number[]): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  const [{ gone }] = await tx.$queryRaw<[{ gone: number[] }]>`
    WITH answered AS (DELETE FROM hookledger.syncs WHERE id = ANY(${ids}::bigint[]) RETURNING id)
    SELECT ARRAY(SELECT unnest(${ids}::bigint[]) EXCEPT TABLE answered)::float8[] AS gone`;
  return new Set(gone);
}

export interface Retry {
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

/** Sets when each sync is tried again, or that it is dead, and logs the attempts that count. */
export async function postponeSyncs(
  tx: Queryable,
  retries: Retry[],
  { release, inngestRunId }: { release: string; inngestRunId?: string },
): Promise<void> {
  await tx.$executeRaw`
    WITH r AS (
      SELECT * FROM jsonb_to_recordset(${json(retries)}::jsonb) AS (id bigint, "eventId" text, attempts int,
        "waitSeconds" float8, "longestSeconds" float8, code text, message text)
    ), logged AS (
      INSERT INTO hookledger.attempts (event_id, outcome, error_code, message, release, inngest_run_id, started_at)
      SELECT "eventId", 'failed', code, message, ${release}, ${inngestRunId ?? null}, now()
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
}

/** Gives failing or dead syncs a fresh set of attempts, starting now. */
export function retrySyncs(tx: Queryable, ids: bigint[]): Promise<number> {
  return tx.$executeRaw`
    UPDATE hookledger.syncs SET attempts = 0, due_at = now(), error_code = NULL, error = NULL
    WHERE id = ANY(${ids}::bigint[])`;
}

export function dismissSyncs(tx: Queryable, ids: bigint[]): Promise<number> {
  return tx.$executeRaw`DELETE FROM hookledger.syncs WHERE id = ANY(${ids}::bigint[])`;
}

/** Ends events as ignored, with nothing read for them. */
export async function ignoreEvents(tx: Queryable, events: { id: string; reason: string }[]): Promise<void> {
  await tx.$executeRaw`
    WITH i AS (SELECT * FROM jsonb_to_recordset(${json(events)}::jsonb) AS (id text, reason text)),
      dropped AS (DELETE FROM hookledger.syncs USING i WHERE event_id = i.id)
    UPDATE hookledger.events e SET ignored_reason = reason FROM i WHERE e.id = i.id`;
}

/** Moves events, with their syncs, to the object `key` of the deployment's own account. */
export async function refileEvents(tx: Queryable, events: { id: string; key: string }[]): Promise<void> {
  await tx.$executeRaw`
    WITH m AS (SELECT * FROM jsonb_to_recordset(${json(events)}::jsonb) AS (id text, key text)),
      moved AS (UPDATE hookledger.syncs SET object_key = key FROM m WHERE event_id = m.id)
    UPDATE hookledger.events e SET account = '', object_key = key FROM m WHERE e.id = m.id`;
}

/** Deletes what a cancelled replay has queued. Returns the events that were waiting for it. */
export async function withdrawReplaySyncs(tx: Queryable, runId: string): Promise<string[]> {
  const syncs = await tx.$queryRaw<{ eventId: string | null }[]>`
    DELETE FROM hookledger.syncs WHERE run_id = ${runId} AND cause = 'replay' RETURNING event_id AS "eventId"`;
  return distinct(syncs.map(({ eventId }) => eventId));
}

/** Replaces the error messages that we did not write ourselves, which may quote these objects. */
export async function redactSyncErrors(tx: Queryable, keys: string[], text: string): Promise<void> {
  await tx.$executeRaw`UPDATE hookledger.syncs SET error = ${text} WHERE object_key = ANY(${keys}::text[]) AND error_code = 'error'`;
}

/** No back-off is this long: the clock was ahead when they were put off. */
export async function makeFutureSyncsDue(db: Queryable): Promise<void> {
  await db.$executeRaw`UPDATE hookledger.syncs SET due_at = now() WHERE due_at > now() + interval '2 hours'`;
}
