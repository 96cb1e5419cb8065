import { confirmHolds } from "../deployment/holds.ts";
import { withHeartbeat } from "../../core/pacing/heartbeat.ts";
import { chargeReadsToRuns } from "./charge-reads.ts";
import type { Runtime } from "../../instance/instance.ts";
import { createReader } from "../../stripe/reader.ts";
import { claimDueObjects } from "./claim.ts";
import { type CommitContext, commitVisits } from "./commit.ts";
import { renewLeasesStillHeld, takeMark } from "../mirror/fences.ts";
import { readBatch } from "./read-batch.ts";
import { readPurchases } from "./read-purchases.ts";
import { setBack } from "./defer.ts";
import { triage } from "./triage.ts";
import type { Visit } from "../mirror/refresh.ts";

/** The larger a batch, the better lists pay. Background batches stay small, so that runs take turns. */
const BATCH_LIMIT = { live: 10_000, background: 2000 };

async function syncClaimed(
  runtime: Runtime,
  claimed: Visit[],
  { background, installation, inngestRunId }: Omit<CommitContext, "mark"> & { background: boolean },
): Promise<void> {
  const { db } = runtime;
  const mark = await takeMark(db);
  const reader = createReader(runtime, { purpose: background ? "background" : "live", background });
  await triage(runtime, reader, installation, claimed);
  const wanted = claimed.filter((visit) => visit.requests.length > 0);
  const unwanted = claimed.filter((visit) => visit.requests.length === 0).map((visit) => ({ visit }));

  const objects = await readBatch(runtime, reader, installation, wanted);
  const whole = await readPurchases(db, reader, { mark, installedAt: installation.installedAt }, objects.read);
  await chargeReadsToRuns(db, claimed, reader.reads);
  const committed = await commitVisits(runtime, { mark, installation, inngestRunId }, whole.read);
  await setBack(runtime, [...unwanted, ...objects.setbacks, ...whole.setbacks, ...committed.setbacks], inngestRunId);
}

/** Claims a batch of due objects, reads them from Stripe and commits them. Returns how many it claimed. */
export async function syncDue(runtime: Runtime, background: boolean, inngestRunId?: string): Promise<number> {
  const { db, settings } = runtime;
  const { installation, everything: hold, stripeWaitMs } = await confirmHolds(runtime);
  if (hold || stripeWaitMs > 0) return 0;
  const limit = background ? BATCH_LIMIT.background : BATCH_LIMIT.live;
  const leaseSeconds = settings.HOOKLEDGER_LEASE_SECONDS;
  const claimed = await claimDueObjects(db, { background, limit, leaseSeconds });
  if (claimed.length === 0) return 0;

  await withHeartbeat(
    leaseSeconds,
    () => renewLeasesStillHeld(db, claimed, leaseSeconds),
    () => syncClaimed(runtime, claimed, { background, installation, inngestRunId }),
  );
  return claimed.length;
}
