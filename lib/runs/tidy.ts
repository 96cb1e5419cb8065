import { PREVIEW_HOURS } from "./confirm.ts";
import { closeFinishedPurchases } from "./drift/built-in.ts";
import { closeMirrorFindings, closeOrphanedFindings } from "./drift/record-findings.ts";
import type { RunContext } from "./records/context.ts";
import { BUILT_IN_CHECKS } from "./records/finding.ts";

const ITEMS_AT_ONCE = 200_000;
const DAY_MS = 86_400_000;

/** Closes findings that a later read has settled, and deletes what finished runs no longer need. */
export async function tidyRuns(pipeline: RunContext): Promise<void> {
  const { db } = pipeline;
  const now = pipeline.now().getTime();
  await closeMirrorFindings(db);
  await closeFinishedPurchases(db);
  const checks = [...BUILT_IN_CHECKS, ...pipeline.checks.map(({ name }) => name)];
  // Not at once: in a rolling deploy, this process may be the one that does not have a new check yet.
  await closeOrphanedFindings(db, checks, new Date(now - 2 * DAY_MS));
  await db.$executeRaw`
    WITH RECURSIVE owners (id) AS (
      SELECT min(run_id) FROM hookledger.run_items
      UNION ALL
      SELECT (SELECT min(run_id) FROM hookledger.run_items WHERE run_id > id) FROM owners WHERE id IS NOT NULL
    ), over AS (
      SELECT id FROM owners JOIN hookledger.runs r USING (id)
      WHERE state <> 'running' AND coalesce(
        (SELECT state <> 'running' FROM hookledger.runs WHERE preview_id = r.id),
        kind <> 'replay' OR started_at < ${new Date(now - (PREVIEW_HOURS + 1) * 3_600_000)}
      )
    )
    DELETE FROM hookledger.run_items WHERE ctid = ANY(ARRAY(
      SELECT ctid FROM hookledger.run_items WHERE run_id = ANY(ARRAY(SELECT id FROM over)) LIMIT ${ITEMS_AT_ONCE}
    ))`;
  // A hundred passes a day that found nothing would bury the runs that matter. The newest of each schedule stays.
  await db.$executeRaw`
    DELETE FROM hookledger.runs r
    WHERE schedule IS NOT NULL AND kind = 'reconcile' AND state = 'completed' AND started_at < ${new Date(now - DAY_MS)}
      AND coalesce(counts ->> 'missed', '0') = '0'
      AND EXISTS (SELECT FROM hookledger.runs WHERE schedule = r.schedule AND id > r.id AND state = 'completed')`;
}
