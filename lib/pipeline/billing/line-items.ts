import { dig, idAt, type StripeObject, textAt } from "../../stripe/object.ts";
import { sumOf } from "./purchase.ts";

/** One line of a purchase, the same for a session and an invoice. */
export type LineItem = {
  id: string;
  description: string | null;
  priceId: string | null;
  productId: string | null;
  /** Of its price. */
  lookupKey: string | null;
  /** An invoice's can be a fraction. */
  quantity: number | null;
  /** After discounts and with tax, in the currency's minor unit. */
  amount: number;
};

/** An invoice's line states its amount before discounts, billing credits and the taxes that are added on top. */
function totalOfInvoiceLine(line: StripeObject): number {
  const listed = (field: string): StripeObject[] => (line[field] ?? []) as StripeObject[];
  const credits = listed("pretax_credit_amounts").filter(({ type }) => type !== "discount");
  const taxes = listed("taxes").filter(({ tax_behavior }) => tax_behavior === "exclusive");
  return Number(line.amount) - sumOf([...listed("discount_amounts"), ...credits], "amount") + sumOf(taxes, "amount");
}

/** An invoice holds only the ids of its prices, so its lines come without lookup keys. */
export function lineItemsOf(sessionOrInvoice: StripeObject): LineItem[] {
  const lines = dig(sessionOrInvoice, "line_items.data") ?? dig(sessionOrInvoice, "lines.data") ?? [];
  return (lines as StripeObject[]).map((line) => {
    const quantity = line.quantity_decimal ?? line.quantity ?? null;
    return {
      id: line.id,
      description: textAt(line, "description"),
      priceId: idAt(line, "price") ?? idAt(line, "pricing.price_details.price"),
      productId: idAt(line, "price.product") ?? idAt(line, "pricing.price_details.product"),
      lookupKey: textAt(line, "price.lookup_key"),
      quantity: quantity === null ? null : Number(quantity),
      amount: Number(line.amount_total ?? totalOfInvoiceLine(line)),
    };
  });
}
