import { requireSigningSecret } from "../lib/core/settings/settings.ts";
import { checkDatabaseIdentity } from "../lib/pipeline/deployment/identity.ts";
import { loadSettings } from "./environment.ts";
import { listen } from "./serve/listen.ts";
import { receiverRoutes } from "./serve/receiver-routes.ts";
import { shutDown, stopRequested } from "./serve/shutdown.ts";
import { openClient } from "./with-instance.ts";

export async function receiver(): Promise<void> {
  const settings = loadSettings();
  requireSigningSecret(settings.stripe);
  const listener = await listen(settings.server.host, settings.server.port);
  const instance = await openClient(settings);
  const stopping = stopRequested();
  // Before the first delivery, which on a restored database must count as a fresh one.
  await checkDatabaseIdentity(instance);
  listener.serve(receiverRoutes(instance));
  instance.log.info({ host: settings.server.host, port: listener.port }, "ready");
  await stopping;
  await shutDown(instance, listener.drain);
}
