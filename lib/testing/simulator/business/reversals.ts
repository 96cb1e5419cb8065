import type Stripe from "stripe";
import { idOf, type Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";

/** Something that Stripe would refuse to do. Over HTTP it is a 400. */
export class Refusal extends Error {
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

export interface RefundOptions {
  /** All that is left by default. */
  amount?: number;
  reason?: string;
  metadata?: Stripe.Metadata;
}

export interface CreditNoteOptions {
  amount: number;
  memo?: string;
  reason?: string;
  metadata?: Stripe.Metadata;
}

/** Refunds a charge, or a payment intent's charge. */
export function refund(account: Account, payment: Ref, options: RefundOptions = {}): Stripe.Refund {
  const charge = paidCharge(account, payment);
  const left = charge.amount - charge.amount_refunded;
  const { amount = left, reason = null, metadata = {} } = options;
  if (left === 0) throw new Refusal(`Charge ${charge.id} has already been refunded.`, "charge_already_refunded");
  if (amount > left)
    throw new Refusal(
      `Refund amount (${amount}) is greater than unrefunded amount on charge (${left}).`,
      "amount_too_large",
    );

  const { currency, customer, payment_intent, payment_method } = charge;
  const fields = {
    amount,
    balance_transaction: account.world.random.id("txn"),
    charge: charge.id,
    currency,
    customer,
    metadata,
    payment_intent,
    payment_method,
    reason,
  };
  const created = account.create("refund", fields, "refund.created");
  account.change(
    charge,
    { amount_refunded: charge.amount_refunded + amount, refunded: amount === left },
    "charge.refunded",
  );
  return created;
}

/** Disputes a charge, or a payment intent's charge. The charge becomes `disputed` with no event of its own. */
export function dispute(account: Account, payment: Ref, options: { reason?: string } = {}): Stripe.Dispute {
  const { id, amount, currency, payment_intent } = account.change(paidCharge(account, payment), { disputed: true });
  const fields = { amount, charge: id, currency, payment_intent, reason: options.reason ?? "fraudulent" };
  return account.create("dispute", fields, "charge.dispute.created", "charge.dispute.funds_withdrawn");
}

export function closeDispute(account: Account, ref: Ref, status: "won" | "lost"): Stripe.Dispute {
  const won = status === "won";
  const events = won ? ["charge.dispute.closed", "charge.dispute.funds_reinstated"] : ["charge.dispute.closed"];
  return account.change(account.get("dispute", ref), { status, is_charge_refundable: won }, ...events);
}

export function createCreditNote(account: Account, ref: Ref, options: CreditNoteOptions): Stripe.CreditNote {
  const invoice = account.get("invoice", ref);
  const { amount, memo = null, reason = null, metadata = {} } = options;
  const { pre_payment_credit_notes_amount: before, post_payment_credit_notes_amount: after } = invoice;
  if (invoice.status !== "open" && invoice.status !== "paid")
    throw new Refusal(`A ${invoice.status} invoice cannot be credited.`);
  const left = invoice.total - before - after;
  if (amount > left) throw new Refusal(`The credit note amount (${amount}) is more than is left to credit (${left}).`);

  const type = invoice.status === "paid" ? "post_payment" : "pre_payment";
  const number = `${invoice.number}-CN-${String(account.where("credit_note", "invoice", invoice.id).length + 1).padStart(2, "0")}`;
  const line = account.build("credit_note_line_item", {
    amount,
    description: memo,
    unit_amount: amount,
    unit_amount_decimal: String(amount),
  });
  const fields = {
    amount,
    currency: invoice.currency,
    customer: invoice.customer,
    effective_at: account.now(),
    invoice: invoice.id,
    lines: [line],
    memo,
    metadata,
    number,
    pdf: `https://pay.stripe.com/credit_notes/${account.id}/${number}/pdf`,
    reason,
    subtotal: amount,
    subtotal_excluding_tax: amount,
    total: amount,
    total_excluding_tax: amount,
    type,
    [`${type}_amount`]: amount,
  };
  const note = account.create("credit_note", fields, "credit_note.created");
  const patch =
    type === "post_payment"
      ? { post_payment_credit_notes_amount: after + amount }
      : {
          pre_payment_credit_notes_amount: before + amount,
          amount_due: invoice.amount_due - amount,
          amount_remaining: invoice.amount_remaining - amount,
        };
  account.change(invoice, patch, "invoice.updated");
  return note;
}

function paidCharge(account: Account, payment: Ref): Stripe.Charge {
  const isIntent = account.stored(idOf(payment)).value.object === "payment_intent";
  const ref = isIntent ? account.get("payment_intent", payment).latest_charge : payment;
  const charge = ref ? account.get("charge", ref) : undefined;
  if (!charge?.paid) throw new Refusal(`${idOf(payment)} has no successful charge.`);
  return charge;
}
