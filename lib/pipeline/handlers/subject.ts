import type { Queryable } from "../../core/db/client.ts";
import { plainType } from "../../stripe/event-types.ts";
import { dig, type StripeObject, textAt } from "../../stripe/object.ts";
import type { LineItem } from "../billing/line-items.ts";
import type { EventContext, Fulfillment } from "../consumers/context.ts";
import type { Mirrored } from "../mirror/load.ts";
import type { PlannedTask } from "../tasks/task.ts";

/** What a handler is run on. */
export type Subject =
  { current: unknown; deleted: boolean; event?: EventContext<unknown>["event"] } | { fulfillment: Fulfillment };

async function fulfillmentSubject(
  db: Queryable,
  id: string,
  source: StripeObject | undefined,
): Promise<Subject | null> {
  const row = await db.fulfillment.findUnique({ where: { id } });
  if (row?.state !== "fulfilled" && row?.state !== "reversed") return null;
  const { state, reason, sessionId, invoiceId, customerId, currency } = row;
  const email = textAt(source, "customer_details.email") ?? textAt(source, "customer_email");
  const lineItems = row.lineItems as LineItem[];
  return {
    fulfillment: {
      id,
      state,
      reason,
      sessionId,
      invoiceId,
      customerId,
      email,
      amount: Number(row.amount),
      currency,
      lineItems,
    },
  };
}

/** Puts a task's subject together around its object. Null when there is nothing left to run on. */
export async function loadSubject(
  db: Queryable,
  { eventId, fulfillmentId }: Pick<PlannedTask, "eventId" | "fulfillmentId">,
  object: Pick<Mirrored, "data" | "deleted"> | undefined,
): Promise<Subject | null> {
  if (fulfillmentId) return fulfillmentSubject(db, fulfillmentId, object?.data);
  if (!eventId) return object ? { current: object.data, deleted: object.deleted } : null;
  const row = await db.event.findUniqueOrThrow({
    where: { id: eventId },
    select: { type: true, created: true, payload: true },
  });
  const payload = row.payload === null ? null : JSON.parse(row.payload);
  const current = object?.data ?? dig(payload, "data.object") ?? payload;
  const event = { id: eventId, type: plainType(row.type), created: row.created, payload };
  return current ? { current, deleted: object?.deleted ?? false, event } : null;
}
