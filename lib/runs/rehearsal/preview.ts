import pMap from "p-map";
import type { Queryable } from "../../core/db/client.ts";
import { messageOf } from "../../core/errors.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import type { Refresh } from "../../pipeline/mirror/refresh.ts";
import { readRelated } from "../../pipeline/sync/read-related.ts";
import { refOf } from "../../stripe/object-ref.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
import type { Batch } from "../engine/batch.ts";
import { addItems } from "../engine/items.ts";
import type { Prediction, PreviewedEffect, ReplayPreview } from "../records/replay.ts";
import type { DryCommit, DryTask } from "./dry-commit.ts";
import type { PredictedEffect } from "./dry-effects.ts";
import { predictEffects } from "./dry-task.ts";

const EXAMPLES_OF_A_PREDICTION = 100;
const EXAMPLES_OF_A_SKIP = 10;
const SKIPS: Prediction[] = ["done", "unchanged", "sent", "history"];
const EXAMPLES_OF_CHANGES = 50;
const HANDLERS_AT_ONCE = 4;

/** Reads the rest of their customers and purchases, as a sync would. What cannot be read becomes a gap. */
export async function withRelated(batch: Batch, refreshes: Refresh[], watermark: number): Promise<Refresh[]> {
  const { pipeline, reader, installation } = batch;
  const read = new Map<string, Refresh>();
  for (let left = refreshes; left.length > 0; ) {
    const some = await readRelated(pipeline.db, reader, { watermark, installation }, left);
    for (const refresh of some.read) read.set(refresh.key, refresh);
    for (const { object, error } of some.deferred) {
      if (shouldWait(error)) throw error;
      if (error !== undefined) batch.gap(`${object.ref.id} was not rehearsed. ${messageOf(error)}`);
    }
    const outOfTime = new Set(some.deferred.flatMap(({ object, error }) => (error === undefined ? object.key : [])));
    if (outOfTime.size === left.length) {
      batch.gap(`${left[0]?.ref.id} and others were not rehearsed. Reading them took too long.`);
      break;
    }
    left = left.filter(({ key }) => outOfTime.has(key));
  }
  return [...read.values()];
}

/** What these tasks would do. `eventTypeOf` names what a destination would be sent. */
export async function predictAll(
  batch: Batch,
  tasks: DryTask[],
  eventTypeOf?: (task: DryTask) => string | undefined,
): Promise<PredictedEffect[]> {
  const predict = (task: DryTask): Promise<PredictedEffect[]> => predictEffects(batch, task, eventTypeOf?.(task));
  return (await pMap(tasks, predict, { concurrency: HANDLERS_AT_ONCE })).flat();
}

export function emptyPreview(projectFingerprint: string | null): ReplayPreview {
  const nothing = { events: 0, objects: 0, rehearsed: 0, reads: 0, changedObjects: 0 };
  return { ...nothing, eventsByType: {}, verdicts: {}, effects: [], changes: [], projectFingerprint };
}

/** Counts one more, and returns how many that makes. */
function countIn(table: ReplayPreview["verdicts"], { consumer, verdict }: PreviewedEffect): number {
  const count = (table[consumer]?.[verdict] ?? 0) + 1;
  table[consumer] = { ...table[consumer], [verdict]: count };
  return count;
}

/** Those whose input has changed have room of their own, since they are what a person looks for. */
function addEffect(preview: ReplayPreview, effect: PreviewedEffect): void {
  const count = countIn(preview.verdicts, effect);
  if (effect.isChanged) preview.changedInputs ??= {};
  const isListed =
    effect.isChanged && preview.changedInputs
      ? countIn(preview.changedInputs, effect) <= EXAMPLES_OF_A_PREDICTION
      : count <= (SKIPS.includes(effect.verdict) ? EXAMPLES_OF_A_SKIP : EXAMPLES_OF_A_PREDICTION);
  if (isListed) preview.effects.push(effect);
}

/** Adds to the preview what no earlier part of the dry run has come upon. */
export async function tally(
  tx: Queryable,
  runId: string,
  preview: ReplayPreview,
  effects: PredictedEffect[],
  changes: DryCommit["changes"],
): Promise<void> {
  const keys = [...effects.map(({ identity }) => fingerprint([identity], 32)), ...changes.map(({ key }) => key)];
  const fresh = new Set(
    await addItems(
      tx,
      { runId, list: "foreseen" },
      [...new Set(keys)].map((key) => ({ key })),
    ),
  );
  for (const { identity, ...effect } of effects) {
    if (fresh.delete(fingerprint([identity], 32))) addEffect(preview, effect);
  }
  for (const { key, kind, differences } of changes) {
    const { id: objectId, type: objectType } = refOf(key);
    if (fresh.delete(key) && ++preview.changedObjects <= EXAMPLES_OF_CHANGES)
      preview.changes.push({ objectId, objectType, kind, differences });
  }
}
