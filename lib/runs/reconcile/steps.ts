import type { Queryable } from "../../core/db/client.ts";
import { transact, transactAndRollBack } from "../../core/db/transact.ts";
import { BACKGROUND_SYNC } from "../../core/work.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import { requestOwed } from "../../pipeline/ledger/owed.ts";
import { recordEvents } from "../../pipeline/ledger/record.ts";
import { requestStranded } from "../../pipeline/ledger/sync-queue.ts";
import { mirrorSteps, SUM_UP } from "../drift/steps.ts";
import type { Batch, Outcome, Step } from "../engine/batch.ts";
import { SETTLE } from "../engine/settle.ts";
import type { Run } from "../records/run.ts";
import { findMissedEvents, isBeyondRetention } from "../scan/find-missed.ts";
import { sendToBackOfLine } from "./scheduled.ts";

async function takeIn(batch: Batch, missed: Envelope[]): Promise<void> {
  const { pipeline, run } = batch;
  if (run.dryRun) return batch.count({ missed: missed.length });
  const isNew = await transact(pipeline.db, async (tx) => {
    await batch.save(tx);
    return recordEvents(
      tx,
      missed.map((envelope) => ({ envelope, secret: null, runId: run.id })),
    );
  });
  const recovered = isNew.filter(Boolean).length;
  batch.count({ missed: recovered, recovered });
  await pipeline.wake(BACKGROUND_SYNC);
}

async function begin(batch: Batch): Promise<Outcome> {
  const { pipeline, run } = batch;
  if (isBeyondRetention(run)) {
    batch.gap(
      `Stripe keeps events for 30 days, and this window begins before that. Older events cannot be recovered, so their event handlers do not run. Objects are compared instead${run.schedule ? ", by the daily drift scan" : ""}.`,
    );
  }
  const { accounts } = run.request;
  if (run.schedule === "connected-events" && Array.isArray(accounts)) await sendToBackOfLine(pipeline, accounts);
  const resume = async (tx: Queryable): Promise<number> =>
    (await requestOwed(tx, run.id)) + (await requestStranded(tx, run.id));
  const resumed = await (run.dryRun ? transactAndRollBack : transact)(pipeline.db, resume);
  batch.count({ resumed, ...(!run.dryRun && { recovered: 0 }) });
  if (resumed > 0) await pipeline.wake(BACKGROUND_SYNC);
  return "done";
}

export function reconcileSteps(run: Run): Step[] {
  const steps = [{ activity: "Looking for unfinished events", advance: begin }, ...findMissedEvents(takeIn)];
  // A handler that fails has alerts of its own, and must not hold up the next scheduled pass.
  if (run.schedule) return steps;
  return [...steps, SETTLE, ...(isBeyondRetention(run) ? [...mirrorSteps(), SUM_UP] : [])];
}
