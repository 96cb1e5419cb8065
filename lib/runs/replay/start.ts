import { type Actor, requireRole } from "../../auth/roles.ts";
import { parseInput, refuseInput } from "../../core/input.ts";
import { formatTime } from "../../core/text/times.ts";
import { loadTriggers, type Trigger } from "../../pipeline/consumers/triggers.ts";
import { findEffect } from "../../pipeline/handlers/redo.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { type Submission, startRun } from "../engine/start.ts";
import { type ReplayInput, replayInput, type Selection } from "../records/replay.ts";
import type { Run } from "../records/run.ts";
import { parseWindow } from "../records/window.ts";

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
  if (!selection.redo && (selection.onlyChanged || selection.keys))
    refuseInput("Choosing keys or changed inputs only applies to a redo. Ask for the redo too.");
  if (selection.resend && !chosen.some(({ kind }) => kind === "destination"))
    refuseInput("Sending again needs a destination.");
}

async function checkKeys({ db }: Pipeline, { keys = [], consumers: [consumer = ""] = [] }: Selection): Promise<void> {
  for (const key of keys)
    if (!(await findEffect(db, consumer, key))) refuseInput(`“${consumer}” has run no effect with the key “${key}”.`);
}

/** A mistyped release would select nothing, which reads as if the bad release had done no harm. */
async function checkRelease({ db, now }: Pipeline, { release }: Selection): Promise<void> {
  if (!release || (await db.attempt.findFirst({ where: { release }, select: { id: true } }))) return;
  const newest = await db.$queryRaw<{ release: string; at: Date }[]>`
    SELECT release, max(started_at) AS at FROM hookledger.attempts WHERE release <> ''
    GROUP BY release ORDER BY at DESC LIMIT 5`;
  const known = newest.map(({ release, at }) => `${release} (last at ${formatTime(at, now())})`).join(", ");
  refuseInput(
    `No attempt is recorded for the release “${release.slice(0, 100)}”. The newest releases with attempts: ${known || "none"}.`,
  );
}

/** Starts a replay's dry run. Once it has ended, its `report.preview` says what `confirmRun` would do. */
export async function previewReplay(
  pipeline: Pipeline,
  actor: Actor,
  input: ReplayInput & Pick<Submission, "idempotencyKey">,
): Promise<Run> {
  requireRole(actor, "engineer");
  const { idempotencyKey, ...asked } = input;
  const { from, to, zone, ...selection } = parseInput(replayInput, asked);
  checkConsumers(selection, await loadTriggers(pipeline.db));
  await checkKeys(pipeline, selection);
  await checkRelease(pipeline, selection);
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
