import type { Queryable } from "../../core/db/client.ts";
import type { Run as Row } from "../../core/db/generated/client.ts";
import { formatDuration } from "../../core/text/times.ts";
import { EVERYTHING_IS_PAUSED } from "../../pipeline/deployment/holds.ts";
import { awaitsActivation } from "../../pipeline/deployment/restored.ts";
import { type Counts, type Run, runOf } from "./run.ts";

/** A runner looks for due runs far more often than this. */
const OVERDUE_MS = 30_000;

/** What holds a run up from outside. It cannot note that itself, since it is not being worked on. */
async function holdOn(db: Queryable, { id, dueAt, obstacle }: Row): Promise<string | null> {
  const installation = await db.installation.findFirstOrThrow();
  if (installation.pausedAt) return EVERYTHING_IS_PAUSED;
  const [{ now, waiting }] = await db.$queryRaw<[{ now: Date; waiting: { name: string; paused: boolean }[] }]>`
    SELECT now(), coalesce(json_agg(json_build_object('name', name, 'paused', paused_at IS NOT NULL)), '[]') AS waiting
    FROM hookledger.consumers
    WHERE EXISTS (SELECT FROM hookledger.tasks WHERE run_id = ${id} AND state IN ('pending', 'retrying') AND consumer = name)`;
  const paused = waiting.find((consumer) => consumer.paused);
  if (paused) return `It waits for “${paused.name}”, which is paused.`;
  if (waiting.length > 0 && awaitsActivation(installation))
    return "Its tasks are held until this database is activated.";
  if (obstacle) return obstacle;
  if (installation.stripeRetryAt && installation.stripeRetryAt > now) return installation.stripeError;
  const overdueMs = now.getTime() - dueAt.getTime();
  if (overdueMs < OVERDUE_MS) return null;
  return `No runner has picked it up for ${formatDuration(overdueMs)}. Check that a worker is running.`;
}

/** Findings go on being repaired and ignored after the scan that found them. */
async function findingsOfScans(db: Queryable, scans: Row[]): Promise<Map<string, Counts>> {
  if (scans.length === 0) return new Map();
  const rows = await db.$queryRaw<(Counts & { id: string })[]>`
    SELECT run.id, found.* FROM unnest(${scans.map(({ id }) => id)}::text[]) run (id), LATERAL (
      SELECT count(*) FILTER (WHERE state = 'repaired')::int AS repaired,
        count(*) FILTER (WHERE state = 'open')::int AS open, count(*) FILTER (WHERE state = 'ignored')::int AS ignored
      FROM hookledger.findings WHERE run_ids @> ARRAY[run.id]
    ) found WHERE repaired + open + ignored > 0`;
  return new Map(rows.map(({ id, ...counts }) => [id, counts]));
}

/** Runs as people are shown them: with what has changed around them since they last saved. */
export async function presentRuns(db: Queryable, rows: Row[]): Promise<Run[]> {
  const scans = rows.filter(
    ({ kind, state, schedule }) => state !== "running" && (kind === "drift" || (kind === "reconcile" && !schedule)),
  );
  const findings = await findingsOfScans(db, scans);
  const runs: Run[] = [];
  for (const row of rows) {
    const run = runOf(row);
    const obstacle = run.state === "running" ? await holdOn(db, row) : run.obstacle;
    const counts = { ...run.counts, ...findings.get(run.id) };
    // A scan does not count what was ignored before it, and one that was cancelled has counted nothing.
    if (findings.has(run.id))
      counts.findings = Math.max(counts.findings ?? 0, (counts.open ?? 0) + (counts.repaired ?? 0));
    runs.push({ ...run, obstacle, counts });
  }
  return runs;
}

export async function presentRun(db: Queryable, row: Row): Promise<Run> {
  return (await presentRuns(db, [row]))[0] as Run;
}
