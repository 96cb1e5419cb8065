import type { Instance } from "../lib/instance/instance.ts";
import type { Runner } from "./start-runner.ts";

/** What the Next app serves. */
export interface Deployment {
  instance: Instance;
  runner: Runner;
}

// Next loads a module several times, and `hookledger start` brings a copy of its own.
const holder = globalThis as { hookledgerDeployment?: Promise<Deployment> };

/** The one deployment of a server process. The first caller opens it; if that fails, the next tries again. */
export function processDeployment(open: () => Promise<Deployment>): Promise<Deployment> {
  holder.hookledgerDeployment ??= open().catch((error: unknown) => {
    holder.hookledgerDeployment = undefined;
    throw error;
  });
  return holder.hookledgerDeployment;
}
