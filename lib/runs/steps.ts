import { backfillSteps } from "./backfill/steps.ts";
import { driftSteps, repairSteps } from "./drift/steps.ts";
import { reconcileSteps } from "./reconcile/steps.ts";
import { replaySteps } from "./replay/steps.ts";
import type { Step } from "./engine/batch.ts";
import type { Run, RunKind } from "./records/run.ts";

const STEPS: Record<RunKind, (run: Run) => Step[]> = {
  reconcile: reconcileSteps,
  backfill: backfillSteps,
  drift: driftSteps,
  repair: repairSteps,
  replay: replaySteps,
};

/** They follow from the request alone, so every process that takes a run over finds the same ones. */
export function stepsOf(run: Run): Step[] {
  return STEPS[run.kind](run);
}
