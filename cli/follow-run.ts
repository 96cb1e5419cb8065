import { setTimeout as sleep } from "node:timers/promises";
import cliProgress from "cli-progress";
import { HookledgerError } from "../lib/core/errors.ts";
import { masked } from "../lib/inspect/views/mask.ts";
import type { Instance } from "../lib/instance/instance.ts";
import { readHolds } from "../lib/pipeline/deployment/holds.ts";
import { liveWorkers } from "../lib/pipeline/deployment/workers.ts";
import type { EmbeddedRunner } from "../lib/runner/embedded.ts";
import { startEmbeddedRunner } from "../lib/runner/embedded.ts";
import { NEEDS_WORKER } from "../lib/runs/advance.ts";
import { getRun } from "../lib/runs/records/read.ts";
import type { Run } from "../lib/runs/records/run.ts";
import { commandActor } from "./environment.ts";
import { describeRun } from "./run-text.ts";

export interface RunOptions {
  reason: string;
  json?: boolean;
}

const POLL_MS = 150;
const GOES_ON = "continues when a server or `hookledger work` runs";

/** Why waiting is of no use: all work is held, or Stripe has been failing for longer than a hiccup. */
async function reasonToLeave(instance: Instance, run: Run, waitingSince: number): Promise<string | null> {
  const { everything: hold, installation } = await readHolds(instance);
  if (hold) return hold.message;
  if (run.obstacle === NEEDS_WORKER && (await liveWorkers(instance.db)).length === 0) return NEEDS_WORKER;
  const failingSince = Math.max(installation.stripeFailingSince?.getTime() ?? Infinity, waitingSince);
  const patienceMs = installation.stripeErrorCode === "key_refused" ? 2000 : 2000 * instance.settings.work.leaseSeconds;
  return Date.now() - failingSince > patienceMs ? installation.stripeError : null;
}

/** Whether nobody else is going to do the run's reading. A worker that was killed counts as alive for a while. */
async function isLeftToUs({ db, role, settings }: Instance, run: Run): Promise<boolean> {
  if (role === "worker" || (await liveWorkers(db)).length === 0) return true;
  const overdue = await db.$executeRaw`
    SELECT FROM hookledger.runs WHERE id = ${run.id} AND due_at < now() - ${settings.work.leaseSeconds}::float8 * interval '1 second'`;
  return overdue > 0;
}

/** Waits for a run to end, with a progress bar. With no worker alive, it does the run's reading itself. */
export async function followRun(instance: Instance, started: Run): Promise<Run> {
  const bar = new cliProgress.SingleBar(
    {
      format: "{bar} {percentage}%  {activity}",
      barsize: 24,
      clearOnComplete: true,
      noTTYOutput: true,
      notTTYSchedule: 10_000,
      gracefulExit: false,
      linewrap: true,
    },
    cliProgress.Presets.shades_classic,
  );
  let runner: EmbeddedRunner | undefined;
  const since = Date.now();
  let isInterrupted = false;
  const interrupt = (): void => {
    isInterrupted = true;
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  bar.start(1, 0, { activity: `${started.id}: starting` });
  try {
    for (let run = started; ; await sleep(POLL_MS)) {
      run = (await getRun(instance.db, commandActor(), run.id)) ?? run;
      if (run.state !== "running") return run;
      if (!runner && (await isLeftToUs(instance, run))) runner = startEmbeddedRunner(instance, { ticks: false });
      bar.update(run.progress, {
        activity: (run.obstacle ?? run.activity).slice(0, (process.stderr.columns ?? 240) - 32),
      });
      const reason = isInterrupted ? "Interrupted." : await reasonToLeave(instance, run, since);
      if (reason) throw new HookledgerError("not_completed", `${reason}\n${run.id} is not complete. It ${GOES_ON}.`);
    }
  } finally {
    bar.stop();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    await runner?.stop();
    // Whatever is left over is the deployment's runner's to do.
    await instance.wake();
  }
}

/** Prints a run that has ended, and fails the command unless it completed. */
export function report(run: Run, { json }: RunOptions, extra?: { json: object; text: string }): void {
  console.log(
    json
      ? JSON.stringify(masked({ ...run, ...extra?.json }), null, 2)
      : [describeRun(run), extra?.text].filter(Boolean).join("\n\n"),
  );
  if (run.state !== "completed") process.exitCode = 1;
}
