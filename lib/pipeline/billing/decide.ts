import { dig, idAt, type StripeObject, secondsAt } from "../../stripe/object.ts";
import { paymentsOf } from "../../stripe/purchase-ids.ts";
import type { PurchaseCause } from "./cause.ts";
import { creditNotesOf, type Money, moneyOf, NO_MONEY } from "./money.ts";
import {
  hasManualCapture,
  isPaidInvoice,
  isPurchase,
  isUncaptured,
  type Member,
  objectsOf,
  type Sale,
  saleOf,
  sumOf,
} from "./purchase.ts";

export type FulfillmentState = "awaiting_payment" | "fulfilled" | "withheld" | "reversed";

export interface Decision extends Money {
  state: FulfillmentState;
  cause: PurchaseCause;
  reason: string;
  /** The earliest that it can have been paid, and last refunded or disputed, in Unix seconds. */
  paidAt?: number;
  takenBackAt?: number;
}

/** What a purchase's objects no longer show. */
export interface Past {
  hasShipped: boolean;
  wasInvoicePaid: boolean;
  money: Money;
}

type Grounds = Pick<Decision, "cause" | "reason">;

export const CARD_HELD = "The card is authorised, and the payment is not yet captured";

const SETTLED_FOR_US = ["won", "warning_closed", "prevented"];
const INQUIRIES = ["warning_needs_response", "warning_under_review"];

function newest(objects: (StripeObject | undefined)[]): number {
  return Math.max(0, ...objects.map((object) => secondsAt(object, "created") ?? 0));
}

function disputed({ members, charges }: Sale, hasShipped: boolean): Grounds | null {
  const disputes = objectsOf(members, "dispute");
  const open = disputes.map(({ status }) => String(status)).filter((status) => !SETTLED_FOR_US.includes(status));
  const isUnread = charges.some(
    ({ id, disputed }) => disputed && !disputes.some((known) => idAt(known, "charge") === id),
  );
  const reason = "The payment is disputed";
  if (open.includes("lost")) return { cause: "dispute_lost", reason: "A dispute was lost" };
  if (isUnread || open.some((status) => !INQUIRIES.includes(status))) return { cause: "dispute", reason };
  // An inquiry moves no money. It stops what has not shipped, and takes nothing back.
  return open.length > 0 && !hasShipped ? { cause: "inquiry", reason } : null;
}

function refunded({ amountOwed }: Money): Grounds {
  return amountOwed > 0
    ? { cause: "refund_failed", reason: "The refund failed, and the money is still owed to the customer" }
    : { cause: "refund", reason: "The payment was refunded in full" };
}

function howPaid({ invoice, charges }: Sale, money: Money): string {
  if (money.amountOwed > 0) return "Paid. A partial refund failed, and that money is still owed to the customer";
  if (money.amountRefunded > 0) return "Paid, and refunded in part";
  if (money.amountPaid === 0)
    return money.amountFromBalance > 0 ? "Paid from the customer's balance" : "Nothing was due";
  const isOutside = invoice && isPaidInvoice(invoice) && charges.length + paymentsOf(invoice, "paid").length === 0;
  return isOutside ? "Paid outside Stripe" : "Paid";
}

/** Capturing a payment by hand makes no event of the session's, so there the charge decides. */
function isPaidSession({ session, members, charges }: Sale): boolean {
  if (session?.payment_status !== "unpaid") return session !== undefined;
  const isManual = objectsOf(members, "payment_intent").some(hasManualCapture);
  return isManual && charges.some(({ captured }) => captured === true);
}

/** Stripe marks an invoice paid when credit notes leave nothing to pay. */
function isCanceledByCreditNote(invoice: StripeObject): boolean {
  const credited = Number(invoice.pre_payment_credit_notes_amount);
  return credited > 0 && (credited >= Number(invoice.total) || (!invoice.amount_due && !invoice.amount_paid));
}

