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

/** `rows` selects key, id, type, customer_id, kind, differences and cause. One that is known keeps its row and its state. */
export async function recordSelected(db: Queryable, runId: string, check: string, rows: Sql): Promise<void> {
  await db.$executeRaw`
    INSERT INTO hookledger.findings AS f (check_name, object_key, object_id, object_type, customer_id, kind, differences, cause, run_ids)
    SELECT ${check}, seen.*, ARRAY[${runId}]::text[] FROM (${rows}) seen ORDER BY 2
    ON CONFLICT (check_name, object_key, kind) WHERE closed_at IS NULL
    DO UPDATE SET differences = excluded.differences, cause = excluded.cause, last_seen_at = now(),
      run_ids = array_remove(f.run_ids, ${runId}) || excluded.run_ids`;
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

/** Closes the lasting findings `f` that `which` holds for. One that was ignored keeps that state, and its reason. */
export async function closeFindings(db: Queryable, check: string, resolution: string, which: Sql): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.findings f
    SET closed_at = now(), state = CASE state WHEN 'open' THEN 'repaired' ELSE state END, resolution = coalesce(resolution, ${resolution})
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
