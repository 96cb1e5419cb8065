import { processDeployment } from "../../inngest/process-deployment.ts";
import { startRunner } from "../../inngest/start-runner.ts";
import type { Instance } from "../../lib/instance/instance.ts";
import { registerProcess } from "../../lib/pipeline/deployment/register.ts";
import type { Listener } from "./listen.ts";
import { loadNextApp } from "./next-app.ts";

/** Serves the app and, as a worker, works off the ledger. Resolves with the function that ends both. */
export async function startDeployment(instance: Instance, listener: Listener): Promise<() => Promise<void>> {
  const { runner } = await processDeployment(async () => {
    await registerProcess(instance);
    return { instance, runner: await startRunner(instance) };
  });
  listener.serve(await loadNextApp());
  return async () => void (await Promise.all([listener.drain(), runner.stop()]));
}