/** An open invoice that we never saw paid still lists the payments that settled it and were taken off. */
function whenReopened(invoice: StripeObject): Pick<Decision, "paidAt" | "takenBackAt"> | null {
  const payments = (dig(invoice, "payments.data") ?? []) as StripeObject[];
  const last = (time: string): number =>
    Math.max(0, ...payments.map((one) => secondsAt(one, `status_transitions.${time}`) ?? 0));
  const [paidAt, takenBackAt] = [last("paid_at"), last("canceled_at")];
  const wasSettled = paidAt > 0 && takenBackAt > 0 && sumOf(payments, "amount_paid") >= Number(invoice.amount_due);
  return wasSettled ? { paidAt, takenBackAt } : null;
}

/** Why a purchase has no money yet, and whether it still can. */
function unpaid({ members, invoice }: Sale, held: StripeObject[]): Grounds & Pick<Decision, "state"> {
  const intents = objectsOf(members, "payment_intent");
  const isAny = (...statuses: string[]): boolean => intents.some(({ status }) => statuses.includes(String(status)));
  const isReleased =
    held.length > 0
      ? isAny("canceled") || held.every(({ refunded }) => refunded === true)
      : isAny("canceled") && intents.some(hasManualCapture);
  const waiting = { state: "awaiting_payment", cause: "payment_pending" } as const;
  if (isReleased)
    return { state: "withheld", cause: "hold_released", reason: "The hold on the card was released without a capture" };
  if (held.length > 0 || isAny("requires_capture")) return { ...waiting, reason: CARD_HELD };
  return invoice?.status === "void" || isAny("requires_payment_method", "canceled")
    ? { state: "withheld", cause: "payment_failed", reason: "The delayed payment failed" }
    : { ...waiting, reason: "The bank has not yet confirmed the payment" };
}

/** What should become of a purchase. Null when its objects are not a purchase, or not yet. */
export function decide(members: readonly Member[], past: Past): Decision | null {
  const sale = saleOf(members);
  const { session, invoice, charges } = sale;
  const stopped = past.hasShipped ? "reversed" : "withheld";
  if (invoice && !isPaidInvoice(invoice)) {
    const times = whenReopened(invoice);
    const grounds = { cause: "invoice_reopened", reason: "The invoice is no longer paid" } as const;
    if (times || past.wasInvoicePaid) return { ...NO_MONEY, ...times, ...grounds, state: stopped };
  }
  if (!session && !(invoice && isPurchase(invoice))) return null;
  if (invoice && isCanceledByCreditNote(invoice)) {
    const cause = past.hasShipped ? "invoice_reopened" : "invoice_credited";
    return { ...NO_MONEY, state: stopped, cause, reason: "A credit note canceled the invoice, and nothing was paid" };
  }
  // Whatever the session or invoice says, a hold is no payment.
  const held = charges.every(isUncaptured) ? charges : [];
  const isPaid = (invoice && isPaidInvoice(invoice)) || isPaidSession(sale);
  if (!isPaid || held.length > 0) return { ...NO_MONEY, ...unpaid(sale, held) };

  const { isRefundedInFull, ...money } = moneyOf(sale, past.money);
  const dispute = disputed(sale, past.hasShipped);
  const refunds = [...objectsOf(sale.members, "refund"), ...creditNotesOf(members)];
  const facts = {
    ...money,
    paidAt: secondsAt(invoice, "status_transitions.paid_at") ?? newest([session, invoice, ...charges]),
    takenBackAt: newest([...refunds, ...(dispute ? objectsOf(sale.members, "dispute") : [])]),
  };
  // The bank has returned the money, so a refund that failed is owed no longer.
  if (dispute?.cause === "dispute_lost") return { ...facts, ...dispute, state: stopped, amountOwed: 0 };
  const objection = isRefundedInFull ? refunded(money) : dispute;
  return objection
    ? { ...facts, ...objection, state: stopped }
    : { ...facts, state: "fulfilled", cause: "paid", reason: howPaid(sale, money) };
}
