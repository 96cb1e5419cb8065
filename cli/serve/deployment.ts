import { processDeployment } from "../../inngest/process-deployment.ts";
import { startRunner } from "../../inngest/start-runner.ts";
import type { Instance } from "../../lib/instance/instance.ts";
import { registerProcess } from "../../lib/pipeline/deployment/register.ts";
import type { Listener } from "./listen.ts";
import { loadNextApp } from "./next-app.ts";

/** Serves the app and works off the ledger. Resolves with the function that ends both. */
export async function startDeployment(instance: Instance, listener: Listener): Promise<() => Promise<void>> {
  const { runner } = await processDeployment(async () => {
    await registerProcess(instance);
    return { instance: instance, runner: await startRunner(instance) };
  });
  const app = await loadNextApp(instance.settings.server.host, listener.port);
  listener.serve(app.handler);
  return async () => void (await Promise.all([listener.drain().then(app.close), runner.stop()]));
}
