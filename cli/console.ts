import { readConsoleSettings, requireStripeKey } from "../lib/core/settings/settings.ts";
import { announceReady } from "../lib/instance/announce.ts";
import { openConsole } from "../lib/instance/console.ts";
import { loadEnvironment } from "./environment.ts";
import { startDeployment } from "./serve/deployment.ts";
import { listen } from "./serve/listen.ts";
import { shutDown, stopRequested } from "./serve/shutdown.ts";

/** Not 3000, where the team's own app is likely to be. */
const DEFAULT_PORT = 3100;

export async function serveConsole(options: { port?: number }): Promise<void> {
  // A PORT in the folder's `.env` is the app's.
  const PORT = String(options.port ?? (process.env.PORT || DEFAULT_PORT));
  const settings = readConsoleSettings({ ...loadEnvironment(), PORT });
  requireStripeKey(settings.stripe);
  const listener = await listen(settings.server.host, settings.server.port);
  const instance = await openConsole({ ...settings, server: { ...settings.server, port: listener.port } });
  const stopping = stopRequested();
  const stop = await startDeployment(instance, listener);
  await announceReady(instance);
  await stopping;
  await shutDown(instance, stop);
}
