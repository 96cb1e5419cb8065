// The ways of paying an invoice, and of taking that back, besides one charge for all of it.

import type Stripe from "stripe";
import type { Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { type Billed, inStatus, markPaid, openPaymentOf, requestPayment } from "./invoices.ts";
import { attemptPayment, createIntent } from "./payments.ts";
import { Refusal } from "./refusal.ts";

/** Pays less than is left of an open invoice, with a charge of its own. `payInvoice` then collects the rest. */
export function payInPart(account: Account, ref: Ref, amount: number): Billed {
  const invoice = inStatus(account, ref, "open");
  const { currency, customer, amount_remaining: left } = invoice;
  if (amount >= left) throw new Refusal(`A part of ${invoice.id} must be less than ${left}.`);
  const payment = attemptPayment(account, createIntent(account, { amount, currency, customer }));
  const fields = {
    amount_paid: amount,
    amount_requested: amount,
    currency,
    invoice: invoice.id,
    is_default: false,
    payment: { payment_intent: payment.paymentIntent.id, type: "payment_intent" },
    status: "paid",
    status_transitions: { canceled_at: null, paid_at: account.now() },
  };
  account.create("invoice_payment", fields, "invoice_payment.paid");
  return { ...payment, invoice: lessToPay(account, invoice, amount, { amount_paid: invoice.amount_paid + amount }) };
}

/** Marks an open invoice paid, as for a cheque. */
export function payOutsideStripe(account: Account, ref: Ref): Stripe.Invoice {
  return closeUncharged(account, inStatus(account, ref, "open"));
}

/** Takes its payments off a paid invoice, which is then open again. */
export function reopenInvoice(account: Account, ref: Ref): Stripe.Invoice {
  const invoice = inStatus(account, ref, "paid");
  for (const payment of invoice.payments?.data ?? []) cancelPayment(account, payment);
  requestPayment(account, invoice, invoice.amount_due);
  const patch = {
    amount_paid: 0,
    amount_remaining: invoice.amount_due,
    status: "open",
    status_transitions: { ...invoice.status_transitions, paid_at: null },
  };
  return account.whole(account.change(invoice, patch, "invoice.updated"));
}

/** Lowers what is left of an open invoice, and what its own payment will ask for. With nothing left it is paid. */
export function lessToPay(account: Account, invoice: Stripe.Invoice, by: number, patch: object): Stripe.Invoice {
  const left = invoice.amount_remaining - by;
  const changed = account.whole(account.change(invoice, { ...patch, amount_remaining: left }, "invoice.updated"));
  if (left === 0) return closeUncharged(account, changed);
  const open = openPaymentOf(account, invoice);
  if (open?.payment.payment_intent) {
    account.change(open, { amount_requested: left });
    account.change(account.get("payment_intent", open.payment.payment_intent), { amount: left });
  }
  return account.whole(changed);
}

function closeUncharged(account: Account, invoice: Stripe.Invoice): Stripe.Invoice {
  const open = openPaymentOf(account, invoice);
  if (open) cancelPayment(account, open);
  return markPaid(account, invoice);
}

function cancelPayment(account: Account, payment: Stripe.InvoicePayment): void {
  const status_transitions = { ...payment.status_transitions, canceled_at: account.now() };
  account.change(payment, { status: "canceled", status_transitions });
}
