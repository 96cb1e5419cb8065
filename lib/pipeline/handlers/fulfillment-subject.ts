import type { Queryable } from "../../core/db/client.ts";
import type { Fulfillment as Row } from "../../core/db/generated/client.ts";
import { dig, idAt, type StripeObject, textAt } from "../../stripe/object.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import type { FulfillmentCause } from "../billing/cause.ts";
import { lineItemsOf } from "../billing/line-items.ts";
import { amountsOf } from "../billing/money.ts";
import { isShipped } from "../billing/revision.ts";
import type { Fulfillment } from "../consumers/fulfillment.ts";
import { loadAllMirrored } from "../mirror/load.ts";
import { loadPrices, type Placed, priced } from "./prices.ts";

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

/** An invoice's lines still lack their lookup keys, which `withLookupKeys` adds outside any transaction. */
export async function loadUnpriced(db: Queryable, ids: string[]): Promise<(Placed & { erased: boolean })[]> {
  if (ids.length === 0) return [];
  const rows = await db.fulfillment.findMany({ where: { id: { in: ids } } });
  const objects = await loadAllMirrored(db, rows.flatMap(keysOf));
  return rows.flatMap((row) => {
    const [session, invoice] = keysOf(row).map((key) => objects.get(key));
    const fulfillment = fulfillmentOf(row, session?.data, invoice?.data);
    const erased = Boolean(session?.erased || invoice?.erased);
    return fulfillment ? [{ account: row.account, fulfillment, erased }] : [];
  });
}

/** The fulfilments that have shipped, by id, as a handler would get them if the mirror holds their prices. */
export async function loadFulfillments(db: Queryable, ids: string[]): Promise<Map<string, Fulfillment>> {
  const loaded = await loadUnpriced(db, ids);
  const prices = await loadPrices(db, loaded);
  return new Map(loaded.map((one) => [one.fulfillment.id, priced(one, prices)]));
}
