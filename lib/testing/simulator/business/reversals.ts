import type Stripe from "stripe";
import { type Fields, idOf, type Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { Refusal } from "./refusal.ts";

export interface RefundOptions {
  /** All that is left by default. */
  amount?: number;
  reason?: string;
  metadata?: Stripe.Metadata;
}

/** Refunds a charge, or a payment intent's charge. */
export function refund(account: Account, payment: Ref, options: RefundOptions = {}): Stripe.Refund {
  const charge = paidCharge(account, payment);
  const left = refundable(account, charge);
  const { amount = left, reason = null, metadata = {} } = options;
  if (left === 0) throw new Refusal(`Charge ${charge.id} has already been refunded.`, "charge_already_refunded");
  if (amount > left)
    throw new Refusal(
      `Refund amount (${amount}) is greater than unrefunded amount on charge (${left}).`,
      "amount_too_large",
    );
  return recordRefund(account, charge, { amount, metadata, reason }, amount === left);
}

export function recordRefund(
  account: Account,
  charge: Stripe.Charge,
  given: Fields & { amount: number },
  isLast = false,
): Stripe.Refund {
  const { amount } = given;
  const { currency, customer, payment_intent, payment_method } = charge;
  const fields = {
    balance_transaction: account.world.random.id("txn"),
    charge: charge.id,
    currency,
    customer,
    payment_intent,
    payment_method,
    ...given,
  };
  const created = account.create("refund", fields, "refund.created");
  account.change(charge, { amount_refunded: charge.amount_refunded + amount, refunded: isLast }, "charge.refunded");
  return created;
}

/** The bank sends a refund back. The charge no longer counts it, and gets no event of its own. */
export function failRefund(account: Account, ref: Ref): Stripe.Refund {
  return undoRefund(account, ref, { failure_reason: "expired_or_canceled_card", status: "failed" }, "refund.failed");
}

export function cancelRefund(account: Account, ref: Ref): Stripe.Refund {
  return undoRefund(account, ref, { failure_reason: "merchant_request", status: "canceled" });
}

function undoRefund(account: Account, ref: Ref, patch: Fields, ...events: string[]): Stripe.Refund {
  const made = account.get("refund", ref);
  if (made.status === "failed" || made.status === "canceled") throw new Refusal(`Refund ${made.id} is ${made.status}.`);
  const charge = account.get("charge", String(made.charge));
  account.change(charge, { amount_refunded: charge.amount_refunded - made.amount, refunded: false });
  return account.change(made, patch, "refund.updated", "charge.refund.updated", ...events);
}

/** Where a Refund stands for the part of a hold that was not captured, `amount_refunded` includes that part. */
function refundable(account: Account, charge: Stripe.Charge): number {
  const [first] = account.where("refund", "charge", charge.id);
  const includesRest = first?.destination_details?.card?.type === "reversal";
  return (includesRest ? charge.amount : charge.amount_captured) - charge.amount_refunded;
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

function paidCharge(account: Account, payment: Ref): Stripe.Charge {
  const isIntent = account.stored(idOf(payment)).value.object === "payment_intent";
  const ref = isIntent ? account.get("payment_intent", payment).latest_charge : payment;
  const charge = ref ? account.get("charge", ref) : undefined;
  if (!charge?.paid) throw new Refusal(`${idOf(payment)} has no successful charge.`);
  return charge;
}
