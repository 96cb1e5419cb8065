import { requireSigningSecret, requireStripeKey } from "../lib/core/settings/settings.ts";
import { announceReady } from "../lib/instance/announce.ts";
import { registerProcess } from "../lib/pipeline/deployment/register.ts";
import { markRestored } from "../lib/pipeline/deployment/restored.ts";
import { commandActor, loadSettings } from "./environment.ts";
import { startDeployment } from "./serve/deployment.ts";
import { listen } from "./serve/listen.ts";
import { shutDown, stopRequested } from "./serve/shutdown.ts";
import { openWorker } from "./with-instance.ts";

export async function start(options: { restored?: boolean }): Promise<void> {
  const settings = loadSettings();
  requireStripeKey(settings.stripe);
  requireSigningSecret(settings.stripe);
  const listener = await listen(settings.server.host, settings.server.port);
  const instance = await openWorker({ ...settings, server: { ...settings.server, port: listener.port } });
  const stopping = stopRequested();
  if (options.restored) {
    await registerProcess(instance);
    const held = await markRestored(instance.db, commandActor());
    instance.log.warn({ held }, "restored from a backup: tasks that may have run since are held for review");
  }
  const stop = await startDeployment(instance, listener);
  await announceReady(instance);
  await stopping;
  await shutDown(instance, stop);
}
