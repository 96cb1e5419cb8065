import { requireSigningSecret } from "../lib/core/settings/settings.ts";
import { loadSettings } from "./environment.ts";
import { listen } from "./serve/listen.ts";
import { receiverRoutes } from "./serve/receiver-routes.ts";
import { shutDown, stopRequested } from "./serve/shutdown.ts";
import { joinDeployment, openHere } from "./with-instance.ts";

export async function receiver(): Promise<void> {
  const settings = loadSettings();
  requireSigningSecret(settings.stripe);
  const listener = await listen(settings.server.host, settings.server.port);
  const instance = await openHere(settings, "command");
  const stopping = stopRequested();
  await joinDeployment(instance);
  listener.serve(receiverRoutes(instance));
  instance.log.info({ host: settings.server.host, port: listener.port }, "ready");
  await stopping;
  await shutDown(instance, listener.drain);
}
