import { upcomingWork } from "../operations/health/upcoming.ts";
import type { RunContext } from "../runs/records/context.ts";
import { workOnce } from "./work-once.ts";

/** Does what is due now, a batch at a time, until nothing is. */
export async function drain(instance: RunContext): Promise<void> {
  for (let busy = true; busy; ) {
    busy = false;
    for (const { work, waitMs } of await upcomingWork(instance)) {
      if (waitMs === 0 && (await workOnce(instance, work)) > 0) busy = true;
    }
  }
}
