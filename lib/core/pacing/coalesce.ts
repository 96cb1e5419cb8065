import { setTimeout as sleep } from "node:timers/promises";

/**
 * Runs `action` after every call, but at most once per `gapMs`: calls in between share the next run.
 * The first call in a quiet spell runs at once. `action` must not throw.
 */
export function coalesce(gapMs: number, action: () => Promise<void>): () => Promise<void> {
  let last: Promise<void> = Promise.resolve();
  let next: Promise<void> | undefined;
  let notBefore = 0;
  return () => {
    next ??= last.then(async () => {
      const wait = notBefore - performance.now();
      if (wait > 0) await sleep(wait);
      next = undefined;
      notBefore = performance.now() + gapMs;
      await action();
    });
    last = next;
    return next;
  };
}
