import type { Runtime } from "../instance/instance.ts";
import { upcomingWork } from "./upcoming.ts";
import { workOnce } from "./work-once.ts";

/** Does what is due now, a batch at a time, until nothing is. */
export async function drain(runtime: Runtime): Promise<void> {
  for (let busy = true; busy; ) {
    busy = false;
    for (const { work, waitMs } of await upcomingWork(runtime)) {
      if (waitMs === 0 && (await workOnce(runtime, work)) > 0) busy = true;
    }
  }
}
