import { distinct } from "../../core/collections.ts";
import { customerOf, idAt, type StripeObject, secondsAt } from "../../stripe/object.ts";
import { firstInvoiceOf, joinIdsOf, paymentsOf } from "../../stripe/purchase-ids.ts";
import { isJustPaid, looseInvoiceOf, mayHaveMade, SESSION_LIFETIME } from "./checkout-invoices.ts";
import { creditedBy, creditNotesOf } from "./money.ts";
import {
  hasManualCapture,
  isCheckout,
  isPaidInvoice,
  isSucceeded,
  isUncaptured,
  type Member,
  objectsOf,
  type Purchase,
  paymentsFor,
  sumOf,
} from "./purchase.ts";
import { isUndone, refundsOf, releasedOf, unexplainedOf } from "./refunds.ts";

/** The objects of `type` whose `field` holds `value`. */
export interface Lookup {
  type: string;
  field: string;
  value: string;
  accepts?(object: StripeObject): boolean;
  /** Tells this purchase's objects from those of another purchase that makes the same lookup. */
  belongs?(object: StripeObject): boolean;
  /** When they were probably created, in Unix seconds. */
  span?: { from: number; to: number };
  /** There often are none, and the purchase can be decided without. */
  optional?: boolean;
}

/** A purchase, and those of its objects that were read after the event. */
interface Reads extends Purchase {
  fresh: Member[];
}

const HOUR = 3600;

function takesMoneyBack(object: StripeObject): boolean {
  if (object.object === "charge") return object.disputed === true || Number(object.amount_refunded) > 0;
  if (object.object === "credit_note") return object.type !== "pre_payment";
  return object.object === "dispute" || object.object === "refund";
}

/**
 * Whether a read of this object calls for other parts of its purchase. In a backfill, pass the time of installation:
 * what was paid before it ships nothing, and is put together as the other types come in.
 */
export function needsParts(object: StripeObject, historyEndsAt: Date | null): boolean {
  if (!isCheckout(object) && !isPaidInvoice(object)) return !historyEndsAt && takesMoneyBack(object);
  const paidBy = secondsAt(object, "status_transitions.paid_at") ?? secondsAt(object, "expires_at");
  return !historyEndsAt || paidBy === null || (paidBy + 1) * 1000 > historyEndsAt.getTime();
}

function has(members: readonly Member[], type: string, test: (object: StripeObject) => boolean = () => true): boolean {
  return objectsOf(members, type).some(test);
}

/** The session that made an invoice, since the purchase is named after it. */
function sessionLookups(purchase: Purchase, invoice: StripeObject): Lookup[] {
  const base = { type: "checkout.session", optional: true };
  if (!looseInvoiceOf(purchase)) {
    const value = invoice.billing_reason === "manual" && paymentsOf(invoice).findLast((id) => id.startsWith("pi_"));
    return value ? [{ ...base, field: "payment_intent", value }] : [];
  }
  const created = secondsAt(invoice, "created") ?? 0;
  const span = { from: created - SESSION_LIFETIME, to: created };
  const [subscription, customer] = [firstInvoiceOf(invoice), customerOf(invoice)];
  if (subscription && !(customer && isJustPaid(invoice)))
    return [{ ...base, field: "subscription", value: subscription, span }];
  const belongs = (session: StripeObject): boolean => mayHaveMade(session, invoice);
  return customer ? [{ ...base, field: "customer", value: customer, accepts: isCheckout, belongs, span }] : [];
}

/** What was sold, when a refund, a dispute or a credit note is the first that is heard of a purchase. */
function saleLookups({ joinIds, members, fresh }: Reads): Lookup[] {
  const invoiceId = idAt(creditNotesOf(fresh)[0], "invoice");
  if (invoiceId && !has(fresh, "invoice")) return [{ type: "invoice", field: "id", value: invoiceId }];
  if (has(members, "checkout.session") || has(members, "invoice")) return [];
  return joinIds
    .filter((id) => id.startsWith("pi_"))
    .flatMap((value) =>
      ["checkout.session", "invoice"].map((type) => ({ type, field: "payment_intent", value, optional: true })),
    );
}

