import { withHeartbeat } from "../../core/pacing/heartbeat.ts";
import { confirmHolds } from "../deployment/holds.ts";
import { renewLeasesStillHeld, takeWatermark } from "../mirror/fences.ts";
import type { DueObject } from "../mirror/refresh.ts";
import type { Pipeline } from "../pipeline.ts";
import { chargeReadsToRuns } from "./charge-reads.ts";
import { claimDueObjects } from "./claim.ts";
import { type CommitContext, commitRefreshes } from "./commit.ts";
import { defer } from "./defer.ts";
import { readBatch } from "./read-batch.ts";
import { readRelated } from "./read-related.ts";
import { triage } from "./triage.ts";

/** The larger a batch, the better lists pay. Background batches stay small, so that runs take turns. */
const BATCH_LIMIT = { live: 10_000, background: 2000 };

async function syncClaimed(
  pipeline: Pipeline,
  claimed: DueObject[],
  { background, installation, inngestRunId }: Omit<CommitContext, "watermark"> & { background: boolean },
): Promise<void> {
  const { db } = pipeline;
  const watermark = await takeWatermark(db);
  const reader = pipeline.stripe.reader({ purpose: background ? "background" : "live", background });
  await triage(pipeline, reader, installation, claimed);
  const wanted = claimed.filter((object) => object.requests.length > 0);
  const unwanted = claimed.filter((object) => object.requests.length === 0).map((object) => ({ object }));

  const batch = await readBatch(pipeline, reader, installation, wanted);
  const whole = await readRelated(db, reader, { watermark, installation }, batch.read);
  await chargeReadsToRuns(db, claimed, reader.reads);
  const committed = await commitRefreshes(pipeline, { watermark, installation, inngestRunId }, whole.read);
  await defer(pipeline, [...unwanted, ...batch.deferred, ...whole.deferred, ...committed.deferred], inngestRunId);
}

/** Claims a batch of due objects, reads them from Stripe and commits them. Returns how many it claimed. */
export async function syncDue(pipeline: Pipeline, background: boolean, inngestRunId?: string): Promise<number> {
  const { db, settings } = pipeline;
  const { installation, everything: hold, stripeWaitMs } = await confirmHolds(pipeline);
  if (hold || stripeWaitMs > 0) return 0;
  const limit = background ? BATCH_LIMIT.background : BATCH_LIMIT.live;
  const leaseSeconds = settings.work.leaseSeconds;
  const claimed = await claimDueObjects(db, { background, limit, leaseSeconds });
  if (claimed.length === 0) return 0;

  await withHeartbeat(
    leaseSeconds,
    () => renewLeasesStillHeld(db, claimed, leaseSeconds),
    () => syncClaimed(pipeline, claimed, { background, installation, inngestRunId }),
  );
  return claimed.length;
}
