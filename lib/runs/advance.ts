import { randomUUID } from "node:crypto";
import type { Core } from "../core/core.ts";
import type { Run as Row } from "../core/db/generated/client.ts";
import { json } from "../core/db/json.ts";
import { isHookledgerError, messageOf } from "../core/errors.ts";
import { backoffSeconds } from "../core/pacing/backoff.ts";
import { withHeartbeat } from "../core/pacing/heartbeat.ts";
import type { BatchOptions } from "../core/work.ts";
import { confirmHolds } from "../pipeline/deployment/holds.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import { shouldWait } from "../stripe/read-errors.ts";
import { type Batch, openBatch, type Step } from "./engine/batch.ts";
import { readsLeft, secondsToNewShare } from "./engine/budget.ts";
import type { RunContext } from "./records/context.ts";
import { type Run, type RunState, runOf } from "./records/run.ts";
import { stepsOf } from "./steps.ts";

/** How a batch leaves its run. */
interface BatchResult {
  state: RunState;
  waitSeconds?: number;
  obstacle?: string;
  failures?: number;
}

export const NEEDS_WORKER = "The rest of this run needs your code, so it is waiting for a worker.";

const LONGEST_BUDGET_WAIT_SECONDS = 6 * 3600;
const LONGEST_RETRY_SECONDS = 300;

/** Leases the run that has been due longest. One whose process died is due again when its lease ends. */
async function leaseDueRun({ db, settings }: Pipeline, only?: string): Promise<Row | null> {
  const lease = randomUUID();
  const [leased] = await db.$queryRaw<{ id: string }[]>`
    UPDATE hookledger.runs
    SET lease = ${lease}, due_at = now() + ${settings.work.leaseSeconds}::float8 * interval '1 second'
    WHERE id = (
      SELECT id FROM hookledger.runs WHERE state = 'running' AND due_at <= now() AND id = coalesce(${only ?? null}, id)
      ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    RETURNING id`;
  return leased ? db.run.findFirst({ where: { id: leased.id, lease } }) : null;
}

function outOfReads(core: Core): BatchResult {
  return {
    state: "running",
    waitSeconds: Math.min(LONGEST_BUDGET_WAIT_SECONDS, secondsToNewShare(core)),
    obstacle: "Not complete yet: it has spent its share of the read budget, and will continue when more is available.",
  };
}

async function walk(batch: Batch, steps: Step[]): Promise<BatchResult> {
  for (let step = steps[batch.step]; step; step = steps[batch.step]) {
    if (!batch.mayGoOn()) return batch.readsLeft() > 0 ? { state: "running" } : outOfReads(batch.pipeline);
    const outcome = await step.advance(batch as Batch<never, never>);
    if (outcome === "done") Object.assign(batch, { step: batch.step + 1, cursor: {}, fraction: 0 });
    await batch.save();
    if (typeof outcome === "object") return { state: "running", ...outcome };
  }
  return { state: batch.run.gaps.length > 0 ? "incomplete" : "completed" };
}

function afterFailure({ settings, log, role }: Pipeline, row: Row, error: unknown): BatchResult {
  if (role === "client" && isHookledgerError(error, "other_handlers", "unknown_check"))
    return { state: "running", obstacle: NEEDS_WORKER, waitSeconds: 1 };
  const obstacle = messageOf(error);
  if (shouldWait(error) || isHookledgerError(error, "lease_lost"))
    return { state: "running", obstacle, waitSeconds: 1 };
  const failures = row.failures + 1;
  log.error({ error, run: row.id, failures }, "run's batch failed");
  if (failures >= settings.work.maxAttempts) return { state: "failed", obstacle, failures };
  const waitSeconds = backoffSeconds(settings.work.retrySeconds, failures, LONGEST_RETRY_SECONDS);
  return { state: "running", obstacle, failures, waitSeconds };
}

/** What a batch had under way when its run was cancelled has happened, and counts. A replay's cancellation does its own counting. */
async function countIfCancelled({ db }: Core, { id, lease }: Row, { kind, counts, report }: Run): Promise<void> {
  if (kind === "replay") return;
  await db.$executeRaw`
    UPDATE hookledger.runs SET counts = ${json(counts)}::jsonb, report = report || ${json({ types: report.types })}::jsonb
    WHERE id = ${id} AND lease = ${lease} AND state = 'cancelled'`;
}

async function releaseIfStillLeased(core: Core, row: Row, { reader, run }: Batch, result: BatchResult): Promise<void> {
  const { state, waitSeconds = 0, obstacle = null, failures = null } = result;
  const finishedAt = state === "running" ? null : core.now();
  await core.db.run.updateMany({ where: { id: row.id }, data: { reads: { increment: reader.reads } } });
  const released = await core.db.$executeRaw`
    UPDATE hookledger.runs
    SET state = ${state}, finished_at = ${finishedAt}, claim = CASE WHEN ${state === "running"} THEN claim END, lease = NULL,
      obstacle = ${obstacle}, failures = coalesce(${failures}, failures), due_at = now() + ${waitSeconds}::float8 * interval '1 second'
    WHERE id = ${row.id} AND lease = ${row.lease} AND state = 'running'`;
  if (released === 0) await countIfCancelled(core, row, run);
}

function renewIfStillLeased({ db, settings }: Pipeline, { id, lease }: Row): Promise<unknown> {
  return db.$executeRaw`
    UPDATE hookledger.runs SET due_at = now() + ${settings.work.leaseSeconds}::float8 * interval '1 second'
    WHERE id = ${id} AND lease = ${lease}`;
}

/** Works on one due run, or `only` that one, for some seconds at most. Returns how many it worked on. */
export async function advanceRun(pipeline: RunContext, { signal }: BatchOptions = {}, only?: string): Promise<number> {
  const { installation, everything: hold, stripeWaitMs } = await confirmHolds(pipeline);
  const row = hold || stripeWaitMs > 0 ? null : await leaseDueRun(pipeline, only);
  if (!row) return 0;
  const run = runOf(row);
  const steps = stepsOf(run);
  const allowance = run.schedule ? await readsLeft(pipeline, run.schedule) : Infinity;
  const batch = openBatch(pipeline, { row, steps, installation, allowance, signal });
  const result = await withHeartbeat(
    pipeline.settings.work.leaseSeconds,
    () => renewIfStillLeased(pipeline, row),
    () => walk(batch, steps),
  ).catch(async (error: unknown) =>
    afterFailure(pipeline, (await pipeline.db.run.findUnique({ where: { id: row.id } })) ?? row, error),
  );
  await releaseIfStillLeased(pipeline, row, batch, result);
  return 1;
}
