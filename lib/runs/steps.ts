import { backfillSteps } from "./backfill/steps.ts";
import { driftSteps, repairSteps } from "./drift/steps.ts";
import type { Step } from "./engine/batch.ts";
import { OVER_MIRROR_STEPS } from "./over-mirror.ts";
import { reconcileSteps } from "./reconcile/steps.ts";
import type { Run } from "./records/run.ts";
import { replaySteps } from "./replay/steps.ts";

/** They follow from the request alone, so every process that takes a run over finds the same ones. */
export function stepsOf(run: Run): Step[] {
  switch (run.kind) {
    case "reconcile":
      return reconcileSteps(run);
    case "backfill":
      return run.request.handlers ? OVER_MIRROR_STEPS : backfillSteps(run);
    case "drift":
      return driftSteps(run);
    case "repair":
      return repairSteps(run);
    case "replay":
      return replaySteps(run);
  }
}
