import { isHookledgerError } from "../../core/errors.ts";
import { readHolds } from "../../pipeline/deployment/holds.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { recordRecovery } from "../../stripe/outage.ts";
import { isRefused } from "../../stripe/read-errors.ts";

/** Only a read ends an outage. With no work waiting to make one, this does. */
export async function probeStripe(pipeline: Pipeline): Promise<void> {
  const { db } = pipeline;
  const { installation, everything: hold, stripeWaitMs } = await readHolds(pipeline);
  if (!installation.stripeErrorCode || hold || stripeWaitMs > 0) return;
  if (await db.sync.findFirst({ where: { dueAt: { not: null } }, select: { id: true } })) return;
  const reader = pipeline.stripe.reader({ purpose: "setup", background: false });
  await reader.get({ type: "event", account: "", path: "/v1/events", query: { limit: 1 } }).catch((error: unknown) => {
    if (isRefused(error)) return recordRecovery(db);
    if (!isHookledgerError(error)) throw error;
  });
}
