import { sql } from "../../core/db/sql.ts";
import { countUnserved, readCoverage } from "../../pipeline/deployment/workers.ts";
import type { Batch, Outcome, Step } from "./batch.ts";

/** The syncs and tasks that carry a run's id. */
interface Queued {
  /** Due or under way. */
  waiting: number;
  running: number;
  retrying: number;
  /** Dead, or held since a restore. */
  stopped: number;
  /** Changes when the queues that they wait in move, as they do while another run's work is ahead. */
  heads: string;
}

export interface WaitCursor {
  /** Unix milliseconds. */
  waitingSince: number;
  /** How things stood at the last look, and for how long they have. Time in which the run was held does not count. */
  snapshot: string;
  stillSeconds: number;
  most: number;
}

const SHORTEST_WAIT_SECONDS = 0.2;
const LONGEST_WAIT_SECONDS = 10;

export async function queuedBy({ pipeline, run }: Batch): Promise<Queued> {
  const [queued] = await pipeline.db.$queryRaw<[Queued]>`
    WITH work AS (
      SELECT NULL AS consumer, CASE WHEN due_at IS NULL THEN 'dead' WHEN attempts > 0 THEN 'retrying' ELSE 'pending' END AS state
      FROM hookledger.syncs WHERE run_id = ${run.id}
      UNION ALL
      SELECT consumer, state FROM hookledger.tasks
      WHERE run_id = ${run.id} AND state IN ('pending', 'running', 'retrying', 'held', 'dead')
    ), heads AS (
      SELECT CASE WHEN w.consumer IS NULL THEN (SELECT min(due_at) FROM hookledger.syncs WHERE background) ELSE (
        SELECT min(due_at) FROM hookledger.tasks WHERE consumer = w.consumer AND background AND state = 'pending'
      ) END AS head
      FROM (SELECT DISTINCT consumer FROM work WHERE state = 'pending') w
      WHERE (SELECT retry_at FROM hookledger.consumers WHERE name = w.consumer) IS NULL
    )
    SELECT count(*) FILTER (WHERE state IN ('pending', 'running'))::int AS waiting,
      count(*) FILTER (WHERE state = 'running')::int AS running,
      count(*) FILTER (WHERE state = 'retrying')::int AS retrying,
      count(*) FILTER (WHERE state IN ('dead', 'held'))::int AS stopped,
      ARRAY(SELECT head FROM heads ORDER BY head)::text AS heads
    FROM work`;
  return queued;
}

/** Looks again later, and less often the longer it has waited. Says whether the work has stood still for two leases. */
export function waitFor(
  { pipeline, cursor }: Batch<WaitCursor>,
  queued: Queued,
): { waitSeconds: number; isStuck: boolean } {
  cursor.waitingSince ??= Date.now();
  const waitedSeconds = (Date.now() - cursor.waitingSince) / 1000;
  const waitSeconds = Math.min(LONGEST_WAIT_SECONDS, Math.max(SHORTEST_WAIT_SECONDS, waitedSeconds / 8));
  const snapshot = `${queued.waiting + queued.retrying} ${queued.heads}`;
  const stillSeconds = snapshot === cursor.snapshot && queued.running === 0 ? (cursor.stillSeconds ?? 0) : 0;
  Object.assign(cursor, { snapshot, stillSeconds: stillSeconds + waitSeconds });
  return { waitSeconds, isStuck: stillSeconds > 2 * pipeline.settings.work.leaseSeconds };
}

async function unservedOf({ pipeline: { db }, run }: Batch): Promise<number> {
  let count = 0;
  for (const consumer of await readCoverage(db)) count += await countUnserved(db, consumer, sql`run_id = ${run.id}`);
  return count;
}

async function settle(batch: Batch<WaitCursor>): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  const queued = await queuedBy(batch);
  const { waiting, retrying, stopped } = queued;
  const left = waiting + retrying;
  cursor.most = Math.max(cursor.most ?? 1, left);
  batch.fraction = 1 - left / cursor.most;
  const { waitSeconds, isStuck } = waitFor(batch, queued);
  const unserved = left > 0 ? await unservedOf(batch) : 0;
  if (left > unserved && !isStuck) return { waitSeconds };
  if (unserved > 0)
    batch.gap(`Tasks that wait for a worker: ${unserved}. They run when one with their handler starts.`);

  if (retrying > 0) batch.gap(`Reads and tasks that failed, and are still being retried: ${retrying}. See Failures.`);
  if (waiting > unserved)
    batch.gap(`Reads and tasks that are still queued: ${waiting - unserved}. \`hookledger status\` says why.`);
  if (stopped > 0) batch.gap(`Reads and tasks that are dead or held: ${stopped}. See Failures.`);
  run.counts.tasksDone = await pipeline.db.task.count({ where: { runId: run.id, state: "done" } });
  if (left + stopped > 0) run.counts.unfinished = left + stopped;
  return "done";
}

/** Waits for the work that the run has queued. What stands still goes on without it, and leaves it incomplete. */
export const SETTLE: Step = { activity: "Waiting for syncs and tasks", weight: 4, advance: settle };

/** Gives what Stripe has just done the time to arrive by itself. Null once the cursor has waited. */
export function waitForFlights({ pipeline, cursor }: Batch<{ waited: boolean }>): Outcome | null {
  if (cursor.waited) return null;
  cursor.waited = true;
  return { waitSeconds: pipeline.settings.work.inFlightSeconds };
}
