import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { FieldDifference, FindingCause, FindingKind } from "../records/finding.ts";

/** A disagreement that has been confirmed. */
export interface Disagreement {
  key: string;
  kind: FindingKind;
  customerId: string | null;
  differences: FieldDifference[];
  cause?: FindingCause;
}

/** Whether the ignored finding `f` holds every one of these differences. */
function covers(differences: Sql): Sql {
  return sql`NOT EXISTS (SELECT jsonb_array_elements(${differences}) EXCEPT SELECT jsonb_array_elements(f.differences))`;
}

/**
 * `rows` selects key, id, type, customer_id, kind, differences and cause. One that is known keeps its row and its state.
 * An ignored one stands for the differences that were ignored, so any other ends it and opens a new finding.
 */
export async function recordSelected(db: Queryable, runId: string, check: string, rows: Sql): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.findings f SET closed_at = now()
    FROM (${rows}) seen (key, id, type, customer_id, kind, differences, cause)
    WHERE (f.check_name, f.object_key, f.kind) = (${check}, seen.key, seen.kind::text) AND closed_at IS NULL AND state = 'ignored'
      AND NOT ${covers(sql`seen.differences`)}`;
  await db.$executeRaw`
    INSERT INTO hookledger.findings AS f (check_name, object_key, object_id, object_type, customer_id, kind, differences, cause, run_ids)
    SELECT ${check}, seen.*, ARRAY[${runId}]::text[] FROM (${rows}) seen ORDER BY 2
    ON CONFLICT (check_name, object_key, kind) WHERE closed_at IS NULL
    DO UPDATE SET differences = CASE f.state WHEN 'ignored' THEN f.differences ELSE excluded.differences END,
      changed_at = CASE WHEN f.state = 'open' AND f.differences <> excluded.differences THEN now() ELSE f.changed_at END,
      cause = excluded.cause, last_seen_at = now(), run_ids = array_remove(f.run_ids, ${runId}) || excluded.run_ids`;
}

/** Those of these objects that a scan must not repair, because a person has ignored how the mirror differs. */
export async function ignoredAmong(db: Queryable, keys: string[]): Promise<Set<string>> {
  const where = { check: "mirror", objectKey: { in: keys }, state: "ignored", closedAt: null };
  return new Set((await db.finding.findMany({ where, select: { objectKey: true } })).map(({ objectKey }) => objectKey));
}

export async function recordFindings(
  db: Queryable,
  runId: string,
  check: string,
  disagreements: Disagreement[],
): Promise<void> {
  if (disagreements.length === 0) return;
  const rows = disagreements.map((difference) => ({ ...difference, ...refOf(difference.key) }));
  await recordSelected(
    db,
    runId,
    check,
    sql`
      SELECT * FROM jsonb_to_recordset(${json(rows)}::jsonb)
        AS (key text, id text, type text, "customerId" text, kind text, differences jsonb, cause text)`,
  );
}

/** Closes the lasting findings `f` that `which` holds for. One that was ignored is repaired too, and the audit log keeps the reason. */
export async function closeFindings(db: Queryable, check: string, resolution: string, which: Sql): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.findings f
    SET closed_at = now(), state = 'repaired',
      resolution = ${resolution} || CASE state WHEN 'ignored' THEN ', after this had been ignored' ELSE '' END
    WHERE check_name = ${check} AND closed_at IS NULL AND ${which}`;
}

/** Any read that the mirror has accepted since ends the disagreement, whoever asked for it. */
export function closeMirrorFindings(db: Queryable): Promise<void> {
  const wasRead = sql`(SELECT checked_at FROM hookledger.fences WHERE key = f.object_key) >= last_seen_at`;
  return closeFindings(db, "mirror", "The mirror was brought up to date", wasRead);
}

/** Nothing would ever look again at the findings of a check that was removed or renamed. */
export async function closeOrphanedFindings(db: Queryable, checks: string[], unseenSince: Date): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.findings
    SET closed_at = now(), state = 'ignored', resolution = coalesce(resolution, 'Its check has left the configuration')
    WHERE closed_at IS NULL AND check_name <> ALL(${checks}::text[]) AND last_seen_at < ${unseenSince}`;
}
