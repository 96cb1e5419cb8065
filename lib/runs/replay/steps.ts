import { transact } from "../../core/db/transact.ts";
import { BACKGROUND_SYNC } from "../../core/work.ts";
import { FAILURES } from "../../pipeline/failures/groups.ts";
import { leaveForReconciliation } from "../../pipeline/ledger/owed.ts";
import { recordEvents } from "../../pipeline/ledger/record.ts";
import { requestSyncs } from "../../pipeline/ledger/sync-queue.ts";
import type { Batch, Outcome, Step } from "../engine/batch.ts";
import { countReplayed, SELECTED } from "../engine/replayed.ts";
import { queuedBy, SETTLE, type WaitCursor, waitFor } from "../engine/settle.ts";
import type { Run } from "../records/run.ts";
import { findMissedEvents, isBeyondRetention } from "../scan/find-missed.ts";
import { dryRunNext } from "./dry-run.ts";
import type { ReplayBatch } from "./item.ts";
import { nextSelected, optionsFor } from "./item.ts";
import { select, selectMissed } from "./select.ts";

const AT_ONCE = 1000;
/** More is queued only below this, which keeps the queues short and leaves a cancellation little to take back. */
const MOST_QUEUED = 4000;

async function selectWithNotes(batch: ReplayBatch): Promise<Outcome> {
  const { run } = batch;
  await select(batch);
  if (isBeyondRetention(run))
    batch.note(
      "Stripe keeps events for 30 days. From before that, only the events that the ledger holds are replayed.",
    );
  if (run.counts.missed && run.request.selection.consumers) {
    batch.note(
      "Events that were never received go to the chosen handlers and destinations only. The next reconciliation gives them to the others.",
    );
  }
  run.report.selection = { gaps: [...run.gaps], notes: [...run.notes] };
  return "done";
}

/** Queues the next of the dry run's items. The cursor commits with them, so none is queued twice. */
async function queue(batch: Batch<WaitCursor & { after: string }, "replay">): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  const { db } = pipeline;
  const previewId = run.previewId ?? "";
  const rows = await nextSelected(db, previewId, cursor.after, AT_ONCE);
  if (rows.length === 0) return "done";
  const queued = await queuedBy(batch);
  if (queued.waiting >= MOST_QUEUED) {
    const { waitSeconds, isStuck } = waitFor(batch, queued);
    return {
      waitSeconds,
      obstacle: isStuck ? "Its queued work is not making progress. `hookledger status` says why." : undefined,
    };
  }

  const items = rows.map(({ data }) => data);
  const arrivals = items.flatMap(({ missed }) =>
    missed ? [{ envelope: JSON.parse(missed), secret: null, runId: run.id }] : [],
  );
  const { selected = rows.length, queued: before = 0, recovered = 0 } = run.counts;
  Object.assign(cursor, { after: rows.at(-1)?.key, waitingSince: undefined });
  batch.fraction = (before + rows.length) / selected;
  await transact(db, async (tx) => {
    const isNew = arrivals.length > 0 ? await recordEvents(tx, arrivals) : [];
    const recoveredIds = arrivals.filter((_, index) => isNew[index]).map(({ envelope }) => envelope.id);
    if (run.request.selection.consumers) await leaveForReconciliation(tx, recoveredIds);
    Object.assign(run.counts, {
      queued: before + rows.length,
      recovered: recovered + recoveredIds.length,
    });
    await batch.save(tx);
    const replay = { cause: "replay", background: true, runId: run.id } as const;
    await requestSyncs(
      tx,
      items.map((item) => ({
        ...replay,
        key: item.objectKey,
        eventId: item.eventId,
        options: optionsFor(run.request.selection, item),
      })),
    );
  });
  await pipeline.wake(BACKGROUND_SYNC);
  return "more";
}

/** A replay plans from events and current state, which bring back no correction and no earlier state of a fulfilment. */
async function reportUnreached(batch: ReplayBatch): Promise<void> {
  const { pipeline, run } = batch;
  const { failureGroup = null, held = false } = run.request.selection;
  const unreached = await pipeline.db.$executeRaw`
    SELECT FROM ${FAILURES} f JOIN hookledger.tasks t ON (t.id, t.consumer) = (f.id, f.consumer)
    WHERE (group_id = ${failureGroup} OR ${held} AND f.state = 'held') AND kind IN ('correction', 'fulfillment')
      AND run_id IS DISTINCT FROM ${run.id} AND (t.object_key, t.consumer) IN (
        SELECT data ->> 'objectKey', jsonb_array_elements_text(data -> 'consumers') FROM hookledger.run_items
        WHERE run_id = ${run.previewId} AND list = ${SELECTED})`;
  if (unreached > 0) {
    batch.gap(
      `Corrections and tasks for a purchase that has since changed, which a replay does not run: ${unreached}. Retry them under Failures.`,
    );
  }
}

async function sumUp(batch: ReplayBatch): Promise<Outcome> {
  const { pipeline, run } = batch;
  const { failureGroup, held } = run.request.selection;
  if (failureGroup || held) await reportUnreached(batch);
  run.counts.replayed = await countReplayed(pipeline.db, run);
  return "done";
}

export function replaySteps({ dryRun, request }: Run<"replay">): Step[] {
  const { eventId, objectId, failureGroup, held, states, release, by } = request.selection;
  if (!dryRun)
    return [{ activity: "Replaying", weight: 16, advance: queue }, SETTLE, { activity: "Counting", advance: sumUp }];
  // An event that was never received has no state, and was never attempted.
  const isWindow =
    request.window && !(eventId || objectId || failureGroup || held || states || release || by === "attempted");
  return [
    ...(isWindow ? findMissedEvents(selectMissed) : []),
    { activity: "Selecting", advance: selectWithNotes },
    { activity: "Rehearsing", weight: 12, advance: dryRunNext },
  ];
}
