import type Stripe from "stripe";
import type { Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { collect, voidInvoice } from "./invoices.ts";
import { Refusal } from "./refusal.ts";
import {
  cancel,
  charge,
  itemsAt,
  type Outcome,
  renew,
  type Subscribed,
  setSubscriptionStatus,
  UPDATED,
} from "./subscriptions.ts";

/** Moves to another price within the period, and invoices that at once. If the payment fails it becomes `past_due`. */
export function upgrade(account: Account, ref: Ref, options: Outcome & { price: Ref }): Subscribed {
  const current = account.get("subscription", ref);
  const items = itemsAt(account, current, account.get("price", options.price));
  const changed = account.change(current, { items, latest_invoice: account.newId("invoice") }, UPDATED);
  return charge(account, changed, { billing_reason: "subscription_update" }, options);
}

/** Changes the quantity of the first item. As by Stripe's default, nothing is invoiced before the next period. */
export function changeSeats(account: Account, ref: Ref, quantity: number): Stripe.Subscription {
  const current = account.get("subscription", ref);
  const data = current.items.data.map((item, index) => (index === 0 ? { ...item, quantity } : item));
  return account.change(current, { items: { ...current.items, data } }, UPDATED);
}

/** The due date of an invoice that was sent passes, which makes its subscription `past_due`. */
export function passDueDate(account: Account, ref: Ref): Stripe.Subscription {
  const invoice = account.get("invoice", ref);
  const subscription = invoice.parent?.subscription_details?.subscription;
  if (!subscription || invoice.status !== "open" || (invoice.due_date ?? Infinity) > account.now())
    throw new Refusal(`Invoice ${invoice.id} is not an overdue invoice of a subscription.`);
  return setSubscriptionStatus(account, subscription, "past_due");
}

/** The bank refuses a subscription's first debit. Stripe voids the invoice, and the subscription stays `active`. */
export function bounceDebit(account: Account, invoice: Ref): Stripe.Invoice {
  return voidInvoice(account, collect(account, invoice, "insufficient_funds").invoice);
}

/** Stripe voids each new invoice until collection is resumed. The status stays as it is. */
export function pauseCollection(account: Account, ref: Ref, options: { resumesAt?: number } = {}): Stripe.Subscription {
  const pause_collection = { behavior: "void", resumes_at: options.resumesAt ?? null };
  return account.change(account.get("subscription", ref), { pause_collection }, UPDATED);
}

export function resumeCollection(account: Account, ref: Ref): Stripe.Subscription {
  return account.change(account.get("subscription", ref), { pause_collection: null }, UPDATED);
}

/** Ends a trial now. It is billed, or with no payment method paused or cancelled, as its settings say. */
export function endTrial(account: Account, ref: Ref, outcome: Outcome = {}): Stripe.Subscription {
  const trialing = account.get("subscription", ref);
  if (trialing.status !== "trialing") throw new Refusal(`Subscription ${trialing.id} is not in a trial.`);
  const trial_end = Math.min(account.now(), trialing.trial_end ?? Infinity);
  const current = account.change(trialing, { trial_end });
  const behavior = !current.default_payment_method && current.trial_settings?.end_behavior.missing_payment_method;
  if (behavior === "cancel") return cancel(account, current);
  if (behavior !== "pause") return renew(account, current, outcome).subscription;
  const subscription = { type: "trial_end_without_payment_method" };
  const status_details = { paused: { subscription, transitioned_at: account.now(), type: "subscription" } };
  return account.change(current, { status: "paused", status_details }, UPDATED, "customer.subscription.paused");
}
