import { PAYMENT_EVENTS, plainType, REVERSAL_EVENTS } from "../../stripe/event-types.ts";
import type { FulfillmentNews } from "../billing/derive.ts";
import { isShipped } from "../billing/revision.ts";
import type { Trigger } from "../consumers/triggers.ts";
import { leadOf, type SyncRequest } from "../ledger/sync-request.ts";
import { eventIdsOf, isAfterStart, isNewsTo, originOf, RERUN_CAUSES, requestsFor } from "./plan-rules.ts";
import type { PlannedTask } from "./task.ts";

/** How a revision reaches a handler. */
interface Tidings {
  /** The requests whose events report it. */
  reporting: SyncRequest[];
  /** The earliest that the handler can have acted on it, in Unix milliseconds. */
  happenedAt: number;
}

/** The requests with an event that is news to the handler: of one of `types`, or of any type. */
function reportsTo(trigger: Trigger, { requests }: FulfillmentNews, types?: string[]): SyncRequest[] {
  return requestsFor(trigger, requests).filter(
    ({ event }) => event && (types?.includes(plainType(event.type)) ?? true) && isNewsTo(trigger, event),
  );
}

function tidingsOf(reporting: SyncRequest[], otherwiseAt: number): Tidings {
  const times = reporting.map(({ event }) => event?.createdAt ?? 0);
  return { reporting, happenedAt: times.length > 0 ? Math.min(...times) : otherwiseAt };
}

/** A handler that was given an earlier revision gets each later one, however old the purchase is. */
function follows({ name }: Trigger, { tasks, revision, hasMoved }: FulfillmentNews): boolean {
  const own = tasks.filter(({ consumer }) => consumer === name);
  return own.some((task) => task.revision < revision) && (hasMoved || own.at(-1)?.revision === revision);
}

function reversalTidings(trigger: Trigger, news: FulfillmentNews): Tidings | null {
  const isChange = news.hasMoved && news.previousState !== null && isShipped(news.previousState);
  const reporting = reportsTo(trigger, news, isChange ? undefined : REVERSAL_EVENTS);
  if (reporting.length === 0 && !follows(trigger, news) && !isAfterStart(trigger, news.happenedAt)) return null;
  return news.mayHaveShipped ? { reporting, happenedAt: news.paidAt } : tidingsOf(reporting, news.happenedAt);
}

/** It was given to another handler before this one started, or a person has told this one to leave it. */
function isLeftAlone({ name, startedAt }: Trigger, { tasks, revision }: FulfillmentNews): boolean {
  const last = tasks.findLast(({ consumer }) => consumer === name);
  return last
    ? last.state === "dismissed" && last.revision < revision
    : tasks.some(({ createdAt }) => createdAt < startedAt);
}

/** Whether the handler's keys show that it shipped. Since a restore, a task that is done may have been only a reversal. */
function hasShipped({ name }: Trigger, { tasks, previousState, restoredAt }: FulfillmentNews): boolean {
  const own = tasks.filter(({ consumer }) => consumer === name);
  const isInDoubt = previousState === "reversed" || own.some(({ state }) => state === "held");
  return own.some(({ state, createdAt }) => state === "done" && (!isInDoubt || createdAt < restoredAt));
}

/** Any run on a fulfilled purchase can ship it, so a partial refund is news only where the payment is. */
function fulfillmentTidings(trigger: Trigger, news: FulfillmentNews): Tidings | null {
  const isRestored = news.previousState === "reversed";
  if (!isRestored && isLeftAlone(trigger, news)) return null;
  const isFollowUp = follows(trigger, news);
  const payments = reportsTo(trigger, news, PAYMENT_EVENTS);
  const reporting = isRestored || (isFollowUp && news.hasMoved) ? reportsTo(trigger, news) : payments;
  if (reporting.length === 0 && !isFollowUp && !isAfterStart(trigger, news.paidAt)) return null;
  return hasShipped(trigger, news)
    ? tidingsOf(reporting, news.happenedAt)
    : { ...tidingsOf(payments, news.paidAt), reporting };
}

/** A handler gets one task per revision of a fulfilment, unless that is history to it. */
export function planFulfillmentTasks(triggers: readonly Trigger[], news: FulfillmentNews): PlannedTask[] {
  const { id, objectKey, state, revision } = news;
  if (!isShipped(state)) return [];

  return triggers.flatMap((trigger): PlannedTask[] => {
    if (trigger.kind !== "fulfillment") return [];
    const tidings = state === "fulfilled" ? fulfillmentTidings(trigger, news) : reversalTidings(trigger, news);
    const reporting = tidings?.reporting ?? [];
    const requests = requestsFor(trigger, news.requests);
    const reruns = requests.filter(({ cause }) => RERUN_CAUSES.includes(cause));
    const replay =
      reruns.find(({ options }) => options?.redo) ??
      reruns.find(({ options }) => options?.named) ??
      reruns.find(({ cause }) => cause === "replay");
    return [
      {
        ...originOf(trigger, replay ?? reruns[0] ?? leadOf(reporting.length > 0 ? reporting : news.requests)),
        kind: "fulfillment",
        dedupeKey: `${id} ${revision}`,
        objectKey,
        fulfillmentId: id,
        isHistory: !tidings && !reruns.some(({ options }) => options?.history),
        eventIds: eventIdsOf(news.hasMoved ? requests : [...reporting, ...reruns]),
        ...(tidings && { happenedAt: tidings.happenedAt }),
        ...(reruns.length > 0 && { revive: "always" }),
      },
    ];
  });
}
