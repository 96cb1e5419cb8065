import { matchesType } from "../../stripe/event-types.ts";
import type { Trigger } from "../consumers/triggers.ts";
import type { Refresh } from "../mirror/refresh.ts";
import { isNewsTo, originOf, requestsFor } from "./plan-rules.ts";
import type { PlannedTask } from "./task.ts";

export function eventTasks(trigger: Trigger, refresh: Refresh): PlannedTask[] {
  const isForward = trigger.kind === "destination";
  if (refresh.outcome === "ignored" && !isForward) return [];
  return requestsFor(trigger, refresh.requests).flatMap((request): PlannedTask[] => {
    const { event, cause, options } = request;
    if (!event || !trigger.formats.includes(event.format) || !matchesType(trigger.types, event.type)) return [];
    const isNews = isNewsTo(trigger, event);
    const again = isForward && !options?.resend ? "unless_done" : "always";
    return [
      {
        ...originOf(trigger, request),
        kind: isForward ? "forward" : "event",
        dedupeKey: isForward ? event.id : (event.twinId ?? event.id),
        objectKey: refresh.key,
        eventId: event.id,
        eventIds: [event.id],
        orderedAt: event.createdAt,
        isHistory: !isNews && !options?.history,
        ...(isNews && { happenedAt: event.createdAt }),
        ...(cause === "replay" && { revive: again }),
      },
    ];
  });
}
