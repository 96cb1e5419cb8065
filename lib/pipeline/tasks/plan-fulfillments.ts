import { PAYMENT_EVENTS, plainType, REVERSAL_EVENTS } from "../../stripe/event-types.ts";
import type { FulfillmentNews } from "../billing/derive.ts";
import type { Trigger } from "../consumers/triggers.ts";
import type { EventFacts } from "../ledger/sync-request.ts";
import { leadOf } from "../ledger/sync-request.ts";
import { eventIdsOf, isAfterStart, isNewsTo, originOf, RERUN_CAUSES, requestsFor } from "./plan-rules.ts";
import type { PlannedTask } from "./task.ts";

/** A handler gets one task per state that a fulfilment comes to, unless that is history to it. */
export function planFulfillmentTasks(triggers: readonly Trigger[], news: FulfillmentNews): PlannedTask[] {
  const { id, objectKey, state, previousState, revision, happenedAt } = news;
  if (state !== "fulfilled" && state !== "reversed") return [];
  const isStateChange = previousState !== state && (previousState === "fulfilled" || previousState === "reversed");
  const reports = ({ type }: EventFacts): boolean =>
    isStateChange || (state === "fulfilled" ? PAYMENT_EVENTS : REVERSAL_EVENTS).includes(plainType(type));

  return triggers.flatMap((trigger): PlannedTask[] => {
    if (trigger.kind !== "fulfillment") return [];
    const requests = requestsFor(trigger, news.requests);
    const reporting = requests.filter(({ event }) => event && reports(event) && isNewsTo(trigger, event));
    const reruns = requests.filter(({ cause }) => RERUN_CAUSES.includes(cause));
    const isNews = reporting.length > 0 || isAfterStart(trigger, happenedAt);
    const replay =
      reruns.find(({ options }) => options?.redo) ??
      reruns.find(({ options }) => options?.named) ??
      reruns.find(({ cause }) => cause === "replay");
    const reportedAt = Math.min(...reporting.map(({ event }) => event?.createdAt ?? 0));
    return [
      {
        ...originOf(trigger, replay ?? reruns[0] ?? leadOf(reporting.length > 0 ? reporting : news.requests)),
        kind: "fulfillment",
        dedupeKey: `${id} ${revision}`,
        objectKey,
        fulfillmentId: id,
        isHistory: !isNews && !reruns.some(({ options }) => options?.history),
        eventIds: eventIdsOf(previousState === state ? [...reporting, ...reruns] : requests),
        ...(isNews && { happenedAt: reporting.length > 0 ? reportedAt : happenedAt }),
        ...(reruns.length > 0 && { revive: replay ? "always" : "unless_done" }),
      },
    ];
  });
}
