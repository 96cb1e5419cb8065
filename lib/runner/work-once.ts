import { advanceRun } from "../runs/advance.ts";
import type { Runtime } from "../instance/instance.ts";
import { syncDue } from "../pipeline/sync/sync-due.ts";
import { runDueTasks } from "../pipeline/dispatch/run-due.ts";
import type { Turn, Work } from "../core/work.ts";

/** Does one bounded batch of `work`. Returns how much there was. */
export async function workOnce(runtime: Runtime, work: Work, turn: Turn = {}): Promise<number> {
  switch (work.kind) {
    case "sync":
      return syncDue(runtime, work.background, turn.inngestRunId);
    case "tasks":
      return runDueTasks(runtime, work.consumer, turn);
    case "runs":
      return advanceRun(runtime, turn);
  }
}
