import { type Actor, requireRole } from "../../auth/roles.ts";
import { HookledgerError } from "../../core/errors.ts";
import { parseInput, refuseInput } from "../../core/input.ts";
import { loadTriggers, type Trigger } from "../../pipeline/consumers/triggers.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { type Submission, startRun } from "../engine/start.ts";
import { getRun } from "../records/read.ts";
import { type ReplayInput, replayInput, type Selection } from "../records/replay.ts";
import type { Run } from "../records/run.ts";
import { parseWindow } from "../records/window.ts";

/** How long a preview can be confirmed, and so how long its selection is kept. */
export const PREVIEW_HOURS = 24;

function checkConsumers(selection: Selection, triggers: Trigger[]): void {
  const names = triggers.map(({ name }) => name);
  const unknown = selection.consumers?.find((name) => !names.includes(name));
  if (unknown)
    refuseInput(`“${unknown.slice(0, 100)}” is no handler or destination. There are: ${names.join(", ") || "none"}.`);
  const chosen = triggers.filter(({ name }) => selection.consumers?.includes(name) ?? true);
  const hasEffects = ({ kind }: Trigger): boolean => kind === "event" || kind === "fulfillment";
  if (selection.redo && (selection.consumers?.length !== 1 || !chosen.every(hasEffects))) {
    refuseInput("A redo repeats completed effects, so it takes exactly one onEvent or onFulfillment handler.");
  }
  if (selection.resend && !chosen.some(({ kind }) => kind === "destination"))
    refuseInput("Sending again needs a destination.");
}

/** Starts a replay's dry run. Once it has ended, its `report.preview` says what `confirmReplay` would do. */
export async function previewReplay(
  pipeline: Pipeline,
  actor: Actor,
  input: ReplayInput & Pick<Submission, "idempotencyKey">,
): Promise<Run> {
  requireRole(actor, "engineer");
  const { idempotencyKey, ...asked } = input;
  const { from, to, zone, ...selection } = parseInput(replayInput, asked);
  checkConsumers(selection, await loadTriggers(pipeline.db));
  const window = from || to ? parseWindow({ from, to, zone }, pipeline.now()) : undefined;
  const { eventId, objectId, failureGroup, held, release } = selection;
  if (!(window || eventId || objectId || failureGroup || held || release)) {
    refuseInput(
      "Say what to replay: an event, an object or customer, a group of failures, the held tasks, a release or a window.",
    );
  }
  const request = { selection, window };
  return startRun(pipeline, actor, { kind: "replay", dryRun: true, request, input: { ...input, reason: "Dry run" } });
}

function refuseStale(message: string): never {
  throw new HookledgerError("invalid_input", `${message} Make a new dry run.`, { permanent: true });
}

/** Replays exactly what a dry run selected. Confirming it again gives the same run. */
export async function confirmReplay(
  pipeline: Pipeline,
  actor: Actor,
  previewId: string,
  { reason }: Submission,
): Promise<Run> {
  requireRole(actor, "engineer");
  const preview = await getRun(pipeline.db, actor, previewId.trim());
  if (preview?.kind !== "replay" || !preview.dryRun)
    throw new HookledgerError("not_found", "There is no such dry run.", { permanent: true });
  if (!(await pipeline.db.run.count({ where: { previewId: preview.id } }))) {
    const { state, startedAt, counts, report } = preview;
    const { projectFingerprint } = await pipeline.db.installation.findFirstOrThrow();
    if (state === "running") refuseInput("The dry run has not finished yet.");
    if (state === "failed" || state === "cancelled") refuseStale("The dry run did not finish.");
    if (!counts.selected) refuseInput("The dry run selected nothing.");
    if (pipeline.now().getTime() - startedAt.getTime() > PREVIEW_HOURS * 3_600_000)
      refuseStale(`The dry run is over ${PREVIEW_HOURS} hours old.`);
    if (report.preview?.projectFingerprint !== projectFingerprint)
      refuseStale("Handlers or destinations have changed since the dry run.");
  }
  const replay = { kind: "replay", previewId: preview.id, request: preview.request, input: { reason } } as const;
  return startRun(pipeline, actor, replay, (tx, id) =>
    tx.run.update({
      where: { id },
      data: { counts: { selected: preview.counts.selected }, ...preview.report.selection },
    }),
  );
}
