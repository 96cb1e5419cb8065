import { requireSigningSecret, requireStripeKey } from "../lib/core/settings/settings.ts";
import { announceReady } from "../lib/instance/announce.ts";
import { markRestored } from "../lib/pipeline/deployment/restored.ts";
import { commandActor, loadSettings } from "./environment.ts";
import { startDeployment } from "./serve/deployment.ts";
import { listen } from "./serve/listen.ts";
import { shutDown, stopRequested } from "./serve/shutdown.ts";
import { openHere } from "./with-instance.ts";

export async function start(options: { restored?: boolean }): Promise<void> {
  const settings = loadSettings();
  requireStripeKey(settings);
  requireSigningSecret(settings);
  const listener = await listen(settings.HOOKLEDGER_HOST, settings.PORT);
  const runtime = await openHere({ ...settings, PORT: listener.port });
  const stopping = stopRequested();
  if (options.restored) {
    const held = await markRestored(runtime, commandActor());
    runtime.log.warn({ held }, "restored from a backup: tasks that may have run since are held for review");
  }
  const stop = await startDeployment(runtime, listener);
  await announceReady(runtime);
  await stopping;
  await shutDown(runtime, stop);
}
