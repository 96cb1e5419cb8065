import { vacuumIfEmbedded } from "../core/db/vacuum.ts";
import { channelsOf } from "../operations/alerts/channels.ts";
import { evaluateAlerts } from "../operations/alerts/evaluate.ts";
import { sendNotices } from "../operations/alerts/notify.ts";
import { probeStripe } from "../operations/health/stripe.ts";
import { sampleLevels } from "../operations/metrics/levels.ts";
import { countProcessed } from "../operations/metrics/processed.ts";
import type { Operations } from "../operations/operations.ts";
import { pruneExpired } from "../operations/retention/prune.ts";
import { distrustFuture } from "../pipeline/deployment/future.ts";
import { confirmHolds, readHolds } from "../pipeline/deployment/holds.ts";
import { keepRegistered } from "../pipeline/deployment/register.ts";
import { holdLongUnserved } from "../pipeline/deployment/workers.ts";
import { sweepErasures } from "../pipeline/erasure/sweep.ts";
import { noteNewDestinations } from "../pipeline/forwarding/direct.ts";
import { requestStranded } from "../pipeline/ledger/sync-queue.ts";
import { wakeDueCustomers } from "../pipeline/tasks/wake-customers.ts";
import { runSchedules } from "../runs/run-schedules.ts";
import { tidyRuns } from "../runs/tidy.ts";

/** What is done by the clock. Each looks in Postgres for whether its time has come, so any process may tick at any rate. */
const CHORES: Record<string, (instance: Operations) => Promise<unknown>> = {
  "confirm the key": confirmHolds,
  "see whether Stripe is back": probeStripe,
  "report as alive": keepRegistered,
  "hold what no worker serves": async (instance) => (await readHolds(instance)).tasks ?? holdLongUnserved(instance),
  "look at new destinations": noteNewDestinations,
  "find stranded events": ({ db }) => requestStranded(db),
  "wake customer handlers": wakeDueCustomers,
  "run scheduled checks": runSchedules,
  "tidy up after runs": tidyRuns,
  "sample the pipeline": sampleLevels,
  "count processed events": ({ db }) => countProcessed(db),
  "evaluate alerts": evaluateAlerts,
  "send alerts": sendNotices,
  "finish erasures": sweepErasures,
  "apply retention": pruneExpired,
  "vacuum the embedded database": ({ database }) => vacuumIfEmbedded(database),
};

/** The heartbeat. A runner follows it by starting whatever is due. One chore that fails does not stop the others. */
export async function tick(instance: Operations): Promise<void> {
  await instance.syncClock();
  await distrustFuture(instance);
  const tickMinutes = instance.settings.inngest?.tickMinutes ?? 0;
  const hasAlertChannel = channelsOf(instance.settings).size > 0;
  await instance.db.installation.updateMany({ data: { tickedAt: instance.now(), hasAlertChannel, tickMinutes } });
  for (const [chore, run] of Object.entries(CHORES)) {
    await run(instance).catch((error: unknown) => instance.log.error({ error, chore }, "chore failed"));
  }
}
