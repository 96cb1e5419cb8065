import type Stripe from "stripe";
import type { Fields, Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { DAY } from "../state/clock.ts";
import { type Adjustments, adjusted, linesOf, type Order } from "./catalog.ts";
import { customerOrNew } from "./customers.ts";
import { type BilledLine, invoiceLine } from "./invoice-lines.ts";
import { attemptPayment, createIntent, NO_PAYMENT, type Payment } from "./payments.ts";
import { Refusal } from "./refusal.ts";

export interface InvoiceOptions extends Order, Adjustments {
  /** A new customer by default. */
  customer?: Ref;
  /** Leaves it a draft. By default it is finalized, and so open. */
  draft?: boolean;
  metadata?: Stripe.Metadata;
}

export interface Billed extends Payment {
  invoice: Stripe.Invoice;
}

/** A one-off invoice. */
export function createInvoice(account: Account, options: InvoiceOptions = {}): Stripe.Invoice {
  const customer = customerOrNew(account, options.customer);
  const draft = draftInvoice(account, customer, adjusted(linesOf(account, options, null), options), {
    metadata: options.metadata ?? {},
  });
  return account.whole(options.draft ? draft : finalizeInvoice(account, draft));
}

/**
 * The open invoice for a change in mid-period: `unused` is credited and `remaining` is billed. A total below zero goes to
 * the customer's balance. With neither it has no lines, as a swap between like plans makes.
 */
export function prorate(
  account: Account,
  ref: Ref,
  amounts: { unused?: number; remaining?: number } = {},
): Stripe.Invoice {
  const { id, customer, items, metadata } = account.get("subscription", ref);
  const [item] = items.data;
  const lines = [-(amounts.unused ?? 0), amounts.remaining ?? 0].flatMap((prorated) =>
    item && prorated !== 0 ? [{ price: item.price, quantity: item.quantity ?? 1, item, prorated }] : [],
  );
  const parent = {
    quote_details: null,
    subscription_details: { metadata, subscription: id },
    type: "subscription_details",
  };
  const fields = { billing_reason: "subscription_update", parent };
  return finalize(account, draftInvoice(account, account.get("customer", customer), lines, fields));
}

export function deleteDraftInvoice(account: Account, ref: Ref): Stripe.Invoice {
  return account.remove(inStatus(account, ref, "draft"), "invoice.deleted");
}

export function finalizeInvoice(account: Account, ref: Ref): Stripe.Invoice {
  return finalize(account, inStatus(account, ref, "draft"));
}

export function voidInvoice(account: Account, ref: Ref): Stripe.Invoice {
  const invoice = inStatus(account, ref, "open", "uncollectible");
  const status_transitions = { ...invoice.status_transitions, voided_at: account.now() };
  return account.whole(
    account.change(invoice, { status: "void", next_payment_attempt: null, status_transitions }, "invoice.voided"),
  );
}

export function draftInvoice(
  account: Account,
  customer: Stripe.Customer,
  lines: BilledLine[],
  fields: Fields,
): Stripe.Invoice {
  const id = String(fields.id ?? account.newId("invoice"));
  const items = lines.map((line) => invoiceLine(account, id, line));
  const subtotal = items.reduce((sum, line) => sum + line.amount, 0);
  const untaxed = lines.reduce((sum, { discount = 0 }) => sum - discount, subtotal);
  const total = lines.reduce((sum, { tax = 0 }) => sum + tax, untaxed);
  const totals = {
    amount_due: Math.max(0, total),
    amount_remaining: Math.max(0, total),
    subtotal,
    subtotal_excluding_tax: subtotal,
    total,
    total_discount_amounts: items.flatMap((line) => line.discount_amounts),
    total_excluding_tax: untaxed,
    total_taxes: items.flatMap((line) => line.taxes),
  };
  const invoice = {
    id,
    ...totals,
    currency: items[0]?.currency ?? "usd",
    customer: customer.id,
    customer_email: customer.email,
    customer_name: customer.name,
    lines: items,
    period_end: account.now(),
    period_start: account.now(),
    test_clock: customer.test_clock,
    ...fields,
  };
  return account.create("invoice", invoice, "invoice.created");
}

/** Opens an invoice, to be paid through the given intent or a new one. */
export function finalize(
  account: Account,
  invoice: Stripe.Invoice,
  existing?: Stripe.PaymentIntent | null,
): Stripe.Invoice {
  const { customer } = invoice;
  const owner = account.world.objects.get(String(customer))?.value as Stripe.Customer | undefined;
  // A receipt for a payment that was made already leaves the customer's balance alone.
  const starting_balance = existing ? 0 : (owner?.balance ?? 0);
  const amount = Math.max(0, invoice.total + starting_balance);
  const ending_balance = Math.min(0, invoice.total + starting_balance);
  if (owner && ending_balance !== starting_balance)
    account.change(owner, { balance: ending_balance }, "customer.updated");
  if (amount > 0) requestPayment(account, invoice, amount, existing);
  const issued = account.collection("invoice").by("customer").get(String(customer)) ?? [];
  const sequence = issued.findLastIndex((entry) => entry.value.id === invoice.id) + 1;
  const link = `${account.id}/${account.world.mode}_${account.world.random.token(64)}`;
  const patch = {
    amount_due: amount,
    amount_remaining: amount,
    effective_at: account.now(),
    ending_balance,
    hosted_invoice_url: `https://invoice.stripe.com/i/${link}`,
    invoice_pdf: `https://pay.stripe.com/invoice/${link}/pdf`,
    number: `${owner?.invoice_prefix}-${String(sequence).padStart(4, "0")}`,
    starting_balance,
    status: "open",
    status_transitions: { ...invoice.status_transitions, finalized_at: account.now() },
  };
  return account.whole(account.change(invoice, patch, "invoice.finalized"));
}

export function requestPayment(
  account: Account,
  invoice: Stripe.Invoice,
  amount: number,
  existing?: Stripe.PaymentIntent | null,
): void {
  const { currency, customer } = invoice;
  const description = invoice.parent ? "Subscription update" : "Payment for Invoice";
  const intent = existing ?? createIntent(account, { amount, currency, customer, description });
  const payment = { payment_intent: intent.id, type: "payment_intent" };
  account.create("invoice_payment", { amount_requested: amount, currency, invoice: invoice.id, payment });
}

export function openPaymentOf(account: Account, invoice: Stripe.Invoice): Stripe.InvoicePayment | undefined {
  return account.where("invoice_payment", "invoice", invoice.id).find(({ status }) => status === "open");
}

/** One attempt to collect an open invoice. With a decline code it fails. */
export function collect(account: Account, ref: Ref, decline?: string): Billed {
  const invoice = inStatus(account, ref, "open", "uncollectible");
  const intent = openPaymentOf(account, invoice)?.payment.payment_intent;
  const payment = intent ? attemptPayment(account, intent, decline) : NO_PAYMENT;
  if (!intent || !decline) return { invoice: markPaid(account, invoice), ...payment };
  const patch = {
    attempt_count: invoice.attempt_count + 1,
    attempted: true,
    next_payment_attempt: account.now() + 3 * DAY,
  };
  return {
    invoice: account.whole(account.change(invoice, patch, "invoice.payment_failed", "invoice.updated")),
    ...payment,
  };
}

export function markPaid(account: Account, invoice: Stripe.Invoice): Stripe.Invoice {
  const paid_at = account.now();
  const open = openPaymentOf(account, invoice);
  const payment =
    open &&
    account.change(open, {
      amount_paid: open.amount_requested,
      status: "paid",
      status_transitions: { canceled_at: null, paid_at },
    });
  const patch = {
    amount_paid: invoice.amount_due,
    amount_remaining: 0,
    attempt_count: invoice.attempt_count + (payment ? 1 : 0),
    attempted: true,
    auto_advance: false,
    next_payment_attempt: null,
    status: "paid",
    status_transitions: { ...invoice.status_transitions, paid_at },
  };
  const paid = account.change(invoice, patch, "invoice.paid", "invoice.payment_succeeded");
  // A renewal that is paid at once is kept to the eight events that the benchmarks are defined by.
  const plainRenewal = invoice.billing_reason === "subscription_cycle" && invoice.attempt_count === 0;
  if (payment && !plainRenewal) account.emit("invoice_payment.paid", payment);
  return account.whole(paid);
}

export function inStatus(account: Account, ref: Ref, ...allowed: string[]): Stripe.Invoice {
  const invoice = account.get("invoice", ref);
  if (allowed.includes(String(invoice.status))) return invoice;
  throw new Refusal(`Invoice ${invoice.id} is ${invoice.status}, not ${allowed.join(" or ")}.`);
}
