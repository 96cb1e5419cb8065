import type Stripe from "stripe";
import type { Fields, Ref } from "../shapes/fields.ts";
import { APPROVED } from "../shapes/payments.ts";
import type { Account } from "../state/account.ts";

/** Both are null where nothing was charged: a draft, a trial, a free order. */
export interface Payment {
  paymentIntent: Stripe.PaymentIntent | null;
  charge: Stripe.Charge | null;
}

export interface Attempt extends Payment {
  paymentIntent: Stripe.PaymentIntent;
  charge: Stripe.Charge;
}

export const NO_PAYMENT: Payment = { paymentIntent: null, charge: null };

const DECLINED = "Your card was declined.";

export function createIntent(account: Account, fields: Fields): Stripe.PaymentIntent {
  return account.create("payment_intent", fields, "payment_intent.created");
}

/** Starts a payment by a method whose answer takes days. */
export function startDelayed(account: Account, intent: Stripe.PaymentIntent): Attempt {
  const charge = account.create(
    "charge",
    { ...chargeFields(account, intent), ...UNPAID, status: "pending" },
    "charge.pending",
  );
  const patch = { status: "processing", latest_charge: charge.id, payment_method: charge.payment_method };
  return { paymentIntent: account.change(intent, patch, "payment_intent.processing"), charge };
}

/** Charges an intent, or settles its pending charge. With a decline code the attempt fails. */
export function attemptPayment(account: Account, ref: Ref, decline?: string): Attempt {
  const intent = account.get("payment_intent", ref);
  const outcome = decline ? declined(decline) : succeeded(account, intent);
  const event = decline ? "charge.failed" : "charge.succeeded";
  const charge =
    intent.status === "processing" && intent.latest_charge
      ? account.change(account.get("charge", intent.latest_charge), outcome, event)
      : account.create("charge", { ...chargeFields(account, intent), ...outcome }, event);

  if (decline) {
    const error = {
      charge: charge.id,
      code: "card_declined",
      decline_code: decline,
      message: DECLINED,
      type: "card_error",
    };
    const patch = {
      status: "requires_payment_method",
      latest_charge: charge.id,
      last_payment_error: error,
      payment_method: null,
    };
    return { paymentIntent: account.change(intent, patch, "payment_intent.payment_failed"), charge };
  }
  const patch = {
    status: "succeeded",
    amount_received: intent.amount,
    latest_charge: charge.id,
    last_payment_error: null,
    payment_method: charge.payment_method,
  };
  return { paymentIntent: account.change(intent, patch, "payment_intent.succeeded"), charge };
}

const UNPAID = { amount_captured: 0, paid: false };

export function chargeFields(account: Account, intent: Stripe.PaymentIntent): Fields {
  const { amount, currency, customer, description, metadata } = intent;
  return {
    amount,
    currency,
    customer,
    description,
    metadata,
    payment_intent: intent.id,
    payment_method: account.newId("payment_method"),
  };
}

function succeeded(account: Account, intent: Stripe.PaymentIntent): Fields {
  const { random } = account.world;
  return {
    amount_captured: intent.amount,
    balance_transaction: random.id("txn"),
    paid: true,
    receipt_url: `https://pay.stripe.com/receipts/payment/${random.token(64)}`,
    status: "succeeded",
  };
}

function declined(code: string): Fields {
  const outcome = {
    ...APPROVED,
    network_status: "declined_by_network",
    reason: code,
    seller_message: "The bank declined the payment.",
    type: "issuer_declined",
  };
  return {
    ...UNPAID,
    captured: false,
    failure_code: "card_declined",
    failure_message: DECLINED,
    outcome,
    status: "failed",
  };
}
