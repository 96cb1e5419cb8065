import { usesInngest } from "../lib/core/settings/settings.ts";
import { startEmbeddedRunner } from "../lib/runner/embedded.ts";
import type { Runtime } from "../lib/instance/instance.ts";

/** Inngest whenever it is configured, else the embedded runner. */
export async function startRunner(runtime: Runtime): Promise<{ stop(): Promise<void> }> {
  if (!usesInngest(runtime.settings)) return startEmbeddedRunner(runtime);
  (await import("./runner.ts")).runOnInngest(runtime);
  return { stop: async () => {} };
}
