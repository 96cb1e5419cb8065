import { transact } from "../core/db/transact.ts";
import { readHolds } from "../pipeline/deployment/holds.ts";
import { advanceRun } from "./advance.ts";
import { dailyDrift } from "./drift/daily.ts";
import { insertRunUnlessRepeated, type NewRun, newRunId } from "./engine/start.ts";
import { connectedPass, lookBack, ownPass } from "./reconcile/scheduled.ts";
import type { RunContext } from "./records/context.ts";
import { SCHEDULES, type ScheduleName } from "./records/schedules.ts";

/** The run that a schedule calls for now, or null if it has nothing to check. */
const PLANS: Record<ScheduleName, (pipeline: RunContext, installedAt: Date) => Promise<NewRun | null>> = {
  events: (pipeline, installedAt) => ownPass(pipeline, installedAt, "snapshot"),
  "thin-events": (pipeline, installedAt) => ownPass(pipeline, installedAt, "thin"),
  "connected-events": connectedPass,
  "look-back": lookBack,
  drift: (pipeline, installedAt) => dailyDrift(pipeline, installedAt, "drift"),
  "connected-drift": (pipeline, installedAt) => dailyDrift(pipeline, installedAt, "connected-drift"),
};

/** After this long, the tick leaves the runs that it started to the runner. */
const ADVANCE_FOR_MS = 3000;

/** Periods are counted from the installation, so that the jitter of a cron neither skips one nor adds one. */
function periodStart(name: ScheduleName, installedAt: Date, now: Date): Date | null {
  const everyMs = SCHEDULES[name].everyMinutes * 60_000;
  const period = Math.floor((now.getTime() - installedAt.getTime()) / everyMs);
  return period > 0 ? new Date(installedAt.getTime() + period * everyMs) : null;
}

/** Returns the run's id, unless another process took this period or the last one's run is still under way. */
async function startScheduledRun(
  pipeline: RunContext,
  schedule: ScheduleName,
  began: Date,
  installedAt: Date,
): Promise<string | null> {
  const run = await PLANS[schedule](pipeline, installedAt);
  const now = pipeline.now();
  const origin = {
    id: newRunId(now),
    schedule,
    claim: schedule,
    startedBy: "schedule",
    reason: SCHEDULES[schedule].title,
  };
  return transact(pipeline.db, async (tx) => {
    const taken = await tx.$executeRaw`
      INSERT INTO hookledger.checkpoints AS c (name, at) VALUES (${`schedule ${schedule}`}, ${now})
      ON CONFLICT (name) DO UPDATE SET at = excluded.at WHERE c.at < ${began}`;
    return taken > 0 && run && (await insertRunUnlessRepeated(tx, { ...run, ...origin }, now)) ? origin.id : null;
  });
}

/**
 * Starts the scheduled checks whose period has come, and works on them at once. On a quiet account that finishes them,
 * so they cost no execution on Inngest beyond the tick's own.
 */
export async function runSchedules(pipeline: RunContext): Promise<void> {
  const { installation, everything: hold } = await readHolds(pipeline);
  if (hold) return;
  const names = Object.keys(SCHEDULES) as ScheduleName[];
  const last = await pipeline.db.checkpoint.findMany({
    where: { name: { in: names.map((name) => `schedule ${name}`) } },
  });
  const deadline = performance.now() + ADVANCE_FOR_MS;
  for (const name of names) {
    const began = periodStart(name, installation.installedAt, pipeline.now());
    if (!began || last.some((period) => period.name === `schedule ${name}` && period.at >= began)) continue;
    const id = await startScheduledRun(pipeline, name, began, installation.installedAt);
    if (id && performance.now() < deadline) await advanceRun(pipeline, {}, id);
  }
}
