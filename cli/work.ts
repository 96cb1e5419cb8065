import { setTimeout as sleep } from "node:timers/promises";
import { HookledgerError } from "../lib/core/errors.ts";
import type { Instance } from "../lib/instance/instance.ts";
import { upcomingWork } from "../lib/operations/health/upcoming.ts";
import { listConcerns } from "../lib/operations/overview/health.ts";
import { registerProcess } from "../lib/pipeline/deployment/register.ts";
import { readStatus } from "../lib/pipeline/deployment/status.ts";
import { startEmbeddedRunner } from "../lib/runner/embedded.ts";
import { tick } from "../lib/runner/tick.ts";
import { commandActor, loadSettings } from "./environment.ts";
import { shutDown, stopRequested } from "./serve/shutdown.ts";
import { describeStatus } from "./status-text.ts";
import { openWorker } from "./with-instance.ts";

const POLL_MS = 100;

/** One lease's wait covers the first retries and a hiccup at Stripe. A longer wait is a server's job. */
async function isWorthWaiting(instance: Instance): Promise<boolean> {
  const patienceMs = instance.settings.work.leaseSeconds * 1000;
  const { stripeFailingSince: since } = await instance.db.installation.findFirstOrThrow();
  const stripeIsDown = since !== null && Date.now() - since.getTime() > patienceMs;
  const upcoming = await upcomingWork(instance);
  return upcoming.some(({ work, waitMs }) => waitMs <= (stripeIsDown && work.kind !== "tasks" ? 0 : patienceMs));
}

async function drain(instance: Instance, stopping: Promise<void>): Promise<void> {
  await tick(instance);
  // What the last batch leaves behind can be due at once, hence the second look after stopping.
  while (await isWorthWaiting(instance)) {
    const runner = startEmbeddedRunner(instance, { ticks: false });
    while (await isWorthWaiting(instance)) {
      if (await Promise.race([stopping.then(() => true), sleep(POLL_MS, false)])) {
        await shutDown(instance, runner.stop);
        throw new HookledgerError("not_drained", "Stopped before the ledger was drained.");
      }
    }
    await runner.stop();
  }
}

export async function work(options: { watch?: boolean }): Promise<void> {
  const instance = await openWorker(loadSettings());
  const stopping = stopRequested();
  await registerProcess(instance);
  if (options.watch) {
    const runner = startEmbeddedRunner(instance);
    const { hold } = await readStatus(instance);
    if (hold) instance.log.warn(hold.message);
    instance.log.info("ready");
    await stopping;
    return shutDown(instance, runner.stop);
  }
  await drain(instance, stopping);
  const status = await readStatus(instance);
  const text = describeStatus(status, await listConcerns(instance, commandActor()));
  await shutDown(instance, async () => {});
  if (!status.drained) throw new HookledgerError("not_drained", `Some work cannot be done now.\n\n${text}`);
  console.error(text);
}
