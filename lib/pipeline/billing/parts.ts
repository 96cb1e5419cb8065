import { distinct } from "../../core/collections.ts";
import { idAt, type StripeObject, secondsAt } from "../../stripe/object.ts";
import { joinIdsOf } from "../../stripe/purchase-ids.ts";
import {
  hasManualCapture,
  isCheckout,
  isPaidInvoice,
  isSucceeded,
  isUncaptured,
  objectsOf,
  type Purchase,
  paymentsFor,
} from "./purchase.ts";

/** The objects of `type` whose `field` holds `value`. */
export interface Lookup {
  type: string;
  field: string;
  value: string;
  accepts?(object: StripeObject): boolean;
  /** When they were probably created, in Unix seconds. */
  span?: { from: number; to: number };
  /** There often are none, and the purchase can be decided without. */
  optional?: boolean;
}

const HOUR = 3600;
const SESSION_LIFETIME = 24 * HOUR;

/**
 * Whether a read of this object calls for its purchase to be read as a whole. In a backfill, pass the time of
 * installation: what was paid before it ships nothing, and is put together as the other types come in.
 */
export function needsParts(object: StripeObject, historyEndsAt: Date | null): boolean {
  if (object.object === "charge") return object.disputed === true && !historyEndsAt;
  if (object.object === "dispute") return !historyEndsAt;
  if (!isCheckout(object) && !isPaidInvoice(object)) return false;
  const paidBy = secondsAt(object, "status_transitions.paid_at") ?? secondsAt(object, "expires_at");
  return !historyEndsAt || paidBy === null || (paidBy + 1) * 1000 > historyEndsAt.getTime();
}

/** An invoice does not name the Checkout session that made it, and the purchase is named after the session. */
function sessionLookup(invoice: StripeObject): Lookup[] {
  const created = secondsAt(invoice, "created") ?? 0;
  const base = { type: "checkout.session", optional: true };
  const subscription = idAt(invoice, "parent.subscription_details.subscription");
  if (invoice.billing_reason === "subscription_create" && subscription) {
    return [
      { ...base, field: "subscription", value: subscription, span: { from: created - SESSION_LIFETIME, to: created } },
    ];
  }
  if (invoice.billing_reason !== "manual") return [];
  const [, payment] = joinIdsOf(invoice);
  if (payment?.startsWith("pi_")) return [{ ...base, field: "payment_intent", value: payment }];
  const customer = idAt(invoice, "customer");
  const accepts = (session: StripeObject): boolean => idAt(session, "invoice") !== null;
  return customer && invoice.total === 0 ? [{ ...base, field: "customer", value: customer, accepts }] : [];
}

/** What must still be read to decide a purchase. Only reads marked at or after `since` count. */
export function missingParts({ members }: Purchase, since: number): Lookup[] {
  const fresh = members.filter(({ readWatermark }) => readWatermark >= since);
  const has = (type: string, test: (object: StripeObject) => boolean): boolean => objectsOf(fresh, type).some(test);
  const [session] = objectsOf(members, "checkout.session");
  const [invoice] = objectsOf(fresh, "invoice");
  const lookups: Lookup[] = [];

  const invoiceId = idAt(session, "invoice");
  if (invoiceId && !invoice) lookups.push({ type: "invoice", field: "id", value: invoiceId });
  if (invoice && isPaidInvoice(invoice) && !session) lookups.push(...sessionLookup(invoice));

  const isCaptured = has("payment_intent", (intent) => hasManualCapture(intent) && isSucceeded(intent));
  const isAwaited = session?.payment_status === "unpaid" && invoice?.status !== "paid" && !isCaptured;
  const paidAt = secondsAt(invoice, "status_transitions.paid_at");
  const openedAt = secondsAt(session, "created");
  const span = paidAt
    ? { from: paidAt - HOUR, to: paidAt }
    : openedAt
      ? { from: openedAt, to: openedAt + HOUR }
      : undefined;
  for (const value of paymentsFor(session, invoice)) {
    const isHeld = has("charge", (charge) => isUncaptured(charge) && idAt(charge, "payment_intent") === value);
    if (isAwaited || isHeld) {
      // Only the payment intent tells a delayed payment that failed, or a released hold, from one that is pending.
      if (!has("payment_intent", ({ id }) => id === value))
        lookups.push({ type: "payment_intent", field: "id", value });
    } else if (!has("charge", (charge) => isSucceeded(charge) && joinIdsOf(charge).includes(value))) {
      lookups.push({
        type: "charge",
        field: value.startsWith("pi_") ? "payment_intent" : "id",
        value,
        accepts: isSucceeded,
        span,
      });
    }
  }

  for (const charge of objectsOf(fresh, "charge").filter(({ disputed }) => disputed === true)) {
    const isKnown = has("dispute", (dispute) => idAt(dispute, "charge") === charge.id);
    if (!isKnown) lookups.push({ type: "dispute", field: "charge", value: charge.id, optional: true });
  }
  for (const value of distinct(objectsOf(fresh, "dispute").map((dispute) => idAt(dispute, "charge")))) {
    // A dispute marks its charge, and Stripe makes no event for that.
    const isMarked = objectsOf(members, "charge").some(({ id, disputed }) => id === value && disputed === true);
    if (!isMarked && !has("charge", ({ id }) => id === value))
      lookups.push({ type: "charge", field: "id", value, optional: true });
  }
  return lookups;
}
