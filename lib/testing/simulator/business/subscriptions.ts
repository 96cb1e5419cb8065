import { DateTime } from "luxon";
import type Stripe from "stripe";
import { type Fields, idOf, periodOf, type Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { DAY } from "../state/clock.ts";
import { linesOf, type Order, type OrderLine } from "./catalog.ts";
import { customerOrNew } from "./customers.ts";
import { type Billed, collect, draftInvoice, finalize, voidInvoice } from "./invoices.ts";
import { NO_PAYMENT, startDelayed } from "./payments.ts";
import { Refusal } from "./refusal.ts";

/** How the payment of an invoice goes. By default it succeeds. */
export interface Outcome {
  /** A decline code. */
  decline?: string;
  /** The bank asks for 3-D Secure. Stripe counts that as no attempt. `payInvoice` confirms it. */
  needsConfirmation?: boolean;
}

export interface SubscribeOptions extends Order, Outcome {
  /** A new customer by default. */
  customer?: Ref;
  /** Starts it `trialing`, with a paid first invoice of zero. */
  trialDays?: number;
  /** It has no payment method, and this is what the end of its trial then does. */
  withoutPaymentMethod?: "cancel" | "pause";
  /** Its invoices are sent, to be paid within this many days. It is `active` meanwhile. */
  daysUntilDue?: number;
  /** It is `active` at once, while the bank has yet to answer. See `payInvoice` and `bounceDebit`. */
  bankDebit?: boolean;
  metadata?: Stripe.Metadata;
}

export interface Subscribed extends Billed {
  subscription: Stripe.Subscription;
}

export const UPDATED = "customer.subscription.updated";
const ENDED = ["canceled", "incomplete_expired"];

/** Starts a subscription and collects its first invoice. One that fails, or needs confirming, leaves it `incomplete`. */
export function subscribe(account: Account, options: SubscribeOptions = {}): Subscribed {
  const customer = customerOrNew(account, options.customer);
  const { subscription, invoice } = openSubscription(account, customer, linesOf(account, options, "month"), options);
  const intent = intentOf(account, invoice);
  if (!options.bankDebit || !intent) return { subscription, ...attempt(account, invoice, options) };
  return { subscription, invoice, ...startDelayed(account, intent) };
}

/**
 * Starts the next period now, and bills it. Paid, it makes eight events and leaves the subscription `active`. With a
 * decline code the invoice stays open and the subscription becomes `past_due`.
 */
export function renew(account: Account, ref: Ref, options: Outcome = {}): Subscribed {
  const current = account.get("subscription", ref);
  if (ENDED.includes(current.status)) throw new Refusal(`Subscription ${current.id} has ended.`);
  const data = current.items.data.map((item) => ({ ...item, ...periodFromNow(account, item.price) }));
  const isPaid = !options.decline && !options.needsConfirmation && current.days_until_due === null;
  const status = current.status === "trialing" || isPaid ? "active" : current.status;
  const patch = { items: { ...current.items, data }, latest_invoice: account.newId("invoice"), status };
  const renewed = account.change(current, patch, UPDATED);
  const period_start = periodOf(current).current_period_start;
  return charge(account, renewed, { billing_reason: "subscription_cycle", period_start }, options);
}

/** Makes the invoice that a subscription names as its latest, and collects it as far as Stripe would by itself. */
export function charge(
  account: Account,
  subscription: Stripe.Subscription,
  fields: Fields,
  outcome: Outcome,
): Subscribed {
  const invoice = bill(account, subscription, fields);
  if (subscription.pause_collection) return { subscription, invoice: voidInvoice(account, invoice), ...NO_PAYMENT };
  const billed = attempt(account, invoice, outcome);
  const isSent = billed.invoice.status === "open" && invoice.due_date !== null;
  return { ...billed, subscription: (!isSent && followInvoice(account, billed.invoice)) || subscription };
}

export function intentOf(account: Account, invoice: Stripe.Invoice): Stripe.PaymentIntent | undefined {
  const intent = invoice.payments?.data[0]?.payment.payment_intent;
  return intent ? account.get("payment_intent", intent) : undefined;
}

function attempt(account: Account, invoice: Stripe.Invoice, { decline, needsConfirmation }: Outcome): Billed {
  const intent = intentOf(account, invoice);
  if (intent && invoice.due_date) return { invoice, ...NO_PAYMENT };
  if (!intent || !needsConfirmation) return collect(account, invoice, decline);
  const waiting = { status: "requires_action", next_action: { type: "use_stripe_sdk", use_stripe_sdk: {} } };
  const paymentIntent = account.change(intent, waiting, "payment_intent.requires_action");
  const attempted = account.change(invoice, { attempted: true }, "invoice.payment_action_required");
  return { invoice: account.whole(attempted), paymentIntent, charge: null };
}

/** The items of a subscription at another price, in the period that they have. */
export function itemsAt(account: Account, { items }: Stripe.Subscription, price: Stripe.Price): Fields {
  return { ...items, data: items.data.map((item) => ({ ...item, price, plan: planOf(account, price) })) };
}

/** Pays an invoice, finalizing a draft first. If it is a subscription's latest, that becomes `active`. */
export function payInvoice(account: Account, ref: Ref): Billed {
  const invoice = account.get("invoice", ref);
  const billed = collect(account, invoice.status === "draft" ? finalize(account, invoice) : invoice);
  followInvoice(account, billed.invoice);
  return billed;
}

/** One more failed attempt at an open invoice. If it is an active subscription's latest, that becomes `past_due`. */
export function failPayment(account: Account, invoice: Ref, options: { decline?: string } = {}): Billed {
  const billed = collect(account, invoice, options.decline ?? "insufficient_funds");
  followInvoice(account, billed.invoice);
  return billed;
}

/** Moves to any status, also where Stripe would not, so that a test can leave a terminal one. */
export function setSubscriptionStatus(
  account: Account,
  ref: Ref,
  status: Stripe.Subscription.Status,
): Stripe.Subscription {
  if (status === "canceled") return cancel(account, ref);
  const current = account.get("subscription", ref);
  const events = [UPDATED];
  if (status === "paused" && current.status !== "paused") events.push("customer.subscription.paused");
  if (status === "active" && current.status === "paused") events.push("customer.subscription.resumed");
  const paused = { subscription: { type: "pause_requested" }, transitioned_at: account.now(), type: "subscription" };
  const details =
    status === "paused" ? { status_details: { paused } } : current.status === "paused" && { status_details: null };
  return account.change(current, { status, ...details }, ...events);
}

/** Cancels now, or with `atPeriodEnd` only marks it, which leaves the status alone. */
export function cancel(account: Account, ref: Ref, options: { atPeriodEnd?: boolean } = {}): Stripe.Subscription {
  const current = account.get("subscription", ref);
  const requested = {
    canceled_at: account.now(),
    cancellation_details: { comment: null, feedback: null, feedback_option: null, reason: "cancellation_requested" },
  };
  if (options.atPeriodEnd) {
    const cancel_at = periodOf(current).current_period_end;
    return account.change(current, { ...requested, cancel_at, cancel_at_period_end: true }, UPDATED);
  }
  return account.change(
    current,
    { ...requested, ended_at: account.now(), status: "canceled" },
    "customer.subscription.deleted",
  );
}

/** Also cancels the customer's subscriptions. A retrieve then gives the stub. */
export function deleteCustomer(account: Account, ref: Ref): Stripe.Customer {
  const customer = account.get("customer", ref);
  for (const subscription of account.where("subscription", "customer", customer.id)) {
    if (!ENDED.includes(subscription.status)) cancel(account, subscription);
  }
  return account.remove(customer, "customer.deleted");
}

/** A subscription and its first invoice, not yet collected. */
export function openSubscription(
  account: Account,
  customer: Stripe.Customer,
  lines: OrderLine[],
  options: SubscribeOptions,
): Pick<Subscribed, "subscription" | "invoice"> {
  const id = account.newId("subscription");
  const now = account.now();
  const trial_end = options.trialDays ? now + options.trialDays * DAY : null;
  const items = lines.map(({ price, quantity }) => {
    const period = trial_end
      ? { current_period_start: now, current_period_end: trial_end }
      : periodFromNow(account, price);
    return account.build("subscription_item", {
      ...period,
      plan: planOf(account, price),
      price,
      quantity,
      subscription: id,
    });
  });
  const fields = {
    id,
    billing_cycle_anchor: trial_end ?? now,
    currency: lines[0]?.price.currency,
    collection_method: options.daysUntilDue ? "send_invoice" : "charge_automatically",
    customer: customer.id,
    customer_account: customer.customer_account ?? null,
    days_until_due: options.daysUntilDue ?? null,
    default_payment_method: options.withoutPaymentMethod ? null : account.newId("payment_method"),
    items,
    latest_invoice: account.newId("invoice"),
    metadata: options.metadata ?? {},
    start_date: now,
    status: trial_end ? "trialing" : options.decline || options.needsConfirmation ? "incomplete" : "active",
    test_clock: customer.test_clock,
    trial_end,
    trial_settings: {
      end_behavior: {
        billing_cycle_anchor: null,
        missing_payment_method: options.withoutPaymentMethod ?? "create_invoice",
      },
    },
    trial_start: trial_end && now,
  };
  const subscription = account.create("subscription", fields, "customer.subscription.created");
  return { subscription, invoice: bill(account, subscription, { billing_reason: "subscription_create" }) };
}

function bill(account: Account, subscription: Stripe.Subscription, fields: Fields): Stripe.Invoice {
  const free = subscription.status === "trialing";
  const lines = subscription.items.data.map((item) => ({
    price: item.price,
    quantity: item.quantity ?? 1,
    item,
    free,
  }));
  const subscription_details = { metadata: subscription.metadata, subscription: subscription.id };
  const parent = { quote_details: null, subscription_details, type: "subscription_details" };
  const customer = account.get("customer", subscription.customer);
  const { collection_method, customer_account, days_until_due, latest_invoice: id } = subscription;
  const due_date = days_until_due ? account.now() + days_until_due * DAY : null;
  const own = { id, auto_advance: true, collection_method, customer_account, due_date, parent };
  return finalize(account, draftInvoice(account, customer, lines, { ...own, ...fields }));
}

function followInvoice(account: Account, invoice: Stripe.Invoice): Stripe.Subscription | undefined {
  const ref = invoice.parent?.subscription_details?.subscription;
  if (!ref) return undefined;
  const subscription = account.get("subscription", ref);
  if (subscription.latest_invoice !== invoice.id) return subscription;
  const paid = invoice.status === "paid";
  const movesFrom = paid ? ["incomplete", "past_due", "unpaid"] : ["active"];
  if (!movesFrom.includes(subscription.status)) return subscription;
  return setSubscriptionStatus(account, subscription, paid ? "active" : "past_due");
}

function periodFromNow(
  account: Account,
  price: Stripe.Price,
): { current_period_start: number; current_period_end: number } {
  const start = account.now();
  const end = DateTime.fromSeconds(start, { zone: "utc" }).plus({ [price.recurring?.interval ?? "month"]: 1 });
  return { current_period_start: start, current_period_end: end.toSeconds() };
}

function planOf(account: Account, price: Stripe.Price): Stripe.Plan {
  const { id, active, created, currency, metadata, unit_amount: amount, unit_amount_decimal: amount_decimal } = price;
  const interval = price.recurring?.interval ?? "month";
  return account.build("plan", {
    id,
    active,
    amount,
    amount_decimal,
    created,
    currency,
    interval,
    metadata,
    product: idOf(price.product),
  });
}
