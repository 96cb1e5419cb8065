import type { Queryable } from "../../core/db/client.ts";
import type { Installation, Run as Row } from "../../core/db/generated/client.ts";
import { json, storable } from "../../core/db/json.ts";
import { HookledgerError } from "../../core/errors.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { RunContext } from "../records/context.ts";
import type { RunKind } from "../records/run.ts";
import { type Counts, type Run, runOf } from "../records/run.ts";
import { scheduledPurpose } from "./budget.ts";

/** What a step says when it returns. With "more" it is called again, in this batch or a later one. */
export type Outcome = "done" | "more" | { waitSeconds: number; obstacle?: string };

/** One part of a run. After a crash it is called again with the cursor last saved, so its work must bear repeating. */
export interface Step {
  activity: string;
  /** Its share of the progress bar. Default 1. */
  weight?: number;
  advance(batch: Batch<never, never>): Promise<Outcome>;
}

/** A run, for as long as one process holds its lease. */
export interface Batch<Cursor = object, Kind extends RunKind = RunKind> {
  pipeline: RunContext;
  installation: Installation;
  reader: Reader;
  /** Its counts, report, gaps and notes are changed in place. */
  run: Run<Kind>;
  /** When it was started, on the database's clock. */
  createdAt: Date;
  step: number;
  /** Each step begins with an empty one. */
  cursor: Partial<Cursor>;
  /** How far the step has come, from 0 to 1. */
  fraction: number;
  /** Infinite, unless the run is a scheduled check. */
  readsLeft(): number;
  mayGoOn(): boolean;
  count(counts: Counts): void;
  /** Says what the run does not cover. */
  gap(sentence: string): void;
  note(sentence: string): void;
  /** Stores where the run stands and renews its lease. Throws `lease_lost` if it was cancelled or taken over. */
  save(tx?: Queryable): Promise<void>;
}

/** Work stops starting after this long, which bounds a step on Inngest and lets runs take turns. */
const BATCH_MS = 8000;
const MAX_SENTENCES = 50;

function addOnce(sentences: string[], sentence: string): void {
  const text =
    sentences.length < MAX_SENTENCES ? storable(sentence) : "There are more like these than are listed here.";
  if (!sentences.includes(text)) sentences.push(text);
}

function progressOf(steps: Step[], { step, fraction }: Batch): number {
  const weightOf = (some: Step[]): number => some.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return (
    (weightOf(steps.slice(0, step)) + Math.min(1, fraction) * weightOf(steps.slice(step, step + 1))) / weightOf(steps)
  );
}

export interface Opening {
  row: Row;
  steps: Step[];
  installation: Installation;
  /** The reads that it may spend. */
  allowance: number;
  signal?: AbortSignal;
}

export function openBatch(pipeline: RunContext, { row, steps, installation, allowance, signal }: Opening): Batch {
  const run = runOf(row);
  const reader = pipeline.stripe.reader({
    purpose: run.schedule ? scheduledPurpose(run.schedule) : run.kind,
    background: true,
  });
  const deadline = performance.now() + BATCH_MS;
  const batch: Batch = {
    pipeline,
    installation,
    reader,
    run,
    createdAt: row.createdAt,
    step: row.step,
    cursor: row.cursor as object,
    fraction: 0,
    readsLeft: () => allowance - reader.reads,
    mayGoOn: () => !signal?.aborted && performance.now() < deadline && batch.readsLeft() > 0,
    count(counts) {
      for (const [name, count] of Object.entries(counts) as [keyof Counts, number][]) {
        run.counts[name] = (run.counts[name] ?? 0) + count;
      }
    },
    gap: (sentence) => addOnce(run.gaps, sentence),
    note: (sentence) => addOnce(run.notes, sentence),
    async save(tx = pipeline.db) {
      const saved = await tx.$executeRaw`
        UPDATE hookledger.runs
        SET step = ${batch.step}, activity = ${steps[batch.step]?.activity ?? "Finished"}, cursor = ${json(batch.cursor)}::jsonb,
          progress = greatest(progress, ${progressOf(steps, batch)}::float8), counts = ${json(run.counts)}::jsonb,
          report = ${json(run.report)}::jsonb, gaps = ${run.gaps}::text[], notes = ${run.notes}::text[], obstacle = NULL,
          failures = 0, due_at = now() + ${pipeline.settings.work.leaseSeconds}::float8 * interval '1 second'
        WHERE id = ${row.id} AND lease = ${row.lease} AND state = 'running'`;
      if (saved === 0)
        throw new HookledgerError("lease_lost", "The run was cancelled, or another process has taken it over.");
    },
  };
  return batch;
}
