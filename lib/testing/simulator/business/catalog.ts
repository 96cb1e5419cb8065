import type Stripe from "stripe";
import type { Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";

export interface PriceOptions {
  id?: string;
  /** A new product by default. */
  product?: Ref;
  /** In minor units; 2000 by default. */
  amount?: number;
  currency?: string;
  /** Monthly by default; null makes a one-time price. */
  interval?: "day" | "week" | "month" | "year" | null;
  lookupKey?: string;
  metadata?: Stripe.Metadata;
}

/** What is being bought. Without `price`, each line gets an inline price, which makes no event and no list shows. */
export interface Order {
  price?: Ref;
  /** For each unit of an inline price; 2000 by default, and 0 for a free order. */
  amount?: number;
  currency?: string;
  quantity?: number;
  /** How many lines (or subscription items); 1 by default. */
  lines?: number;
}

/** For a one-off invoice, or a session in payment mode. */
export interface Adjustments {
  percentOff?: number;
  /** Added on top, after the discount. */
  taxPercent?: number;
}

export interface OrderLine {
  price: Stripe.Price;
  /** Only an invoice's can be a fraction. */
  quantity: number;
  discount?: number;
  tax?: number;
}

export function createProduct(
  account: Account,
  options: { name?: string; metadata?: Stripe.Metadata } = {},
): Stripe.Product {
  const { name = "Team plan", metadata = {} } = options;
  return account.create("product", { name, metadata }, "product.created");
}

export function createPrice(account: Account, options: PriceOptions = {}): Stripe.Price {
  const { amount = 2000, currency = "usd", interval = "month", lookupKey = null, metadata = {} } = options;
  const product = options.product ? account.get("product", options.product) : createProduct(account);
  const recurring = interval && {
    interval,
    interval_count: 1,
    meter: null,
    trial_period_days: null,
    usage_type: "licensed",
  };
  const fields = {
    id: options.id,
    currency,
    lookup_key: lookupKey,
    metadata,
    product: product.id,
    recurring,
    type: interval ? "recurring" : "one_time",
    unit_amount: amount,
    unit_amount_decimal: String(amount),
  };
  return account.create("price", fields, "price.created");
}

export function archivePrice(account: Account, price: Ref): Stripe.Price {
  return account.change(account.get("price", price), { active: false }, "price.updated");
}

export function deleteProduct(account: Account, product: Ref): Stripe.Product {
  return account.remove(account.get("product", product), "product.deleted");
}

export function linesOf(account: Account, order: Order, interval: "month" | null): OrderLine[] {
  return Array.from({ length: order.lines ?? 1 }, () => ({
    price: order.price ? account.get("price", order.price) : inlinePrice(account, order, interval),
    quantity: order.quantity ?? 1,
  }));
}

export function amountOf({ price, quantity }: OrderLine): number {
  return Math.round((price.unit_amount ?? 0) * quantity);
}

export function adjusted(lines: OrderLine[], { percentOff = 0, taxPercent = 0 }: Adjustments): OrderLine[] {
  return lines.map((line) => {
    const discount = Math.round((amountOf(line) * percentOff) / 100);
    return { ...line, discount, tax: Math.round(((amountOf(line) - discount) * taxPercent) / 100) };
  });
}

export function nameOf(account: Account, { price }: OrderLine): string {
  const product = account.world.objects.get(String(price.product))?.value as Stripe.Product | undefined;
  return product?.name ?? price.id;
}

const houseProducts = new WeakMap<Account, string>();

function inlinePrice(account: Account, { amount, currency }: Order, interval: "month" | null): Stripe.Price {
  let product = houseProducts.get(account);
  if (!product || account.world.objects.get(product)?.deleted) product = createProduct(account).id;
  houseProducts.set(account, product);
  const price = account.world.log.withholding([], () => createPrice(account, { product, amount, currency, interval }));
  account.world.inlinePrices.add(price.id);
  return price;
}
