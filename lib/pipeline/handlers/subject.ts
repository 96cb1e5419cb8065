import type { Queryable } from "../../core/db/client.ts";
import { plainType } from "../../stripe/event-types.ts";
import { dig } from "../../stripe/object.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { EventContext } from "../consumers/context.ts";
import type { Fulfillment } from "../consumers/fulfillment.ts";
import type { CustomerState } from "../customers/state.ts";
import { loadCustomerStates } from "../customers/state.ts";
import { whenErased } from "../erasure/erased.ts";
import type { Mirrored } from "../mirror/load.ts";
import type { PlannedTask } from "../tasks/task.ts";
import { fulfillmentSubject } from "./fulfillment-subject.ts";

/** What a handler is run on. */
export type Subject = { erased: boolean } & (
  | { current: unknown; deleted: boolean; event?: EventContext<unknown>["event"]; currentIsPayload?: boolean }
  | { fulfillment: Fulfillment }
  | CustomerState
);

/** Puts a task's subject together around its object. Null when there is nothing left to run on. */
export async function loadSubject(
  db: Queryable,
  { kind, objectKey, eventId, fulfillmentId }: Pick<PlannedTask, "kind" | "objectKey" | "eventId" | "fulfillmentId">,
  object: Pick<Mirrored, "data" | "deleted" | "erased"> | undefined,
): Promise<Subject | null> {
  if (kind === "customer") return (await loadCustomerStates(db, [refOf(objectKey).id]))[0] ?? null;
  const erased = object?.erased ?? (await whenErased(db, { key: objectKey, eventIds: [eventId ?? null] })) !== null;
  if (fulfillmentId) {
    const subject = await fulfillmentSubject(db, fulfillmentId);
    return subject && { ...subject, erased };
  }
  if (!eventId) return object ? { current: object.data, deleted: object.deleted, erased } : null;
  const row = await db.event.findUniqueOrThrow({
    where: { id: eventId },
    select: { type: true, created: true, payload: true },
  });
  const payload = row.payload === null ? null : JSON.parse(row.payload);
  const current = object?.data ?? dig(payload, "data.object") ?? payload;
  const event = { id: eventId, type: plainType(row.type), created: row.created, payload };
  return current ? { current, deleted: object?.deleted ?? false, erased, event, currentIsPayload: !object } : null;
}
