import type Stripe from "stripe";
import type { Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { type Attempt, chargeFields } from "./payments.ts";
import { Refusal } from "./refusal.ts";
import { recordRefund } from "./reversals.ts";

export interface CaptureOptions {
  /** The whole hold by default. */
  amount?: number;
  /** As for a request in an API version before 2025-03-31, where Stripe makes a Refund of what it lets go. */
  refundsRest?: boolean;
}

/** Authorises a card, and takes no money yet. */
export function holdCard(account: Account, intent: Stripe.PaymentIntent): Attempt {
  const fields = { ...chargeFields(account, intent), amount_captured: 0, captured: false };
  const charge = account.create("charge", fields, "charge.succeeded");
  const patch = {
    amount_capturable: intent.amount,
    capture_method: "manual",
    latest_charge: charge.id,
    status: "requires_capture",
  };
  return { paymentIntent: account.change(intent, patch, "payment_intent.amount_capturable_updated"), charge };
}

/** Captures a payment intent's hold, and lets go of the rest. */
export function capture(account: Account, ref: Ref, options: CaptureOptions = {}): Attempt {
  const { paymentIntent, charge } = heldPayment(account, ref);
  const { amount = charge.amount } = options;
  if (amount > charge.amount) throw new Refusal(`Only ${charge.amount} can be captured.`, "amount_too_large");
  const captured = account.change(charge, { amount_captured: amount, captured: true }, "charge.captured");
  if (options.refundsRest && amount < charge.amount) {
    const destination_details = { card: { type: "reversal" }, type: "card" };
    recordRefund(account, captured, { amount: charge.amount - amount, destination_details });
  }
  const patch = { amount_capturable: 0, amount_received: amount, status: "succeeded" };
  return {
    paymentIntent: account.change(paymentIntent, patch, "payment_intent.succeeded"),
    charge: account.get("charge", charge),
  };
}

/** Cancels a payment intent's hold. */
export function releaseHold(account: Account, ref: Ref): Stripe.PaymentIntent {
  const patch = { amount_capturable: 0, canceled_at: account.now(), status: "canceled" };
  return account.change(heldPayment(account, ref).paymentIntent, patch, "payment_intent.canceled");
}

function heldPayment(account: Account, ref: Ref): Attempt {
  const paymentIntent = account.get("payment_intent", ref);
  if (paymentIntent.status !== "requires_capture" || !paymentIntent.latest_charge)
    throw new Refusal(`${paymentIntent.id} holds no card.`, "payment_intent_unexpected_state");
  return { paymentIntent, charge: account.get("charge", paymentIntent.latest_charge) };
}
