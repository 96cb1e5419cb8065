import { type Actor, requireRole } from "../auth/roles.ts";
import type { Core } from "../core/core.ts";
import { HookledgerError } from "../core/errors.ts";
import { refuseInput } from "../core/input.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import { type Submission, startRun } from "./engine/start.ts";
import { getRun } from "./records/read.ts";
import type { Run } from "./records/run.ts";

/** How long a dry run can be confirmed, and so how long its selection is kept. */
export const PREVIEW_HOURS = 24;

/** Why a dry run cannot be confirmed, if it cannot. */
export async function refusalToConfirm({ db, now }: Core, dryRun: Run): Promise<string | null> {
  const { kind, state, startedAt, counts, report } = dryRun;
  const stale = (reason: string): string => `${reason} Make a new dry run.`;
  if (state === "running") return "The dry run has not finished yet.";
  if (state === "failed" || state === "cancelled") return stale("The dry run did not finish.");
  if (kind === "replay" && !counts.selected) return "The dry run selected nothing.";
  if (now().getTime() - startedAt.getTime() > PREVIEW_HOURS * 3_600_000)
    return stale(`The dry run is over ${PREVIEW_HOURS} hours old.`);
  const { projectFingerprint } = await db.installation.findFirstOrThrow();
  if (report.preview && report.preview.projectFingerprint !== projectFingerprint)
    return stale("Handlers or destinations have changed since the dry run.");
  return null;
}

/** Starts the run that a dry run stood for. A replay covers exactly what it selected. Confirming again gives the same run. */
export async function confirmRun(
  pipeline: Pipeline,
  actor: Actor,
  previewId: string,
  { reason }: Submission,
): Promise<Run> {
  requireRole(actor, "engineer");
  const dryRun = await getRun(pipeline.db, actor, previewId.trim());
  if (!dryRun?.dryRun) throw new HookledgerError("not_found", "There is no such dry run.", { permanent: true });
  const isConfirmed = (await pipeline.db.run.count({ where: { previewId: dryRun.id } })) > 0;
  const refusal = isConfirmed ? null : await refusalToConfirm(pipeline, dryRun);
  if (refusal) refuseInput(refusal);
  const real = { ...dryRun, dryRun: false, previewId: dryRun.id, input: { reason } };
  const data = { counts: { selected: dryRun.counts.selected }, ...dryRun.report.selection };
  return startRun(pipeline, actor, real, (tx, id) => tx.run.update({ where: { id }, data }));
}
