import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Core } from "../../core/core.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { type Submission, startRun } from "../engine/start.ts";
import type { Run } from "../records/run.ts";
import { parseWindow, type WindowInput } from "../records/window.ts";
import { resumeListAt } from "../scan/checkpoints.ts";

/** As long as Stripe retries a delivery. */
export const LOOK_BACK_SECONDS = 3 * 86_400;

export interface ReconcileInput extends WindowInput, Submission {
  /** Count what was missed, and take nothing in. */
  dryRun?: boolean;
}

/** Three days back, or as far back as the schedule is behind, but not before the installation. */
async function defaultStart(core: Core): Promise<Date> {
  const { installedAt } = await core.db.installation.findFirstOrThrow();
  const behindSince = await resumeListAt(core.db, "snapshot", "", installedAt);
  const lookBack = Math.max(installedAt.getTime(), core.now().getTime() - LOOK_BACK_SECONDS * 1000);
  return new Date(Math.min(behindSince * 1000, lookBack));
}

/** Compares Stripe's events in a window with the ledger, and takes in the missing ones. */
export async function startReconcile(pipeline: Pipeline, actor: Actor, input: ReconcileInput): Promise<Run> {
  requireRole(actor, "engineer");
  const window = parseWindow(input, pipeline.now(), input.to?.trim() ? undefined : await defaultStart(pipeline));
  return startRun(pipeline, actor, { kind: "reconcile", dryRun: input.dryRun, request: { window }, input });
}
