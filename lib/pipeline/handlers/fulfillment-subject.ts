import type { Queryable } from "../../core/db/client.ts";
import type { Fulfillment as Row } from "../../core/db/generated/client.ts";
import { dig, idAt, type StripeObject, textAt } from "../../stripe/object.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import type { FulfillmentCause } from "../billing/cause.ts";
import { lineItemsOf } from "../billing/line-items.ts";
import { amountsOf } from "../billing/money.ts";
import { isShipped } from "../billing/revision.ts";
import type { Fulfillment } from "../consumers/fulfillment.ts";
import { loadPrices, priced } from "./prices.ts";

/** What a person typed comes from the mirror alone, so that an erasure has one place to clear. */
function fulfillmentOf(row: Row, session?: StripeObject, invoice?: StripeObject): Fulfillment | null {
  const { id, state, revision, reason, sessionId, invoiceId, customerId, currency } = row;
  const source = session ?? invoice;
  if (!isShipped(state) || !source) return null;
  const details = dig(invoice, "parent.subscription_details");
  return {
    id,
    state,
    revision,
    cause: row.cause as FulfillmentCause,
    reason,
    sessionId,
    invoiceId,
    subscriptionId: idAt(session, "subscription") ?? idAt(details, "subscription"),
    customerId,
    clientReferenceId: textAt(session, "client_reference_id"),
    email: textAt(source, "customer_details.email") ?? textAt(source, "customer_email"),
    metadata: Object.assign({}, dig(details, "metadata"), invoice?.metadata, session?.metadata),
    amount: Number(row.amount),
    ...amountsOf(row),
    currency,
    lineItems: lineItemsOf(source),
  };
}

function keysOf({ sessionId, invoiceId, account }: Row): string[] {
  return [
    keyOf({ id: sessionId ?? "", type: "checkout.session", account }),
    keyOf({ id: invoiceId ?? "", type: "invoice", account }),
  ];
}

async function loadUnpriced(db: Queryable, ids: string[]): Promise<{ account: string; fulfillment: Fulfillment }[]> {
  const rows = await db.fulfillment.findMany({ where: { id: { in: ids } } });
  const where = { key: { in: rows.flatMap(keysOf) } };
  const objects = await db.mirroredObject.findMany({ where, select: { key: true, data: true } });
  const byKey = new Map(objects.map(({ key, data }) => [key, data as StripeObject]));
  return rows.flatMap((row) => {
    const fulfillment = fulfillmentOf(row, ...keysOf(row).map((key) => byKey.get(key)));
    return fulfillment ? [{ account: row.account, fulfillment }] : [];
  });
}

/** The fulfilments that have shipped, by id, as a handler would get them if the mirror holds their prices. */
export async function loadFulfillments(db: Queryable, ids: string[]): Promise<Map<string, Fulfillment>> {
  const loaded = await loadUnpriced(db, ids);
  const prices = await loadPrices(db, loaded);
  return new Map(loaded.map((one) => [one.fulfillment.id, priced(one, prices)]));
}

/** An invoice's lines still lack their lookup keys, which `withLookupKeys` adds outside any transaction. */
export async function fulfillmentSubject(db: Queryable, id: string): Promise<{ fulfillment: Fulfillment } | null> {
  const [loaded] = await loadUnpriced(db, [id]);
  return loaded ? { fulfillment: loaded.fulfillment } : null;
}
