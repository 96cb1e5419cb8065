import type { Batch, Outcome, Step } from "../engine/batch.ts";
import { SETTLE } from "../engine/settle.ts";
import type { Run } from "../records/run.ts";
import { scanObjects } from "../scan/scan-objects.ts";
import { runBuiltInChecks } from "./built-in.ts";
import { checkTable } from "./check-table.ts";
import { confirmSuspects, lookForTheirEvents } from "./confirm.ts";
import { narrowToWhatCanChange } from "./daily.ts";
import { closeMirrorFindings } from "./record-findings.ts";
import { repairMirror, requestRepairs, sumUpRepairs } from "./repair.ts";
import { comparePage, retrieveUnlisted } from "./suspect.ts";

async function closeRepaired({ pipeline }: Batch): Promise<Outcome> {
  await closeMirrorFindings(pipeline.db);
  return "done";
}

async function sumUp({ pipeline, run }: Batch): Promise<Outcome> {
  const [counts] = await pipeline.db.$queryRaw<[object]>`
    SELECT count(*)::int AS findings, count(*) FILTER (WHERE state = 'repaired')::int AS repaired,
      count(*) FILTER (WHERE state = 'open')::int AS open
    FROM hookledger.findings WHERE run_ids @> ARRAY[${run.id}]::text[] AND state <> 'ignored'`;
  Object.assign(run.counts, counts);
  return "done";
}

const CLOSE_REPAIRED: Step = { activity: "Closing what was repaired", advance: closeRepaired };
export const SUM_UP: Step = { activity: "Counting findings", advance: sumUp };

/** Compares Stripe with the mirror and, unless it is a dry run, repairs the mirror. */
export function mirrorSteps(): Step[] {
  return [
    ...scanObjects({
      activity: "Comparing Stripe's objects with the mirror",
      narrow: narrowToWhatCanChange,
      take: comparePage,
    }),
    { activity: "Retrieving what no list showed", weight: 2, advance: retrieveUnlisted },
    { activity: "Waiting for changes in flight", advance: lookForTheirEvents },
    { activity: "Confirming differences", weight: 2, advance: confirmSuspects },
    { activity: "Repairing the mirror", advance: repairMirror },
    SETTLE,
    CLOSE_REPAIRED,
  ];
}

function checkSteps({ request: { checks } }: Run): Step[] {
  return checks
    ? [{ activity: "Checking fulfilments and access", advance: runBuiltInChecks }, ...checks.map(checkTable)]
    : [];
}

export function driftSteps(run: Run): Step[] {
  return [...mirrorSteps(), ...checkSteps(run), SUM_UP];
}

export function repairSteps(run: Run): Step[] {
  return [
    { activity: "Running handlers again", advance: requestRepairs },
    SETTLE,
    CLOSE_REPAIRED,
    ...checkSteps(run),
    { activity: "Counting findings", advance: sumUpRepairs },
  ];
}
