import { distinct } from "../core/collections.ts";
import type { StripeObject } from "./object.ts";
import { dig, idAt } from "./object.ts";

/** The payment intents, or bare charges, of an invoice. */
export function paymentsOf(invoice: StripeObject, status?: "paid" | "canceled"): string[] {
  const payments = (dig(invoice, "payments.data") ?? []) as StripeObject[];
  return distinct(
    payments
      .filter((payment) => status === undefined || payment.status === status)
      .map((payment) => idAt(payment, "payment.payment_intent") ?? idAt(payment, "payment.charge")),
  );
}

/** The subscription that an invoice is the first of. */
export function firstInvoiceOf(invoice: StripeObject): string | null {
  const isFirst = invoice.billing_reason === "subscription_create";
  return isFirst ? idAt(invoice, "parent.subscription_details.subscription") : null;
}

/** Joins a subscription's first invoice to a session that names the subscription, and not yet the invoice. */
function startOf(subscriptionId: string | null): string | null {
  return subscriptionId && `${subscriptionId}:start`;
}

/** Its *join ids*: those by which an object belongs to a purchase. Two objects of one purchase are joined by a chain of shared ids. */
export function joinIdsOf(object: StripeObject): string[] {
  switch (object.object) {
    case "checkout.session":
      return distinct([
        object.id,
        idAt(object, "invoice") ?? startOf(idAt(object, "subscription")),
        idAt(object, "payment_intent"),
      ]);
    case "invoice":
      return distinct([object.id, ...paymentsOf(object), startOf(firstInvoiceOf(object))]);
    case "credit_note":
      return distinct([idAt(object, "invoice")]);
    case "payment_intent":
      return [object.id];
    case "charge":
      return [idAt(object, "payment_intent") ?? object.id];
    case "refund":
    case "dispute":
      return distinct([idAt(object, "payment_intent") ?? idAt(object, "charge")]);
    default:
      return [];
  }
}
