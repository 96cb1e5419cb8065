import { matchesType, PAYMENT_EVENTS, plainType, REVERSAL_EVENTS } from "../../stripe/event-types.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { FulfillmentNews } from "../billing/derive.ts";
import type { Trigger } from "../consumers/triggers.ts";
import type { Cause, EventFacts, SyncRequest } from "../ledger/sync-request.ts";
import { leadOf } from "../ledger/sync-request.ts";
import type { Refresh } from "../mirror/refresh.ts";
import type { PlannedTask } from "./task.ts";

const RERUN_CAUSES: Cause[] = ["replay", "repair"];

/** Stripe's times are whole seconds, so the second in which a consumer started counts as after. */
function isAfterStart({ startedAt }: Trigger, time: number): boolean {
  return time >= Math.floor(startedAt / 1000) * 1000;
}

/** A consumer gets what Stripe delivers after its start, and what happened after its start however we learn of it. */
export function isNewsTo(trigger: Trigger, event: Pick<EventFacts, "createdAt" | "deliveredAt">): boolean {
  if ((event.deliveredAt ?? 0) >= trigger.startedAt) return true;
  return isAfterStart(trigger, event.createdAt) && event.createdAt > (trigger.directUntil ?? 0);
}

function requestsFor({ name }: Trigger, requests: SyncRequest[]): SyncRequest[] {
  return requests.filter(({ options }) => options?.consumers?.includes(name) ?? true);
}

function origin(
  trigger: Trigger,
  request: SyncRequest,
): Pick<PlannedTask, "consumer" | "cause" | "background" | "runId" | "redoId" | "force"> {
  const { cause, background, runId, options } = request;
  const force = options?.named || (trigger.kind === "destination" ? options?.resend : options?.redo);
  return { consumer: trigger.name, cause, background, runId, redoId: options?.redo ? runId : null, force };
}

function eventIdsOf(requests: SyncRequest[]): string[] {
  return requests.flatMap(({ event }) => event?.id ?? []);
}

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
    { ...origin(trigger, lead), kind: "object", dedupeKey, objectKey: refresh.key, eventIds: eventIdsOf(asking) },
  ];
}

function eventTasks(trigger: Trigger, refresh: Refresh): PlannedTask[] {
  const isForward = trigger.kind === "destination";
  if (refresh.outcome === "ignored" && !isForward) return [];
  return requestsFor(trigger, refresh.requests).flatMap((request): PlannedTask[] => {
    const { event, cause, options } = request;
    if (!event || !trigger.formats.includes(event.format) || !matchesType(trigger.types, event.type)) return [];
    const isNews = isNewsTo(trigger, event);
    const again = isForward && !options?.resend ? "unless_done" : "always";
    return [
      {
        ...origin(trigger, request),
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

/** The type of event in which a destination takes corrections to this type of object, if it takes any. */
export function correctionType(trigger: Pick<Trigger, "types" | "formats">, objectType: string): string | null {
  const type = OBJECT_TYPES.get(objectType)?.updatedEvent;
  return type && trigger.formats.includes("snapshot") && matchesType(trigger.types, type) ? type : null;
}

function repairCorrection(trigger: Trigger, refresh: Refresh, changed: boolean, watermark: number): PlannedTask[] {
  if (!refresh.found || refresh.found.deleted || !correctionType(trigger, refresh.ref.type)) return [];
  const request =
    requestsFor(trigger, refresh.requests).find(({ cause }) => cause === "repair") ??
    refresh.requests.find(
      ({ cause, event }) => changed && !event && ["drift", "check", "repair", "replay"].includes(cause),
    );
  if (!request) return [];
  return [
    {
      ...origin(trigger, request),
      kind: "correction",
      dedupeKey: `${refresh.key} ${watermark}`,
      objectKey: refresh.key,
      eventIds: [],
    },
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
        return eventTasks(trigger, refresh);
      case "destination":
        return [...eventTasks(trigger, refresh), ...repairCorrection(trigger, refresh, changed, watermark)];
      default:
        return [];
    }
  });
}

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
        ...origin(trigger, replay ?? reruns[0] ?? leadOf(reporting.length > 0 ? reporting : news.requests)),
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
