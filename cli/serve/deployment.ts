import { startRunner } from "../../inngest/start-runner.ts";
import { enrol } from "../../lib/pipeline/deployment/register.ts";
import { processRuntime } from "../../lib/instance/process-instance.ts";
import type { Runtime } from "../../lib/instance/instance.ts";
import type { Listener } from "./listen.ts";
import { loadNextApp } from "./next-app.ts";

/** Serves the app and works off the ledger. Resolves with the function that ends both. */
export async function startDeployment(runtime: Runtime, listener: Listener): Promise<() => Promise<void>> {
  await processRuntime(async () => runtime);
  const app = await loadNextApp(runtime.settings.HOOKLEDGER_HOST, listener.port);
  await enrol(runtime, "deployment");
  const runner = await startRunner(runtime);
  listener.serve(app.handler);
  return async () => void (await Promise.all([listener.drain().then(app.close), runner.stop()]));
}
