import type { Trigger } from "../consumers/triggers.ts";
import { leadOf } from "../ledger/sync-request.ts";
import type { Refresh } from "../mirror/refresh.ts";
import { eventTasks } from "./plan-events.ts";
import { eventIdsOf, originOf, RERUN_CAUSES, requestsFor } from "./plan-rules.ts";
import type { PlannedTask } from "./task.ts";

function objectTask(trigger: Trigger, refresh: Refresh, changed: boolean, watermark: number): PlannedTask[] {
  if (!refresh.found || !trigger.types.includes(refresh.ref.type)) return [];
  const asking = requestsFor(trigger, refresh.requests).filter(
    ({ event, cause }) => event || cause === "backfill" || RERUN_CAUSES.includes(cause),
  );
  // A change reaches every object handler, whoever asked for the read: no later read will see it as one.
  if (asking.length === 0 && !changed) return [];
  const lead = leadOf(asking.length > 0 ? asking : refresh.requests);
  const dedupeKey = `${refresh.key} ${watermark}`;
  return [
    { ...originOf(trigger, lead), kind: "object", dedupeKey, objectKey: refresh.key, eventIds: eventIdsOf(asking) },
  ];
}

/** The tasks that one committed refresh calls for. `watermark` makes this refresh's dedupeKey unique. */
export function planTasks(
  triggers: readonly Trigger[],
  refresh: Refresh,
  changed: boolean,
  watermark: number,
): PlannedTask[] {
  return triggers.flatMap((trigger) => {
    switch (trigger.kind) {
      case "object":
        return objectTask(trigger, refresh, changed, watermark);
      case "event":
      case "destination":
        return eventTasks(trigger, refresh);
      default:
        return [];
    }
  });
}
