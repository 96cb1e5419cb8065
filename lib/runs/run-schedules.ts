import { transact } from "../core/db/transact.ts";
import { dailyDrift } from "./drift/daily.ts";
import { readHolds } from "../pipeline/deployment/holds.ts";
import { connectedPass, lookBack, ownPass } from "./reconcile/scheduled.ts";
import type { Runtime } from "../instance/instance.ts";
import { advanceRun } from "./advance.ts";
import { SCHEDULES, type ScheduleName } from "./records/schedules.ts";
import { insertRunUnlessRepeated, type NewRun, newRunId } from "./engine/start.ts";

/** The run that a schedule calls for now, or null if it has nothing to check. */
const PLANS: Record<ScheduleName, (runtime: Runtime, installedAt: Date) => Promise<NewRun | null>> = {
  events: (runtime, installedAt) => ownPass(runtime, installedAt, "snapshot"),
  "thin-events": (runtime, installedAt) => ownPass(runtime, installedAt, "thin"),
  "connected-events": connectedPass,
  "look-back": lookBack,
  drift: (runtime, installedAt) => dailyDrift(runtime, installedAt, "drift"),
  "connected-drift": (runtime, installedAt) => dailyDrift(runtime, installedAt, "connected-drift"),
};

/** After this long, the tick leaves the runs that it started to the runner. */
const ADVANCE_FOR_MS = 3000;

/** Turns are counted from the installation, so that the jitter of a cron neither skips one nor adds one. */
function turnBegan(name: ScheduleName, installedAt: Date, now: Date): Date | null {
  const everyMs = SCHEDULES[name].everyMinutes * 60_000;
  const turn = Math.floor((now.getTime() - installedAt.getTime()) / everyMs);
  return turn > 0 ? new Date(installedAt.getTime() + turn * everyMs) : null;
}

/** Returns the run's id, unless another process took this turn or the last one's run is still under way. */
async function startTurn(
  runtime: Runtime,
  schedule: ScheduleName,
  began: Date,
  installedAt: Date,
): Promise<string | null> {
  const run = await PLANS[schedule](runtime, installedAt);
  const now = runtime.now();
  const origin = {
    id: newRunId(),
    schedule,
    claim: schedule,
    startedBy: "schedule",
    reason: SCHEDULES[schedule].title,
  };
  return transact(runtime.db, async (tx) => {
    const taken = await tx.$executeRaw`
      INSERT INTO hookledger.checkpoints AS c (name, at) VALUES (${`schedule ${schedule}`}, ${now})
      ON CONFLICT (name) DO UPDATE SET at = excluded.at WHERE c.at < ${began}`;
    return taken > 0 && run && (await insertRunUnlessRepeated(tx, { ...run, ...origin }, now)) ? origin.id : null;
  });
}

/**
 * Starts the scheduled checks whose turn has come, and works on them at once. On a quiet account that finishes them,
 * so they cost no execution on Inngest beyond the tick's own.
 */
export async function runSchedules(runtime: Runtime): Promise<void> {
  const { installation, everything: hold } = await readHolds(runtime);
  if (hold) return;
  const names = Object.keys(SCHEDULES) as ScheduleName[];
  const last = await runtime.db.checkpoint.findMany({
    where: { name: { in: names.map((name) => `schedule ${name}`) } },
  });
  const deadline = performance.now() + ADVANCE_FOR_MS;
  for (const name of names) {
    const began = turnBegan(name, installation.installedAt, runtime.now());
    if (!began || last.some((turn) => turn.name === `schedule ${name}` && turn.at >= began)) continue;
    const id = await startTurn(runtime, name, began, installation.installedAt);
    if (id && performance.now() < deadline) await advanceRun(runtime, {}, id);
  }
}
