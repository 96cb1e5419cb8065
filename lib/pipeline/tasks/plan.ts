import type { FulfillmentNews } from "../billing/derive.ts";
import { matchesType, plainType } from "../../stripe/event-types.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { type Cause, type EventFacts, leadOf, type Request, type Visit } from "../mirror/refresh.ts";
import type { Trigger } from "../consumers/triggers.ts";

export type TaskKind = "object" | "event" | "fulfillment" | "forward" | "correction";

export interface PlannedTask {
  consumer: string;
  kind: TaskKind;
  occasion: string;
  objectKey: string;
  cause: string;
  background: boolean;
  runId?: string | null;
  redoId?: string | null;
  eventId?: string | null;
  fulfillmentId?: string | null;
  /** The events that are not processed until it is done. */
  eventIds: string[];
  /** Unix milliseconds. Defaults to now. */
  orderedAt?: number;
  delaySeconds?: number;
  /** For a task that is not safe to repeat: it is held if a restored backup may have forgotten that it ran. */
  happenedAt?: number;
  /** What becomes of a task that exists for this occasion. By default it is left as it is. */
  revive?: "unless_done" | "always";
  /** It also runs if it is held or was dismissed, although nothing records whether its effects have happened. */
  force?: boolean;
}

export const PAYMENT_EVENTS = [
  "checkout.session.completed",
  "checkout.session.async_payment_succeeded",
  "invoice.paid",
  "invoice.payment_succeeded",
  "payment_intent.succeeded",
  "charge.succeeded",
  "charge.captured",
];
const REVERSAL_EVENTS = [
  "charge.refunded",
  "refund.created",
  "charge.dispute.created",
  "charge.dispute.funds_withdrawn",
];
const ORDERED: Cause[] = ["replay", "repair"];

/** Stripe's times are whole seconds, so the second in which a consumer started counts as after. */
function isAfterStart({ startedAt }: Trigger, time: number): boolean {
  return time >= Math.floor(startedAt / 1000) * 1000;
}

/** A consumer gets what Stripe delivers after its start, and what happened after its start however we learn of it. */
export function isNewsTo(trigger: Trigger, event: Pick<EventFacts, "createdAt" | "deliveredAt">): boolean {
  if ((event.deliveredAt ?? 0) >= trigger.startedAt) return true;
  return isAfterStart(trigger, event.createdAt) && event.createdAt > (trigger.directUntil ?? 0);
}

function requestsFor({ name }: Trigger, requests: Request[]): Request[] {
  return requests.filter(({ orders }) => orders?.consumers?.includes(name) ?? true);
}

function origin(
  trigger: Trigger,
  request: Request,
): Pick<PlannedTask, "consumer" | "cause" | "background" | "runId" | "redoId" | "force"> {
  const { cause, background, runId, orders } = request;
  const force = orders?.named || (trigger.kind === "destination" ? orders?.resend : orders?.redo);
  return { consumer: trigger.name, cause, background, runId, redoId: orders?.redo ? runId : null, force };
}

function eventIdsOf(requests: Request[]): string[] {
  return requests.flatMap(({ event }) => event?.id ?? []);
}

function objectTask(trigger: Trigger, visit: Visit, changed: boolean, mark: number): PlannedTask[] {
  if (!visit.found || !trigger.types.includes(visit.ref.type)) return [];
  const asking = requestsFor(trigger, visit.requests).filter(
    ({ event, cause }) => event || cause === "backfill" || ORDERED.includes(cause),
  );
  // A change reaches every object handler, whoever asked for the read: no later read will see it as one.
  if (asking.length === 0 && !changed) return [];
  const lead = leadOf(asking.length > 0 ? asking : visit.requests);
  const occasion = `${visit.key} ${mark}`;
  return [{ ...origin(trigger, lead), kind: "object", occasion, objectKey: visit.key, eventIds: eventIdsOf(asking) }];
}

