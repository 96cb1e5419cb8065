import { setTimeout as sleep } from "node:timers/promises";
import { HookledgerError } from "../lib/core/errors.ts";
import { enrol } from "../lib/pipeline/deployment/register.ts";
import { readStatus } from "../lib/pipeline/deployment/status.ts";
import { startEmbeddedRunner } from "../lib/runner/embedded.ts";
import { tick } from "../lib/runner/tick.ts";
import { upcomingWork } from "../lib/runner/upcoming.ts";
import type { Runtime } from "../lib/instance/instance.ts";
import { loadSettings } from "./environment.ts";
import { shutDown, stopRequested } from "./serve/shutdown.ts";
import { describeStatus } from "./status-text.ts";
import { openHere } from "./with-instance.ts";

const POLL_MS = 100;

/** One lease's wait covers the first retries and a hiccup at Stripe. A longer wait is a server's job. */
async function isWorthWaiting(runtime: Runtime): Promise<boolean> {
  const patienceMs = runtime.settings.HOOKLEDGER_LEASE_SECONDS * 1000;
  const { stripeFailingSince: since } = await runtime.db.installation.findFirstOrThrow();
  const stripeIsDown = since !== null && Date.now() - since.getTime() > patienceMs;
  const upcoming = await upcomingWork(runtime);
  return upcoming.some(({ work, waitMs }) => waitMs <= (stripeIsDown && work.kind !== "tasks" ? 0 : patienceMs));
}

async function drain(runtime: Runtime, stopping: Promise<void>): Promise<void> {
  await tick(runtime);
  // What the last batch leaves behind can be due at once, hence the second look after stopping.
  while (await isWorthWaiting(runtime)) {
    const runner = startEmbeddedRunner(runtime, { ticks: false });
    while (await isWorthWaiting(runtime)) {
      if (await Promise.race([stopping.then(() => true), sleep(POLL_MS, false)])) {
        await shutDown(runtime, runner.stop);
        throw new HookledgerError("not_drained", "Stopped before the ledger was drained.");
      }
    }
    await runner.stop();
  }
}

export async function work(options: { watch?: boolean }): Promise<void> {
  const runtime = await openHere(loadSettings());
  const stopping = stopRequested();
  await enrol(runtime, "command");
  if (options.watch) {
    const runner = startEmbeddedRunner(runtime);
    const { hold } = await readStatus(runtime);
    if (hold) runtime.log.warn(hold.message);
    runtime.log.info("ready");
    await stopping;
    return shutDown(runtime, runner.stop);
  }
  await drain(runtime, stopping);
  const status = await readStatus(runtime).finally(runtime.close);
  if (!status.drained)
    throw new HookledgerError("not_drained", `Some work cannot be done now.\n\n${describeStatus(status)}`);
  console.error(describeStatus(status));
}
