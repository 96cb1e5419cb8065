import { type Actor, requireRole } from "../../auth/roles.ts";
import { resumeListAt } from "../scan/checkpoints.ts";
import type { Run } from "../records/run.ts";
import { type Submission, startRun } from "../engine/start.ts";
import { parseWindow, type WindowInput } from "../records/window.ts";
import type { Runtime } from "../../instance/instance.ts";

/** As long as Stripe retries a delivery. */
export const LOOK_BACK_SECONDS = 3 * 86_400;

export interface ReconcileInput extends WindowInput, Submission {
  /** Count what was missed, and take nothing in. */
  dryRun?: boolean;
}

/** Three days back, or as far back as the schedule is behind, but not before the installation. */
async function defaultStart(runtime: Runtime): Promise<Date> {
  const { installedAt } = await runtime.db.installation.findFirstOrThrow();
  const behindSince = await resumeListAt(runtime.db, "snapshot", "", installedAt);
  const lookBack = Math.max(installedAt.getTime(), runtime.now().getTime() - LOOK_BACK_SECONDS * 1000);
  return new Date(Math.min(behindSince * 1000, lookBack));
}

/** Compares Stripe's events in a window with the ledger, and takes in the missing ones. */
export async function startReconcile(runtime: Runtime, actor: Actor, input: ReconcileInput): Promise<Run> {
  requireRole(actor, "engineer");
  const window = parseWindow(input, runtime.now(), input.to?.trim() ? undefined : await defaultStart(runtime));
  return startRun(runtime, actor, { kind: "reconcile", dryRun: input.dryRun, request: { window }, input });
}