function eventTasks(trigger: Trigger, visit: Visit): PlannedTask[] {
  const isForward = trigger.kind === "destination";
  if (visit.ignored && !isForward) return [];
  return requestsFor(trigger, visit.requests).flatMap((request): PlannedTask[] => {
    const { event, cause, orders } = request;
    if (!event || !trigger.formats.includes(event.format) || !matchesType(trigger.types, event.type)) return [];
    const isNews = isNewsTo(trigger, event);
    if (!isNews && !orders?.history) return [];
    const again = isForward && !orders?.resend ? "unless_done" : "always";
    return [
      {
        ...origin(trigger, request),
        kind: isForward ? "forward" : "event",
        occasion: isForward ? event.id : (event.twinId ?? event.id),
        objectKey: visit.key,
        eventId: event.id,
        eventIds: [event.id],
        orderedAt: event.createdAt,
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

function repairCorrection(trigger: Trigger, visit: Visit, changed: boolean, mark: number): PlannedTask[] {
  if (!visit.found || visit.found.deleted || !correctionType(trigger, visit.ref.type)) return [];
  const request =
    requestsFor(trigger, visit.requests).find(({ cause }) => cause === "repair") ??
    visit.requests.find(
      ({ cause, event }) => changed && !event && ["drift", "check", "repair", "replay"].includes(cause),
    );
  if (!request) return [];
  return [
    {
      ...origin(trigger, request),
      kind: "correction",
      occasion: `${visit.key} ${mark}`,
      objectKey: visit.key,
      eventIds: [],
    },
  ];
}

/** The tasks that one committed visit calls for. `mark` makes this visit's occasion unique. */
export function planTasks(triggers: readonly Trigger[], visit: Visit, changed: boolean, mark: number): PlannedTask[] {
  return triggers.flatMap((trigger) => {
    switch (trigger.kind) {
      case "object":
        return objectTask(trigger, visit, changed, mark);
      case "event":
        return eventTasks(trigger, visit);
      case "destination":
        return [...eventTasks(trigger, visit), ...repairCorrection(trigger, visit, changed, mark)];
      default:
        return [];
    }
  });
}

/** A handler gets one task per state that a fulfilment comes to, unless that is history to it. */
export function planFulfillmentTasks(triggers: readonly Trigger[], news: FulfillmentNews): PlannedTask[] {
  const { id, objectKey, state, previousState, revision, happenedAt } = news;
  if (state !== "fulfilled" && state !== "reversed") return [];
  const isTurn = previousState !== state && (previousState === "fulfilled" || previousState === "reversed");
  const reports = ({ type }: EventFacts): boolean =>
    isTurn || (state === "fulfilled" ? PAYMENT_EVENTS : REVERSAL_EVENTS).includes(plainType(type));

  return triggers.flatMap((trigger): PlannedTask[] => {
    if (trigger.kind !== "fulfillment") return [];
    const requests = requestsFor(trigger, news.requests);
    const reporting = requests.filter(({ event }) => event && reports(event) && isNewsTo(trigger, event));
    const ordered = requests.filter(({ cause }) => ORDERED.includes(cause));
    const isNews = reporting.length > 0 || isAfterStart(trigger, happenedAt);
    if (!isNews && !ordered.some(({ orders }) => orders?.history)) return [];
    const replay =
      ordered.find(({ orders }) => orders?.redo) ??
      ordered.find(({ orders }) => orders?.named) ??
      ordered.find(({ cause }) => cause === "replay");
    const reportedAt = Math.min(...reporting.map(({ event }) => event?.createdAt ?? 0));
    return [
      {
        ...origin(trigger, replay ?? ordered[0] ?? leadOf(reporting.length > 0 ? reporting : news.requests)),
        kind: "fulfillment",
        occasion: `${id} ${revision}`,
        objectKey,
        fulfillmentId: id,
        eventIds: eventIdsOf(previousState === state ? [...reporting, ...ordered] : requests),
        ...(isNews && { happenedAt: reporting.length > 0 ? reportedAt : happenedAt }),
        ...(ordered.length > 0 && { revive: replay ? "always" : "unless_done" }),
      },
    ];
  });
}
