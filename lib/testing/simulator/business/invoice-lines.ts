import type Stripe from "stripe";
import { idOf } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { amountOf, nameOf, type OrderLine } from "./catalog.ts";

/** `item` is the subscription item that the line bills, and `free` marks a trial. A proration has its own amount. */
export type BilledLine = OrderLine & { item?: Stripe.SubscriptionItem; free?: boolean; prorated?: number };

export function invoiceLine(account: Account, invoice: string, line: BilledLine): Stripe.InvoiceLineItem {
  const { price, quantity, item, free, prorated, discount, tax } = line;
  const amount = free ? 0 : (prorated ?? amountOf(line));
  const discounts = discount ? [{ amount: discount, discount: account.world.random.id("di") }] : [];
  const taxes = tax ? [{ amount: tax, tax_behavior: "exclusive", taxable_amount: amount - (discount ?? 0) }] : [];
  const subscription = item?.subscription ?? null;
  const details = { proration: prorated !== undefined, proration_details: { credited_items: null }, subscription };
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
    discount_amounts: discounts,
    invoice,
    parent,
    period: { end: item?.current_period_end ?? account.now(), start: item?.current_period_start ?? account.now() },
    pretax_credit_amounts: discounts.map((one) => ({ ...one, type: "discount" })),
    pricing: {
      price_details: { price: price.id, product: idOf(price.product) },
      type: "price_details",
      unit_amount_decimal: price.unit_amount_decimal,
    },
    quantity: Math.trunc(quantity),
    quantity_decimal: String(quantity),
    subscription,
    subtotal: amount,
    taxes,
  });
}