/** The rest of a session or an invoice: the other of the two, and each payment. */
function paymentLookups(reads: Reads): Lookup[] {
  const { members, fresh } = reads;
  const [session] = objectsOf(members, "checkout.session");
  const [invoice] = objectsOf(fresh, "invoice");
  const lookups: Lookup[] = [];

  const invoiceId = idAt(session, "invoice");
  if (invoiceId && !invoice) lookups.push({ type: "invoice", field: "id", value: invoiceId });
  if (invoice && isPaidInvoice(invoice) && !session) lookups.push(...sessionLookups(reads, invoice));
  if (invoice && Number(invoice.post_payment_credit_notes_amount) > sumOf(creditNotesOf(members), creditedBy))
    lookups.push({ type: "credit_note", field: "invoice", value: invoice.id, optional: true });

  const isCaptured = has(fresh, "payment_intent", (intent) => hasManualCapture(intent) && isSucceeded(intent));
  const isAwaited = session?.payment_status === "unpaid" && invoice?.status !== "paid" && !isCaptured;
  const paidAt = secondsAt(invoice, "status_transitions.paid_at");
  const openedAt = secondsAt(session, "created");
  const span = paidAt
    ? { from: paidAt - HOUR, to: paidAt }
    : openedAt
      ? { from: openedAt, to: openedAt + HOUR }
      : undefined;
  for (const value of paymentsFor(session, invoice)) {
    const isHeld = has(fresh, "charge", (charge) => isUncaptured(charge) && idAt(charge, "payment_intent") === value);
    if (isAwaited || isHeld) {
      // Only the payment intent tells a delayed payment that failed, or a released hold, from one that is pending.
      if (!has(fresh, "payment_intent", ({ id }) => id === value))
        lookups.push({ type: "payment_intent", field: "id", value });
    } else if (!has(fresh, "charge", (charge) => isSucceeded(charge) && joinIdsOf(charge).includes(value))) {
      const field = value.startsWith("pi_") ? "payment_intent" : "id";
      lookups.push({ type: "charge", field, value, accepts: isSucceeded, span });
    }
  }
  return lookups;
}

/** A charge's own totals tell enough, except where they include a released hold or leave out a refund. */
function needsRefunds(members: readonly Member[], charge: StripeObject): boolean {
  const [refunds, released] = [refundsOf(members, charge), releasedOf(charge)];
  const unexplained = unexplainedOf(charge, refunds);
  const mayIncludeRelease = released > 0 && Number(charge.amount_refunded) >= released;
  return unexplained < 0 || (unexplained > 0 && (mayIncludeRelease || refunds.some(isUndone)));
}

function reversalLookups({ members, fresh }: Reads): Lookup[] {
  const lookups: Lookup[] = [];
  for (const charge of objectsOf(fresh, "charge")) {
    const ofCharge = { field: "charge", value: charge.id, optional: true };
    if (charge.disputed === true && !has(fresh, "dispute", (dispute) => idAt(dispute, "charge") === charge.id))
      lookups.push({ ...ofCharge, type: "dispute" });
    if (needsRefunds(members, charge)) lookups.push({ ...ofCharge, type: "refund" });
  }

  // A dispute marks its charge, a refund that is undone leaves it, and Stripe makes no event of the charge for either.
  const isMarked = (value: string | null): boolean =>
    has(members, "charge", ({ id, disputed }) => id === value && disputed === true);
  const changers = [
    ...objectsOf(fresh, "dispute").filter((dispute) => !isMarked(idAt(dispute, "charge"))),
    ...objectsOf(fresh, "refund").filter(isUndone),
  ];
  for (const value of distinct(changers.map((changer) => idAt(changer, "charge")))) {
    if (!has(fresh, "charge", ({ id }) => id === value))
      lookups.push({ type: "charge", field: "id", value, optional: true });
  }
  return lookups;
}

/** What must still be read to decide a purchase. Only reads marked at or after `since` count. */
export function missingParts(purchase: Purchase, since: number): Lookup[] {
  const fresh = purchase.members.filter(({ readWatermark }) => readWatermark >= since);
  const reads = { ...purchase, fresh };
  // A refund of a purchase that is known needs no new read of what was sold.
  const isWhole = ["checkout.session", "invoice", "dispute"].some((type) => has(fresh, type));
  return [...saleLookups(reads), ...(isWhole ? paymentLookups(reads) : []), ...reversalLookups(reads)];
}
