import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { plainType } from "../../stripe/event-types.ts";
import { dig } from "../../stripe/object.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { EventContext } from "../consumers/context.ts";
import type { Fulfillment } from "../consumers/fulfillment.ts";
import type { CustomerState } from "../customers/state.ts";
import { loadCustomerStates } from "../customers/state.ts";
import { erasedAmong } from "../erasure/erased.ts";
import { loadAllMirrored } from "../mirror/load.ts";
import type { PlannedTask } from "../tasks/task.ts";
import { loadUnpriced } from "./fulfillment-subject.ts";

/** What a handler is run on. */
export type Subject = { erased: boolean } & (
  | { current: unknown; deleted: boolean; event?: EventContext<unknown>["event"]; currentIsPayload?: boolean }
  | { fulfillment: Fulfillment }
  | CustomerState
);

type About = Pick<PlannedTask, "kind" | "objectKey" | "eventId" | "fulfillmentId">;

async function loadEvents(db: Queryable, ids: string[]): Promise<Map<string, EventContext<unknown>["event"]>> {
  const select = { id: true, type: true, created: true, payload: true };
  const rows = ids.length > 0 ? await db.event.findMany({ where: { id: { in: ids } }, select }) : [];
  return new Map(
    rows.map(({ id, type, created, payload }) => [
      id,
      { id, type: plainType(type), created, payload: payload === null ? null : JSON.parse(payload) },
    ]),
  );
}

/** Each task's subject, in a few queries for them all. It is null when there is nothing left to run on. */
export async function loadSubjects(db: Queryable, tasks: readonly About[]): Promise<(Subject | null)[]> {
  const customerIds = tasks.flatMap(({ kind, objectKey }) => (kind === "customer" ? [refOf(objectKey).id] : []));
  const plain = tasks.filter(({ kind, fulfillmentId }) => kind !== "customer" && !fulfillmentId);
  const states = customerIds.length > 0 ? await loadCustomerStates(db, customerIds) : [];
  const customers = new Map(states.map((state) => [state.customerId, state]));
  const purchases = await loadUnpriced(db, distinct(tasks.map(({ fulfillmentId }) => fulfillmentId)));
  const fulfillments = new Map(purchases.map(({ fulfillment, erased }) => [fulfillment.id, { fulfillment, erased }]));
  const objects = await loadAllMirrored(db, distinct(plain.map(({ objectKey }) => objectKey)));
  const events = await loadEvents(db, distinct(plain.map(({ eventId }) => eventId)));
  const unmirrored = plain.filter(({ objectKey }) => !objects.has(objectKey));
  const erasedKeys = await erasedAmong(
    db,
    unmirrored.map(({ objectKey, eventId }) => ({ key: objectKey, eventIds: [eventId ?? null] })),
  );

  return tasks.map(({ kind, objectKey, eventId, fulfillmentId }): Subject | null => {
    if (kind === "customer") return customers.get(refOf(objectKey).id) ?? null;
    if (fulfillmentId) return fulfillments.get(fulfillmentId) ?? null;
    const object = objects.get(objectKey);
    const { deleted = false, erased = erasedKeys.has(objectKey) } = object ?? {};
    if (!eventId) return object ? { current: object.data, deleted, erased } : null;
    const event = events.get(eventId);
    const current = object?.data ?? dig(event?.payload, "data.object") ?? event?.payload;
    return current ? { current, deleted, erased, event, currentIsPayload: !object } : null;
  });
}
