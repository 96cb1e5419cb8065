import Stripe from "stripe";
import type { Database } from "../../core/db/client.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { Destination } from "../consumers/consumer.ts";
import { triggerOf } from "../consumers/triggers.ts";
import { differencesBetween } from "../mirror/differences.ts";
import type { Pipeline } from "../pipeline.ts";
import { correctionType } from "../tasks/plan-corrections.ts";
import type { Action, PlannedTask, Task } from "../tasks/task.ts";
import { readInVersion, versionOf } from "./reshape.ts";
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

function isLeftBehind(task: Task, sent: StripeObject, current: StripeObject, sentUpTo: Date | null): boolean {
  const lead = (sentUpTo?.getTime() ?? 0) - task.orderedAt.getTime();
  if (lead > 0 || sent.status !== current.status) return true;
  // Events of one second have no order, so the payload is compared, on the fields that both API versions have.
  const isInBoth = (difference: object & { path: string }): boolean =>
    ("before" in difference && "after" in difference) || difference.path.startsWith("metadata.");
  return lead === 0 && differencesBetween(sent, current).some(isInBoth);
}

/** The correction that must follow if `sent` is the last that the destination hears of its object. */
export function planCorrection(
  destination: Destination,
  task: Task,
  sent: StripeObject,
  sentSoFar: SentSoFar,
): PlannedTask | undefined {
  const { current, sentUpTo, isMoreWaiting } = sentSoFar;
  if (!current || isMoreWaiting || !correctionType(triggerOf(destination), current.object)) return undefined;
  if (!isLeftBehind(task, sent, current, sentUpTo)) return undefined;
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
    delaySeconds: DELAY_SECONDS,
  };
}

/** Whatever is sent after this task was planned either carries the news or plans a correction of its own. */
async function isSuperseded(db: Database, { id, consumer, objectKey }: Task): Promise<boolean> {
  const later = await db.task.count({
    where: { consumer, objectKey, id: { gt: id }, kind: "forward", state: { in: ["pending", "done"] } },
  });
  return later > 0;
}

/** Makes a marked `*.updated` event from the object as it is now. */
export async function prepareCorrection(pipeline: Pipeline, destination: Destination, task: Task): Promise<Action> {
  const { type: objectType, account } = refOf(task.objectKey);
  const type = correctionType(triggerOf(destination), objectType);
  if (!type) return async () => ({ result: "It takes no corrections for this type of object" });
  if (task.cause !== "again" && (await isSuperseded(pipeline.db, task)))
    return async () => ({ result: "A later event made it needless" });
  const apiVersion = await versionOf(pipeline.db, destination);
  const object = await readInVersion(pipeline, task, apiVersion);
  if (!object) return async () => ({ result: "Stripe no longer has the object" });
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
