import Stripe from "stripe";
import type { Database, Queryable } from "../../core/db/client.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { refOf } from "../../stripe/object-ref.ts";
import { isTerminal } from "../../stripe/object-types.ts";
import type { Destination } from "../consumers/consumer.ts";
import { loadEndpoints, subscribedBy } from "../consumers/subscribed.ts";
import { triggerOf } from "../consumers/triggers.ts";
import { differencesBetween } from "../mirror/differences.ts";
import type { Pipeline } from "../pipeline.ts";
import { AWAIT_EVENT_SECONDS, correctionType } from "../tasks/plan-corrections.ts";
import type { Action, PlannedTask, Task } from "../tasks/task.ts";
import { readerFor, readInVersion, versionOf } from "./reshape.ts";
import { send } from "./send.ts";

/** Stripe's own event for the newer state is often just behind, and then makes the correction needless. */
const DELAY_SECONDS = 1;

/** What a destination has been sent about one object. */
export interface SentSoFar {
  current: StripeObject | null;
  /** The time of the newest thing that it may already have been sent. */
  sentUpTo: Date | null;
  isMoreWaiting: boolean;
}

/** A snapshot event's object, as it is sent. */
export interface Sent {
  object: StripeObject;
  apiVersion: string | null;
}

/** Whether the object has changed in a way that the payload does not show. */
function lacksNews({ object, apiVersion }: Sent, current: StripeObject): boolean {
  return differencesBetween(object, current).some((difference) => {
    const { path } = difference;
    if (path.startsWith("metadata.")) return true;
    // A payload has the first page of each nested list. Between API versions, only the top level keeps its meaning.
    const isComparable =
      apiVersion === Stripe.API_VERSION ? !path.endsWith(".has_more") : /^(\w+|items\..*)$/.test(path);
    return isComparable && "before" in difference && "after" in difference;
  });
}

/** How many seconds to wait before correcting it, if the destination is left behind. */
function correctionDelay(task: Task, sent: Sent, current: StripeObject, sentUpTo: Date | null): number | undefined {
  if (sent.object.status !== current.status) return DELAY_SECONDS;
  if (isTerminal(current)) return undefined;
  const lead = (sentUpTo?.getTime() ?? 0) - task.orderedAt.getTime();
  if (lead > 0) return DELAY_SECONDS;
  if (!lacksNews(sent, current)) return undefined;
  // Events of one second have no order, so this one may have come late too.
  return lead === 0 ? DELAY_SECONDS : AWAIT_EVENT_SECONDS;
}

/** The correction that must follow if `sent` is the last that the destination hears of its object. */
export async function planCorrection(
  db: Database,
  destination: Destination,
  task: Task,
  sent: Sent,
  { current, sentUpTo, isMoreWaiting }: SentSoFar,
): Promise<PlannedTask | undefined> {
  const delaySeconds = current && !isMoreWaiting && correctionDelay(task, sent, current, sentUpTo);
  if (!delaySeconds || !(await correctionType(subscribedBy(db), triggerOf(destination), refOf(task.objectKey))))
    return undefined;
  const { consumer, objectKey, cause, background, runId } = task;
  const dedupeKey = `${task.id} ${task.lease}`;
  return {
    consumer,
    kind: "correction",
    dedupeKey,
    objectKey,
    cause,
    background,
    runId,
    eventIds: [],
    delaySeconds,
  };
}

/** Whatever is sent after this task was planned either carries the news or plans a correction of its own. */
export async function isSuperseded(
  db: Queryable,
  { id, consumer, objectKey }: Pick<Task, "id" | "consumer" | "objectKey">,
): Promise<boolean> {
  const later = await db.task.count({
    where: { consumer, objectKey, id: { gt: id }, kind: "forward", state: { in: ["pending", "done"] } },
  });
  return later > 0;
}

/** Makes a marked `*.updated` event from the object as it is now. */
export async function prepareCorrection(pipeline: Pipeline, destination: Destination, task: Task): Promise<Action> {
  const ref = refOf(task.objectKey);
  const { account } = ref;
  // The task may have been planned before Stripe was first asked what the endpoint gets.
  const endpoints = async () => loadEndpoints(pipeline, await readerFor(pipeline, task));
  const type = await correctionType(subscribedBy(pipeline.db, endpoints), triggerOf(destination), ref);
  if (!type) return async () => ({ result: "It takes no corrections for this type of object" });
  if (task.cause !== "again" && (await isSuperseded(pipeline.db, task)))
    return async () => ({ result: "A later event made it needless" });
  const apiVersion = await versionOf(pipeline.db, destination);
  const object = await readInVersion(pipeline, task, apiVersion);
  if (!object) return async () => ({ result: "The object can no longer be read" });
  const event = {
    id: `evt_hookledger_${fingerprint([task.consumer, task.objectKey, String(task.id), task.orderedAt], 24)}`,
    object: "event",
    ...(account && { account }),
    api_version: apiVersion ?? Stripe.API_VERSION,
    created: Math.floor(pipeline.now().getTime() / 1000),
    data: { object, previous_attributes: {} },
    livemode: pipeline.stripe.livemode,
    pending_webhooks: 0,
    request: { id: null, idempotency_key: null },
    type,
    hookledger: { correction: true },
  };
  const message = { body: JSON.stringify(event), label: "correction", runId: null } as const;
  return async (signal) => ({ result: `Sent ${event.id} (${type}). ${await send(destination, message, signal)}` });
}
