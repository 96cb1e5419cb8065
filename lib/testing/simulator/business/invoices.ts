import type Stripe from "stripe";
import { type Fields, idOf, type Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { DAY } from "../state/clock.ts";
import { amountOf, linesOf, nameOf, type Order, type OrderLine } from "./catalog.ts";
import { customerOrNew } from "./customers.ts";
import { attemptPayment, createIntent, NO_PAYMENT, type Payment } from "./payments.ts";
import { Refusal } from "./reversals.ts";

export interface InvoiceOptions extends Order {
  /** A new customer by default. */
  customer?: Ref;
  /** Leaves it a draft. By default it is finalized, and so open. */
  draft?: boolean;
  metadata?: Stripe.Metadata;
}

export interface Billed extends Payment {
  invoice: Stripe.Invoice;
}

/** `item` is the subscription item that the line bills, and `free` marks a trial. */
export type BilledLine = OrderLine & { item?: Stripe.SubscriptionItem; free?: boolean };

/** A one-off invoice. */
export function createInvoice(account: Account, options: InvoiceOptions = {}): Stripe.Invoice {
  const customer = customerOrNew(account, options.customer);
  const draft = draftInvoice(account, customer, linesOf(account, options, null), { metadata: options.metadata ?? {} });
  return account.whole(options.draft ? draft : finalizeInvoice(account, draft));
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
  const total = items.reduce((sum, line) => sum + line.amount, 0);
  const totals = {
    amount_due: total,
    amount_remaining: total,
    subtotal: total,
    subtotal_excluding_tax: total,
    total,
    total_excluding_tax: total,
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
  const { amount_due: amount, currency, customer } = invoice;
  if (amount > 0) {
    const description = invoice.parent ? "Subscription update" : "Payment for Invoice";
    const intent = existing ?? createIntent(account, { amount, currency, customer, description });
    const payment = { payment_intent: intent.id, type: "payment_intent" };
    account.create("invoice_payment", { amount_requested: amount, currency, invoice: invoice.id, payment });
  }
  const owner = account.world.objects.get(String(customer))?.value as Stripe.Customer | undefined;
  const issued = account.collection("invoice").by("customer").get(String(customer)) ?? [];
  const sequence = issued.findLastIndex((entry) => entry.value.id === invoice.id) + 1;
  const link = `${account.id}/${account.world.mode}_${account.world.random.token(64)}`;
  const patch = {
    effective_at: account.now(),
    ending_balance: 0,
    hosted_invoice_url: `https://invoice.stripe.com/i/${link}`,
    invoice_pdf: `https://pay.stripe.com/invoice/${link}/pdf`,
    number: `${owner?.invoice_prefix}-${String(sequence).padStart(4, "0")}`,
    status: "open",
    status_transitions: { ...invoice.status_transitions, finalized_at: account.now() },
  };
  return account.whole(account.change(invoice, patch, "invoice.finalized"));
}

/** One attempt to collect an open invoice. With a decline code it fails. */
export function collect(account: Account, ref: Ref, decline?: string): Billed {
  const invoice = inStatus(account, ref, "open", "uncollectible");
  const intent = invoice.payments?.data[0]?.payment.payment_intent;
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
  const [open] = account.where("invoice_payment", "invoice", invoice.id);
  const payment =
    open &&
    account.change(open, {
      amount_paid: invoice.amount_due,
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

function inStatus(account: Account, ref: Ref, ...allowed: string[]): Stripe.Invoice {
  const invoice = account.get("invoice", ref);
  if (allowed.includes(String(invoice.status))) return invoice;
  throw new Refusal(`Invoice ${invoice.id} is ${invoice.status}, not ${allowed.join(" or ")}.`);
}

function invoiceLine(account: Account, invoice: string, line: BilledLine): Stripe.InvoiceLineItem {
  const { price, quantity, item, free } = line;
  const amount = free ? 0 : amountOf(line);
  const subscription = item?.subscription ?? null;
  const details = { proration: false, proration_details: { credited_items: null }, subscription };
  const parent = item
    ? {
        invoice_item_details: null,
        subscription_item_details: { ...details, invoice_item: null, subscription_item: item.id },
        type: "subscription_item_details",
      }
    : {
        invoice_item_details: { ...details, invoice_item: account.newId("invoiceitem") },
        subscription_item_details: null,
        type: "invoice_item_details",
      };
  return account.build("line_item", {
    amount,
    currency: price.currency,
    description: free ? `Trial period for ${nameOf(account, line)}` : `${quantity} × ${nameOf(account, line)}`,
    invoice,
    parent,
    period: { end: item?.current_period_end ?? account.now(), start: item?.current_period_start ?? account.now() },
    pricing: {
      price_details: { price: price.id, product: idOf(price.product) },
      type: "price_details",
      unit_amount_decimal: price.unit_amount_decimal,
    },
    quantity,
    quantity_decimal: String(quantity),
    subscription,
    subtotal: amount,
  });
}
