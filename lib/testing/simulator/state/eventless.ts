// What Stripe changes as a matter of course, with no event.

import { isDeepStrictEqual } from "node:util";
import type Stripe from "stripe";
import { type Fields, idOf, type StripeObject, valueAt } from "../shapes/fields.ts";
import type { Account } from "./account.ts";
import { DAY } from "./clock.ts";
import type { World } from "./world.ts";

const KEPT_AFTER_CANCELLATION = 30 * DAY;

/** Gives each object of a type the fields that `fieldsOf` returns, where they differ. */
function patchEach<T extends StripeObject>(account: Account, type: string, fieldsOf: (object: T) => Fields): void {
  for (const { value } of [...account.collection(type).entries]) {
    const patch = fieldsOf(value as T);
    if (!isDeepStrictEqual({ ...value, ...patch }, value)) account.change(value, patch);
  }
}

export function addProperty(world: World, type: string, name: string, value: unknown): void {
  for (const account of world.accounts.values()) patchEach(account, type, () => ({ [name]: value }));
}

function withCurrentPrices<Line extends { price: Stripe.Price | null; plan?: Stripe.Plan }>(
  { world }: Account,
  list: Stripe.ApiList<Line>,
): Stripe.ApiList<Line> {
  const data = list.data.map((line) => {
    const price = world.objects.get(line.price?.id ?? "")?.value as Stripe.Price | undefined;
    if (!price) return line;
    return { ...line, price, ...(line.plan && { plan: { ...line.plan, active: price.active } }) };
  });
  return { ...list, data };
}

export function moveCounters(world: World): void {
  for (const account of world.accounts.values()) {
    patchEach<Stripe.Subscription>(account, "subscription", ({ items }) => ({
      items: withCurrentPrices(account, items),
    }));
    for (const type of ["checkout.session", "quote"]) {
      patchEach<Stripe.Quote>(account, type, ({ line_items }) =>
        line_items ? { line_items: withCurrentPrices(account, line_items) } : {},
      );
    }
    patchEach(account, "customer", ({ id }) => ({
      next_invoice_sequence: account.where("invoice", "customer", id).length + 1,
    }));
    patchEach<Stripe.Invoice>(account, "invoice", ({ created }) => ({ webhooks_delivered_at: created + 1 }));
    patchEach<Stripe.Charge>(account, "charge", ({ paid, created }) =>
      paid ? { receipt_number: String(created).replace(/^\d*(\d{4})(\d{4})$/, "$1-$2") } : {},
    );
    for (const type of ["coupon", "promotion_code"]) {
      patchEach<Stripe.Coupon>(account, type, ({ times_redeemed }) => ({ times_redeemed: times_redeemed + 1 }));
    }
    patchEach<Stripe.Dispute>(account, "dispute", ({ id, amount, created }) => ({
      balance_transactions: [
        {
          id: `txn_${id.slice(3)}`,
          object: "balance_transaction",
          amount: -amount,
          status: account.now() > created + 2 * DAY ? "available" : "pending",
        },
      ],
    }));
  }
}

function removeInvoice(account: Account, invoice: Stripe.Invoice): void {
  for (const payment of account.where("invoice_payment", "invoice", invoice.id)) {
    const intent = payment.payment.payment_intent;
    if (intent) {
      for (const charge of account.where("charge", "payment_intent", idOf(intent))) account.remove(charge);
      account.remove(account.get("payment_intent", intent));
    }
    account.remove(payment);
  }
  account.remove(invoice);
}

export function deleteOldSubscriptions(world: World): void {
  if (world.livemode) return;
  for (const account of world.accounts.values()) {
    for (const subscription of account.where("subscription", "status", "canceled")) {
      if (Number(valueAt(subscription, "ended_at")) + KEPT_AFTER_CANCELLATION > account.now()) continue;
      for (const invoice of account.where("invoice", "parent.subscription_details.subscription", subscription.id))
        removeInvoice(account, invoice);
      account.remove(subscription);
    }
  }
}
