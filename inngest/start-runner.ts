import type { Instance } from "../lib/instance/instance.ts";
import { startEmbeddedRunner } from "../lib/runner/embedded.ts";

export interface Runner {
  /** Serves Inngest's calls. The embedded runner has no route. */
  route?(request: Request): Promise<Response>;
  stop(): Promise<void>;
}

/** Inngest whenever it is configured, else the embedded runner. */
export async function startRunner(instance: Instance): Promise<Runner> {
  if (!instance.settings.inngest) return startEmbeddedRunner(instance);
  return (await import("./runner.ts")).startInngestRunner(instance, instance.settings.inngest);
}
