import { idAt, type StripeObject, secondsAt } from "../../stripe/object.ts";
import {
  hasManualCapture,
  isCheckout,
  isPaidInvoice,
  isPurchase,
  isSucceeded,
  isUncaptured,
  type Member,
  objectsOf,
  paymentsFor,
} from "./purchase.ts";

export type FulfillmentState = "awaiting_payment" | "fulfilled" | "withheld" | "reversed";

export interface Decision {
  state: FulfillmentState;
  reason: string;
  /** The earliest that it can have been paid, and taken back, in Unix seconds. */
  paidAt?: number;
  reversedAt?: number;
}

interface Objection {
  reason: string;
  at: number;
}

export const CARD_HELD = "The card is authorised, and the payment is not yet captured";

const SETTLED_FOR_US = ["won", "warning_closed", "prevented"];
const INQUIRIES = ["warning_needs_response", "warning_under_review"];

function newest(objects: (StripeObject | undefined)[]): number {
  return Math.max(0, ...objects.map((object) => secondsAt(object, "created") ?? 0));
}

function dispute(members: readonly Member[], charges: StripeObject[], hasShipped: boolean): Objection | null {
  const disputes = objectsOf(members, "dispute");
  // An inquiry moves no money. It stops what has not shipped, and takes nothing back.
  const harmless = hasShipped ? [...SETTLED_FOR_US, ...INQUIRIES] : SETTLED_FOR_US;
  const open = disputes.filter(({ status }) => !harmless.includes(String(status)));
  const unread = charges.filter(
    ({ id, disputed }) => disputed && !disputes.some((known) => idAt(known, "charge") === id),
  );
  if (open.length + unread.length === 0) return null;
  const reason = open.some(({ status }) => status === "lost") ? "A dispute was lost" : "The payment is disputed";
  return { reason, at: newest([...open, ...unread]) };
}

function fullRefund(members: readonly Member[], charges: StripeObject[], payments: number): Objection | null {
  const refunds = objectsOf(members, "refund").filter(({ status }) => status === "succeeded" || status === "pending");
  // The refund's own event can come before the charge is read again, or instead of the charge's.
  const isRefunded = (charge: StripeObject): boolean => {
    const own = refunds.filter((refund) => idAt(refund, "charge") === charge.id);
    const total = own.reduce((sum, refund) => sum + Number(refund.amount), 0);
    return charge.refunded === true || (total > 0 && total >= Number(charge.amount_captured || charge.amount));
  };
  if (charges.length < Math.max(1, payments) || !charges.every(isRefunded)) return null;
  return { reason: "The payment was refunded in full", at: newest([...refunds, ...charges]) };
}

/** Capturing a payment by hand makes no event of the session's, so there the charge decides. */
function isPaidSession(session: StripeObject, members: readonly Member[], charges: StripeObject[]): boolean {
  if (session.payment_status !== "unpaid") return true;
  const isManual = objectsOf(members, "payment_intent").some(hasManualCapture);
  return isManual && charges.some(({ captured }) => captured === true);
}

/** Why a purchase has no money yet, and whether it still can. */
function unpaid(members: readonly Member[], held: StripeObject[]): Decision {
  const intents = objectsOf(members, "payment_intent");
  const isAny = (...statuses: string[]): boolean => intents.some(({ status }) => statuses.includes(String(status)));
  const isReleased =
    held.length > 0
      ? isAny("canceled") || held.every(({ refunded }) => refunded === true)
      : isAny("canceled") && intents.some(hasManualCapture);
  if (isReleased) return { state: "withheld", reason: "The hold on the card was released without a capture" };
  if (held.length > 0 || isAny("requires_capture")) return { state: "awaiting_payment", reason: CARD_HELD };
  return objectsOf(members, "invoice")[0]?.status === "void" || isAny("requires_payment_method", "canceled")
    ? { state: "withheld", reason: "The delayed payment failed" }
    : { state: "awaiting_payment", reason: "The bank has not yet confirmed the payment" };
}

/** What should become of a purchase, from its objects alone. Null when they are not a purchase, or not yet. */
export function decide(members: readonly Member[], hasShipped: boolean): Decision | null {
  const session = objectsOf(members, "checkout.session").find(isCheckout);
  const [invoice] = objectsOf(members, "invoice");
  const charges = objectsOf(members, "charge").filter(isSucceeded);
  const isPaid = (invoice && isPaidInvoice(invoice)) || (session && isPaidSession(session, members, charges));
  if (!session && !(invoice && isPurchase(invoice))) return null;
  // Whatever the session or invoice says, a hold is no payment.
  const held = charges.every(isUncaptured) ? charges : [];
  if (!isPaid || held.length > 0) return unpaid(members, held);
  const paidAt = secondsAt(invoice, "status_transitions.paid_at") ?? newest([session, invoice, ...charges]);
  const objection =
    fullRefund(members, charges, paymentsFor(session, invoice).length) ?? dispute(members, charges, hasShipped);
  if (objection) {
    return { state: hasShipped ? "reversed" : "withheld", reason: objection.reason, paidAt, reversedAt: objection.at };
  }
  const isFree = session ? session.amount_total === 0 : Number(invoice?.total) <= 0;
  return { state: "fulfilled", reason: isFree ? "Nothing was due" : "Paid", paidAt };
}
