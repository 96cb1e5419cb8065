import type { Queryable } from "../../core/db/client.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { textAt } from "../../stripe/object.ts";
import type { LineItem } from "../billing/line-items.ts";
import type { Fulfillment } from "../consumers/fulfillment.ts";

export async function fulfillmentSubject(
  db: Queryable,
  id: string,
  source: StripeObject | undefined,
): Promise<{ fulfillment: Fulfillment } | null> {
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
