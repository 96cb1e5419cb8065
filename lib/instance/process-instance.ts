import type { Runtime } from "./instance.ts";

// Next loads a module several times, and `hookledger start` brings a copy of its own.
const holder = globalThis as { hookledgerRuntime?: Promise<Runtime> };

/** The one runtime of a server process. The first caller opens it; if that fails, the next tries again. */
export function processRuntime(open: () => Promise<Runtime>): Promise<Runtime> {
  holder.hookledgerRuntime ??= open().catch((error: unknown) => {
    holder.hookledgerRuntime = undefined;
    throw error;
  });
  return holder.hookledgerRuntime;
}
