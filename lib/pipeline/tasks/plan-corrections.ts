import type { Queryable } from "../../core/db/client.ts";
import { matchesType } from "../../stripe/event-types.ts";
import { secondsAt } from "../../stripe/object.ts";
import { keyOf, type ObjectRef } from "../../stripe/object-ref.ts";
import { isTerminal, OBJECT_TYPES } from "../../stripe/object-types.ts";
import { type Subscribed, subscribedBy } from "../consumers/subscribed.ts";
import type { Trigger } from "../consumers/triggers.ts";
import { objectsWithEvents, objectsWithEventsDue } from "../ledger/heard-of.ts";
import { type Cause, leadOf, type SyncRequest } from "../ledger/sync-request.ts";
import type { Refresh } from "../mirror/refresh.ts";
import type { Change } from "../mirror/write-mirror.ts";
import { isNewsTo, originOf, requestsFor } from "./plan-rules.ts";
import type { PlannedTask } from "./task.ts";

/** A read can be just ahead of Stripe's own event, which then makes the correction needless. */
export const AWAIT_EVENT_SECONDS = 5;
/** These reads looked for a difference, so what they find is sent at once. */
const DELIBERATE: Cause[] = ["drift", "check", "repair"];
/** The events of a younger object are on their way, or reconciliation is about to recover them. */
const YOUNG_MS = 15 * 60_000;

/**
 * The type of event in which a destination takes corrections to this object, if it takes any. It must be one that the
 * app has asked for: by name, or from Stripe.
 */
export async function correctionType(
  subscribed: Subscribed,
  { types, formats }: Pick<Trigger, "types" | "formats">,
  { type: objectType, account }: ObjectRef,
): Promise<string | null> {
  const type = OBJECT_TYPES.get(objectType)?.updatedEvent;
  if (!type || !formats.includes("snapshot") || !matchesType(types, type)) return null;
  return types.includes(type) || (await subscribed({ type, format: "snapshot", account })) ? type : null;
}

/** Whether a destination should have heard by now of an object that the mirror sees for the first time. */
function isOverdue(trigger: Trigger, { found }: Refresh): boolean {
  const createdAt = (secondsAt(found?.data, "created") ?? 0) * 1000;
  return createdAt < Date.now() - YOUNG_MS && isNewsTo(trigger, { createdAt, deliveredAt: null });
}

/** Such an event is forwarded, and a correction follows if it needs one, or else it is history. A replay may forward nothing. */
function speaksFor(trigger: Trigger, { event, cause }: SyncRequest): boolean {
  if (!event || event.isForeign || cause === "replay") return false;
  return matchesType(trigger.types, event.type) || !isNewsTo(trigger, event);
}

/** The request whose read found news that none of its events brings. */
function finderOf(trigger: Trigger, refresh: Refresh, change: Change | undefined): SyncRequest | undefined {
  const { requests, found } = refresh;
  if (!change || !found || requests.some((request) => speaksFor(trigger, request))) return undefined;
  const deliberate = requests.find(({ cause }) => DELIBERATE.includes(cause));
  const finder = deliberate ?? leadOf(requests);
  if (finder.cause === "scan") return undefined;
  if (change.kind === "created") return deliberate || isOverdue(trigger, refresh) ? finder : undefined;
  // To many apps, the last word on a customer's old subscription would read as the last word on the customer.
  return isTerminal(found.data) && !change.differences.some(({ path }) => path === "status") ? undefined : finder;
}

/** Whichever read finds news sends the correction, since no later one will see it as news. */
export async function planCorrections(
  tx: Queryable,
  triggers: readonly Trigger[],
  refreshes: readonly Refresh[],
  changes: readonly Change[],
  watermark: number,
): Promise<PlannedTask[]> {
  const changeOf = new Map(changes.map((change) => [change.key, change]));
  const subscribed = subscribedBy(tx);
  const planned: PlannedTask[] = [];
  const chanced: { ref: ObjectRef; isFirstSight: boolean }[] = [];
  for (const trigger of triggers.filter(({ kind }) => kind === "destination")) {
    for (const refresh of refreshes.filter(({ found }) => found && !found.deleted)) {
      const { key, ref, requests } = refresh;
      const change = changeOf.get(key);
      const repair = requestsFor(trigger, requests).find(({ cause }) => cause === "repair");
      const request = repair ?? finderOf(trigger, refresh, change);
      if (!request || !(await correctionType(subscribed, trigger, ref))) continue;
      const isDeliberate = DELIBERATE.includes(request.cause);
      if (!isDeliberate) chanced.push({ ref, isFirstSight: change?.kind === "created" });
      planned.push({
        ...originOf(trigger, request),
        kind: "correction",
        dedupeKey: `${key} ${watermark}`,
        objectKey: key,
        eventIds: [],
        delaySeconds: isDeliberate ? 0 : AWAIT_EVENT_SECONDS,
      });
    }
  }
  // An object can be new to the mirror although its events came, while its type was not mirrored.
  const heardOf = await objectsWithEvents(
    tx,
    chanced.flatMap(({ ref, isFirstSight }) => (isFirstSight ? ref : [])),
  );
  const expected = await objectsWithEventsDue(
    tx,
    chanced.map(({ ref }) => keyOf(ref)),
  );
  return planned.filter(
    ({ objectKey, delaySeconds }) => !delaySeconds || !(heardOf.has(objectKey) || expected.has(objectKey)),
  );
}
