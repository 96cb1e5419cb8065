// An invoice does not name the Checkout session that made it, and Stripe can finish it before the session names it.

import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { customerOf, dig, idAt, type StripeObject, secondsAt } from "../../stripe/object.ts";
import { firstInvoiceOf } from "../../stripe/purchase-ids.ts";
import { lineItemsOf } from "./line-items.ts";
import { isPaidInvoice, objectsOf, type Purchase } from "./purchase.ts";

export const SESSION_LIFETIME = 24 * 3600;
/** How long after an invoice was paid its session may still be open. */
const COMPLETES_WITHIN_SECONDS = 30;

function isFreeOrder(invoice: StripeObject): boolean {
  return invoice.billing_reason === "manual" && invoice.total === 0;
}

/** A purchase's paid invoice, if Checkout may have made it, no session is known, and no payment leads to one. */
export function looseInvoiceOf({ members }: Purchase): StripeObject | undefined {
  if (objectsOf(members, "checkout.session").length > 0) return undefined;
  return objectsOf(members, "invoice").find(
    (invoice) => isPaidInvoice(invoice) && (isFreeOrder(invoice) || firstInvoiceOf(invoice) !== null),
  );
}

export function isJustPaid(invoice: StripeObject): boolean {
  const paidAt = secondsAt(invoice, "status_transitions.paid_at") ?? 0;
  return Math.abs(Date.now() / 1000 - paidAt) < COMPLETES_WITHIN_SECONDS;
}

/** Whether a session names a loose invoice, or names none yet and fits this one. */
export function mayHaveMade(session: StripeObject, invoice: StripeObject): boolean {
  const [named, subscription] = [idAt(session, "invoice"), idAt(session, "subscription")];
  if (named) return named === invoice.id;
  if (subscription) return subscription === firstInvoiceOf(invoice);
  const age = Number(invoice.created) - Number(session.created);
  const makesSuch = isFreeOrder(invoice)
    ? session.amount_total === 0 && dig(session, "invoice_creation.enabled") === true
    : session.mode === "subscription";
  const prices = new Set(lineItemsOf(invoice).map(({ priceId }) => priceId));
  return (
    makesSuch &&
    age >= 0 &&
    age <= SESSION_LIFETIME &&
    (customerOf(session) ?? customerOf(invoice)) === customerOf(invoice) &&
    lineItemsOf(session).some(({ priceId }) => prices.has(priceId))
  );
}

/** The invoices that seem to belong to a completed session. The session is the purchase, and they join it later. */
export async function awaitingTheirSessions(tx: Queryable, purchases: Purchase[]): Promise<Set<Purchase>> {
  const customerIds = distinct(purchases.map((purchase) => customerOf(looseInvoiceOf(purchase) ?? {})));
  if (customerIds.length === 0) return new Set();
  const rows = await tx.$queryRaw<{ data: StripeObject }[]>`
    SELECT data FROM hookledger.objects
    WHERE customer_id = ANY(${customerIds}) AND type = 'checkout.session' AND status = 'complete'
      AND data ->> 'invoice' IS NULL`;
  const sessions = groupBy(rows, ({ data }) => customerOf(data));
  return new Set(
    purchases.filter((purchase) => {
      const invoice = looseInvoiceOf(purchase);
      return invoice && sessions.get(customerOf(invoice))?.some(({ data }) => mayHaveMade(data, invoice));
    }),
  );
}
