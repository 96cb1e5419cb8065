import type { BatchOptions, Work } from "../core/work.ts";
import { runDueTasks } from "../pipeline/dispatch/run-due.ts";
import { syncDue } from "../pipeline/sync/sync-due.ts";
import { advanceRun } from "../runs/advance.ts";
import type { RunContext } from "../runs/records/context.ts";

/** Does one bounded batch of `work`. Returns how much there was. */
export async function workOnce(instance: RunContext, work: Work, options: BatchOptions = {}): Promise<number> {
  switch (work.kind) {
    case "sync":
      return syncDue(instance, work.background, options);
    case "tasks":
      return runDueTasks(instance, work.consumer, options);
    case "runs":
      return advanceRun(instance, options);
  }
}
