import type { Instance } from "../lib/instance/instance.ts";
import { startEmbeddedRunner } from "../lib/runner/embedded.ts";

export interface Runner {
  /** Serves Inngest's calls. The embedded runner has no route. */
  route?(request: Request): Promise<Response>;
  stop(): Promise<void>;
}

/** Inngest whenever it is configured, else the embedded runner. A client only tells Inngest of what it asks for. */
export async function startRunner(instance: Instance): Promise<Runner> {
  const { settings, role } = instance;
  if (settings.inngest) return (await import("./runner.ts")).startInngestRunner(instance, settings.inngest);
  return role === "worker" ? startEmbeddedRunner(instance) : { stop: async () => {} };
}
