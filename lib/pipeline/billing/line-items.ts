import { dig, idAt, type StripeObject, textAt } from "../../stripe/object.ts";

/** One line of a purchase, the same for a session and an invoice. */
export type LineItem = {
  id: string;
  description: string | null;
  priceId: string | null;
  productId: string | null;
  quantity: number | null;
  /** In the currency's minor unit. */
  amount: number;
};

export function lineItemsOf(sessionOrInvoice: StripeObject): LineItem[] {
  const lines = dig(sessionOrInvoice, "line_items.data") ?? dig(sessionOrInvoice, "lines.data") ?? [];
  return (lines as StripeObject[]).map((line) => ({
    id: line.id,
    description: textAt(line, "description"),
    priceId: idAt(line, "price") ?? idAt(line, "pricing.price_details.price"),
    productId: idAt(line, "price.product") ?? idAt(line, "pricing.price_details.product"),
    quantity: typeof line.quantity === "number" ? line.quantity : null,
    amount: Number(line.amount_total ?? line.amount),
  }));
}
