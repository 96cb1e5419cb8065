import { setTimeout as sleep } from "node:timers/promises";
import { HookledgerError } from "../../lib/core/errors.ts";
import type { Instance } from "../../lib/instance/instance.ts";

const PARENT_POLL_MS = 200;
const firstParent = process.ppid;

/** `npm start` and `npx` pass SIGTERM only to the shell between them and us, which dies without passing it on. */
function whenNpmIsStopped(stop: () => void): void {
  const { npm_lifecycle_script: script = "" } = process.env;
  if (!/^("?hookledger"?|node bin\/hookledger\.js)( [^&]*)?$/.test(script)) return;
  setInterval(() => process.ppid !== firstParent && stop(), PARENT_POLL_MS).unref();
}

/** Resolves on SIGTERM or Ctrl-C. Repeats are ignored: under npm, one Ctrl-C arrives twice. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve());
    whenNpmIsStopped(resolve);
    // `hookledger dev` started this process, and has ended.
    if (process.connected) process.once("disconnect", resolve);
  });
}

/**
 * Waits for `stop` and closes the instance, or gives up at the deadline. That loses nothing: Stripe resends what got no
 * answer, and unfinished work is due again when its lease ends.
 */
export async function shutDown(instance: Instance, stop: () => Promise<void>): Promise<void> {
  const seconds = instance.settings.server.shutdownSeconds;
  instance.log.info("stopping");
  const late = Symbol();
  // An effect can outlast its task, and its result is still to be recorded.
  const finish = (): Promise<unknown> => stop().then(() => Promise.allSettled(instance.running.effects.values()));
  if ((await Promise.race([finish().finally(instance.close), sleep(seconds * 1000, late)])) !== late) return;
  throw new HookledgerError(
    "shutdown_deadline",
    `Stopped after ${seconds} s (HOOKLEDGER_SHUTDOWN_SECONDS) with work unfinished. It will run again.`,
  );
}
