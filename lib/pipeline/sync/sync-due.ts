import { setTimeout as sleep } from "node:timers/promises";
import { withHeartbeat } from "../../core/pacing/heartbeat.ts";
import { withSpan } from "../../core/trace.ts";
import { type BatchOptions, CLAIM_FOR_MS, LOOK_AGAIN_MS } from "../../core/work.ts";
import type { Reader } from "../../stripe/reader.ts";
import { confirmHolds } from "../deployment/holds.ts";
import { linkRead } from "../ledger/spans.ts";
import { renewLeasesStillHeld, takeWatermark } from "../mirror/fences.ts";
import type { DueObject } from "../mirror/refresh.ts";
import type { Pipeline } from "../pipeline.ts";
import { chargeReadsToRuns } from "./charge-reads.ts";
import { claimDueObjects } from "./claim.ts";
import { type CommitContext, commitRefreshes } from "./commit.ts";
import { defer } from "./defer.ts";
import { type BatchRead, readBatch } from "./read-batch.ts";
import { readRelated } from "./read-related.ts";
import { triage } from "./triage.ts";

/** The larger a batch, the better lists pay. Background batches stay small, so that runs take turns. */
const BATCH_LIMIT = { live: 10_000, background: 2000 };

/** A batch whose requests have gone unanswered for this long claims more work beside them. */
const STALLED_MS = 250;
/** After this long it commits what it has read without them. That can part a purchase, which costs reads. */
const STRAGGLING_MS = 1000;

/** True as soon as `isStalled` is, and false if `work` ends first. */
async function stalls(work: Promise<unknown>[], isStalled: () => boolean): Promise<boolean> {
  const ended = Promise.allSettled(work).then(() => false);
  while (await Promise.race([ended, sleep(LOOK_AGAIN_MS, true, { ref: false })])) if (isStalled()) return true;
  return false;
}

async function syncClaimed(
  pipeline: Pipeline,
  reader: Reader,
  claimed: DueObject[],
  { installation, inngestRunId }: Omit<CommitContext, "watermark">,
): Promise<void> {
  const { db } = pipeline;
  const context = { watermark: await takeWatermark(db), installation, inngestRunId };
  await triage(pipeline, reader, installation, claimed);
  const wanted = claimed.filter((object) => object.requests.length > 0);
  const unwanted = claimed.filter((object) => object.requests.length === 0).map((object) => ({ object }));
  const batch: BatchRead = { read: [], deferred: unwanted };
  let charged = 0;

  async function commitSoFar(): Promise<void> {
    const whole = await readRelated(db, reader, context, batch.read.splice(0));
    const reads = reader.reads - charged;
    charged += reads;
    await chargeReadsToRuns(db, claimed, reads);
    const committed = await commitRefreshes(pipeline, context, whole.read);
    await defer(pipeline, [...batch.deferred.splice(0), ...whole.deferred, ...committed.deferred], inngestRunId);
  }

  const hasFailedBefore = wanted.some(({ requests }) => requests.some(({ attempts }) => attempts));
  const patienceMs = hasFailedBefore ? STALLED_MS : STRAGGLING_MS;
  const reading = readBatch(pipeline, reader, installation, wanted, batch);
  while (await stalls([reading], () => batch.read.length > 0 && reader.stalledMs >= patienceMs)) {
    await commitSoFar();
    await pipeline.wake();
  }
  await reading;
  await commitSoFar();
}

/**
 * Claims a batch of due objects, reads them from Stripe and commits them. While all its reads hang, it takes on what
 * becomes due. Returns how many objects it claimed.
 */
export async function syncDue(pipeline: Pipeline, background: boolean, options: BatchOptions = {}): Promise<number> {
  const { db, settings } = pipeline;
  const { signal, inngestRunId } = options;
  const limit = background ? BATCH_LIMIT.background : BATCH_LIMIT.live;
  const { leaseSeconds } = settings.work;
  const deadline = performance.now() + CLAIM_FOR_MS;
  const batches: Promise<unknown>[] = [];
  const readers = new Set<Reader>();
  let count = 0;

  async function claim(): Promise<void> {
    const { installation, everything: hold, stripeWaitMs } = await confirmHolds(pipeline);
    const claimed = hold || stripeWaitMs > 0 ? [] : await claimDueObjects(db, { background, limit, leaseSeconds });
    if (claimed.length === 0) return;
    count += claimed.length;
    const reader = pipeline.stripe.reader({ purpose: background ? "background" : "live", background });
    readers.add(reader);
    const attributes = { "hookledger.objects": claimed.length, "hookledger.background": background };
    const syncing = withHeartbeat(
      leaseSeconds,
      () => renewLeasesStillHeld(db, claimed, leaseSeconds),
      () =>
        withSpan("read", { root: true, attributes }, async (span) => {
          await linkRead(pipeline, span, () =>
            claimed.flatMap(({ requests }) => requests.flatMap(({ event }) => event?.id ?? [])),
          );
          await syncClaimed(pipeline, reader, claimed, { installation, inngestRunId });
        }),
    );
    // A runner looks for new tasks when a batch ends, which the others would put off.
    batches.push(syncing.finally(() => readers.delete(reader) && readers.size > 0 && pipeline.wake()));
  }

  try {
    do await claim();
    while (
      (await stalls(batches, () => [...readers].every(({ stalledMs }) => stalledMs >= STALLED_MS))) &&
      !signal?.aborted &&
      performance.now() < deadline
    );
  } finally {
    if (readers.size > 0) options.onWaiting?.();
    await Promise.allSettled(batches);
  }
  await Promise.all(batches);
  return count;
}
