import type Stripe from "stripe";
import type { Fields, Ref } from "../shapes/fields.ts";
import { ADDRESS, nulls } from "../shapes/shape.ts";
import type { Account } from "../state/account.ts";
import { DAY } from "../state/clock.ts";
import { type Adjustments, adjusted, amountOf, linesOf, nameOf, type Order, type OrderLine } from "./catalog.ts";
import { createCustomer } from "./customers.ts";
import { holdCard } from "./holds.ts";
import { collect, draftInvoice, finalize, markPaid, voidInvoice } from "./invoices.ts";
import { attemptPayment, createIntent, NO_PAYMENT, type Payment, startDelayed } from "./payments.ts";
import { Refusal } from "./refusal.ts";
import { openSubscription } from "./subscriptions.ts";

const INVOICE_DATA = {
  ...nulls("account_tax_ids custom_fields description footer issuer rendering_options"),
  metadata: {},
};

export interface CheckoutOptions extends Order, Adjustments {
  /** "payment" by default. */
  mode?: "payment" | "subscription" | "setup";
  /** Without one the buyer is a guest. A subscription or an invoice needs a customer, so one is then made. */
  customer?: Ref;
  email?: string;
  clientReferenceId?: string;
  metadata?: Stripe.Metadata;
  /** In payment mode, also makes a paid invoice. */
  invoiceCreation?: boolean;
  /** In subscription mode. */
  trialDays?: number;
  /** Pays by a method that answers later: the session completes `unpaid`, until `settleDelayedPayment`. */
  delayed?: boolean;
  /** In payment mode, only holds the card, until `capture` or `releaseHold`. */
  manualCapture?: boolean;
  /** Stops with the invoice paid and the session still open, or complete and not naming it, until `finishSession`. */
  lags?: "open" | "unjoined";
  /** Leaves the session open, for `completeSession` or `expireSession`. That makes no event. */
  open?: boolean;
}

/** A session and what it made; null where it made none. */
export interface Purchase extends Payment {
  session: Stripe.Checkout.Session;
  subscription: Stripe.Subscription | null;
  invoice: Stripe.Invoice | null;
}

type Session = Stripe.Checkout.Session;

const COMPLETED = "checkout.session.completed";
/** What each stored session that lags has yet to show. */
const unfinished = new WeakMap<object, Fields>();

/** A Checkout session, completed unless `open` is set. An `amount` of 0 is a free order. */
export function checkout(account: Account, options: CheckoutOptions = {}): Purchase {
  const { mode = "payment" } = options;
  const id = account.newId("checkout.session");
  const ordered = mode === "setup" ? [] : linesOf(account, options, mode === "subscription" ? "month" : null);
  const lines = mode === "payment" ? adjusted(ordered, options) : ordered;
  const line_items = lines.map((line) => {
    const { price, quantity, discount = 0, tax = 0 } = line;
    const amount = options.trialDays ? 0 : amountOf(line);
    return account.build("item", {
      amount_discount: discount,
      amount_subtotal: amount,
      amount_tax: tax,
      amount_total: amount - discount + tax,
      price,
      quantity,
      currency: line.price.currency,
      description: nameOf(account, line),
    });
  });
  const sum = (field: `amount_${"discount" | "subtotal" | "tax" | "total"}`): number | null =>
    mode === "setup" ? null : line_items.reduce((total, item) => total + item[field], 0);
  const session = account.create("checkout.session", {
    id,
    amount_subtotal: sum("amount_subtotal"),
    amount_total: sum("amount_total"),
    client_reference_id: options.clientReferenceId ?? null,
    currency: lines[0]?.price.currency ?? null,
    customer: options.customer ? account.get("customer", options.customer).id : null,
    customer_creation: options.customer ? null : "if_required",
    customer_email: options.email ?? null,
    expires_at: account.now() + DAY,
    invoice_creation:
      mode === "payment" ? { enabled: options.invoiceCreation ?? false, invoice_data: INVOICE_DATA } : null,
    line_items,
    metadata: options.metadata ?? {},
    mode,
    payment_method_types: [options.delayed ? "sepa_debit" : "card"],
    payment_status: mode === "setup" ? "no_payment_required" : "unpaid",
    total_details: {
      amount_discount: sum("amount_discount") ?? 0,
      amount_shipping: 0,
      amount_tax: sum("amount_tax") ?? 0,
    },
    url: `https://checkout.stripe.com/c/pay/${id}`,
  });
  return options.open ? purchaseOf(account, session) : completeSession(account, session, options);
}

/** The buyer finishes an open session. */
export function completeSession(
  account: Account,
  ref: Ref,
  options: Pick<CheckoutOptions, "trialDays" | "manualCapture" | "lags"> = {},
): Purchase {
  const session = openSession(account, ref);
  const customer = buyer(account, session);
  const delayed = session.payment_method_types.includes("sepa_debit") && Boolean(session.amount_total);
  const made =
    session.mode === "setup"
      ? saveMethod(account, customer)
      : customer && session.mode === "subscription"
        ? startSubscription(account, session, customer, delayed, options.trialDays)
        : takePayment(account, session, customer, delayed ? startDelayed : options.manualCapture ? holdCard : null);

  const email = customer?.email ?? session.customer_email ?? "guest@example.com";
  const customer_details = {
    ...nulls("business_name individual_name"),
    address: ADDRESS,
    email,
    name: customer?.name ?? null,
    phone: null,
    tax_exempt: "none",
    tax_ids: [],
  };
  const payment_status =
    delayed || options.manualCapture ? "unpaid" : session.amount_total ? "paid" : "no_payment_required";
  const patch: Fields = {
    ...made,
    customer: customer?.id ?? null,
    customer_details,
    payment_status,
    status: "complete",
    url: null,
  };
  if (!options.lags) return purchaseOf(account, account.change(session, patch, COMPLETED));
  const lagging = options.lags === "open" ? session : account.change(session, { ...patch, invoice: null }, COMPLETED);
  unfinished.set(account.stored(session.id), patch);
  return { ...purchaseOf(account, { ...session, ...patch }), session: lagging };
}

