import { type Actor, requireRole } from "../../auth/roles.ts";
import { HookledgerError } from "../../core/errors.ts";
import { parseInput, refuseInput, splitList, typedText } from "../../core/input.ts";
import { loadTriggers, type Trigger } from "../../pipeline/consumers/triggers.ts";
import { EVENT_STATES } from "../../pipeline/ledger/settle.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { type Submission, startRun } from "../engine/start.ts";
import { getRun } from "../records/read.ts";
import type { ReplayInput, Selection } from "../records/replay.ts";
import type { Run } from "../records/run.ts";
import { parseWindow } from "../records/window.ts";

/** How long a preview can be confirmed, and so how long its selection is kept. */
export const PREVIEW_HOURS = 24;
const MAX_FILTERS = 300;

function textOf(name: string, given: string | undefined): string | undefined {
  const text = given?.replace(/^[\s"'`“”]+|[\s"'`“”]+$/g, "");
  return text ? parseInput(typedText(name, 500), text) : undefined;
}

function listOf(given: string[] | undefined, accepts: (item: string) => boolean, mend: string): string[] | undefined {
  const items = splitList(given);
  if (items && items.length > MAX_FILTERS) refuseInput(`A filter takes at most ${MAX_FILTERS} values.`);
  const wrong = items?.find((item) => !accepts(item));
  return wrong === undefined ? items : refuseInput(`“${wrong.slice(0, 100)}” ${mend}.`);
}

function parseSelection(input: ReplayInput, triggers: Trigger[]): Selection {
  const names = triggers.map(({ name }) => name);
  const lowered = (items: string[] | undefined): string[] | undefined => items?.map((item) => item.toLowerCase());
  const selection: Selection = {
    eventId: textOf("event id", input.eventId),
    objectId: textOf("object id", input.objectId),
    failureGroup: textOf("group id", input.failureGroup),
    held: input.held || undefined,
    by: input.by,
    types: listOf(
      lowered(input.types),
      (type) => /^[\w.*[\]]{1,255}$/.test(type),
      "is not an event type such as invoice.paid or invoice.*",
    ),
    states: listOf(
      lowered(input.states),
      (state) => EVENT_STATES.some((known) => known === state),
      `is not one of ${EVENT_STATES.join(", ")}`,
    ),
    release: textOf("release", input.release),
    consumers: listOf(
      input.consumers,
      (name) => names.includes(name),
      `is no handler or destination. There are: ${names.join(", ") || "none"}`,
    ),
    history: input.history || undefined,
    resend: input.resend || undefined,
    redo: input.redo || undefined,
  };
  if (input.by && input.by !== "created" && input.by !== "attempted")
    refuseInput("A window is by created or by attempted.");
  const chosen = triggers.filter(({ name }) => selection.consumers?.includes(name) ?? true);
  const hasEffects = ({ kind }: Trigger): boolean => kind === "event" || kind === "fulfillment";
  if (selection.redo && (selection.consumers?.length !== 1 || !chosen.every(hasEffects))) {
    refuseInput("A redo repeats completed effects, so it takes exactly one onEvent or onFulfillment handler.");
  }
  if (selection.resend && !chosen.some(({ kind }) => kind === "destination"))
    refuseInput("Sending again needs a destination.");
  return selection;
}

/** Starts a replay's dry run. Once it has ended, its `report.preview` says what `confirmReplay` would do. */
export async function previewReplay(pipeline: Pipeline, actor: Actor, input: ReplayInput): Promise<Run> {
  requireRole(actor, "engineer");
  const selection = parseSelection(input, await loadTriggers(pipeline.db));
  const window = input.from?.trim() || input.to?.trim() ? parseWindow(input, pipeline.now()) : undefined;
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
