import { requireSigningSecret } from "../lib/core/settings/settings.ts";
import { loadSettings } from "./environment.ts";
import { listen } from "./serve/listen.ts";
import { receiverRoutes } from "./serve/receiver-routes.ts";
import { shutDown, stopRequested } from "./serve/shutdown.ts";
import { openHere, visit } from "./with-instance.ts";

export async function receiver(): Promise<void> {
  const settings = loadSettings();
  requireSigningSecret(settings);
  const listener = await listen(settings.HOOKLEDGER_HOST, settings.PORT);
  const runtime = await openHere(settings);
  const stopping = stopRequested();
  await visit(runtime);
  listener.serve(receiverRoutes(runtime));
  runtime.log.info({ host: settings.HOOKLEDGER_HOST, port: listener.port }, "ready");
  await stopping;
  await shutDown(runtime, listener.drain);
}