/** A session that lagged catches up with its invoice. Only its completion makes an event. */
export function finishSession(account: Account, ref: Ref): Purchase {
  const session = account.get("checkout.session", ref);
  const patch = unfinished.get(account.stored(session.id));
  if (!patch) throw new Refusal(`Session ${session.id} does not lag.`);
  return purchaseOf(account, account.change(session, patch, ...(session.status === "open" ? [COMPLETED] : [])));
}

/** The bank answers a delayed payment. A subscription stays active when it fails, and its invoice is voided. */
export function settleDelayedPayment(account: Account, ref: Ref, succeeded = true): Purchase {
  const { session, invoice, paymentIntent } = purchaseOf(account, account.get("checkout.session", ref));
  if (paymentIntent?.status !== "processing") throw new Refusal(`Session ${session.id} awaits no payment.`);
  const decline = succeeded ? undefined : "insufficient_funds";
  if (invoice) collect(account, invoice, decline);
  else attemptPayment(account, paymentIntent, decline);

  if (!succeeded) {
    if (invoice) voidInvoice(account, invoice);
    account.emit("checkout.session.async_payment_failed", session);
    return purchaseOf(account, session);
  }
  const patch = {
    invoice: invoice?.id ?? receipt(account, session, session.customer, paymentIntent),
    payment_status: "paid",
  };
  return purchaseOf(account, account.change(session, patch, "checkout.session.async_payment_succeeded"));
}

export function expireSession(account: Account, ref: Ref): Session {
  return account.change(openSession(account, ref), { status: "expired", url: null }, "checkout.session.expired");
}

function openSession(account: Account, ref: Ref): Session {
  const session = account.get("checkout.session", ref);
  if (session.status !== "open") throw new Refusal(`Session ${session.id} is ${session.status}, not open.`);
  return session;
}

function buyer(account: Account, session: Session): Stripe.Customer | null {
  if (session.customer) return account.get("customer", session.customer);
  const needsOne = session.mode === "subscription" || session.invoice_creation?.enabled;
  return needsOne ? createCustomer(account, { email: session.customer_email ?? undefined }) : null;
}

function saveMethod(account: Account, customer: Stripe.Customer | null): Fields {
  const intent = account.create("setup_intent", { customer: customer?.id ?? null }, "setup_intent.created");
  account.change(
    intent,
    { payment_method: account.newId("payment_method"), status: "succeeded" },
    "setup_intent.succeeded",
  );
  return { setup_intent: intent.id };
}

function startSubscription(
  account: Account,
  session: Session,
  customer: Stripe.Customer,
  delayed: boolean,
  trialDays?: number,
): Fields {
  const { subscription, invoice } = openSubscription(account, customer, orderOf(session), { trialDays });
  const intent = invoice.payments?.data[0]?.payment.payment_intent;
  if (delayed && intent) startDelayed(account, account.get("payment_intent", intent));
  else collect(account, invoice);
  return { invoice: invoice.id, subscription: subscription.id };
}

/** `begin` starts a payment that does not succeed at once. */
function takePayment(
  account: Account,
  session: Session,
  customer: Stripe.Customer | null,
  begin: typeof holdCard | null,
): Fields {
  const { amount_total: amount, currency, payment_method_types } = session;
  if (!amount) return { invoice: receipt(account, session, customer, null) };
  const intent = createIntent(account, { amount, currency, customer: customer?.id ?? null, payment_method_types });
  (begin ?? attemptPayment)(account, intent);
  return { invoice: begin ? null : receipt(account, session, customer, intent), payment_intent: intent.id };
}

/** The invoice that `invoice_creation` asks for, which Stripe makes once the payment has succeeded. */
function receipt(
  account: Account,
  session: Session,
  customer: Ref | null,
  intent: Stripe.PaymentIntent | null,
): string | null {
  if (!session.invoice_creation?.enabled || !customer) return null;
  const draft = draftInvoice(account, account.get("customer", customer), orderOf(session), {});
  return markPaid(account, finalize(account, draft, intent)).id;
}

function orderOf(session: Session): OrderLine[] {
  return (session.line_items?.data ?? []).flatMap(({ price, quantity, amount_discount: discount, amount_tax: tax }) =>
    price ? [{ price, quantity: quantity ?? 1, discount, tax }] : [],
  );
}

function purchaseOf(account: Account, session: Session): Purchase {
  const invoice = session.invoice ? account.get("invoice", session.invoice) : null;
  const subscription = session.subscription ? account.get("subscription", session.subscription) : null;
  const intent = session.payment_intent ?? invoice?.payments?.data[0]?.payment.payment_intent;
  if (!intent) return { session, subscription, invoice, ...NO_PAYMENT };
  const paymentIntent = account.get("payment_intent", intent);
  const charge = paymentIntent.latest_charge ? account.get("charge", paymentIntent.latest_charge) : null;
  return { session, subscription, invoice, paymentIntent, charge };
}
