import type Stripe from "stripe";

export interface StripeObject {
  id: string;
  object: string;
}

export type Fields = Record<string, unknown>;

/** An object, or its id. */
export type Ref = string | { id: string };

interface KnownObjects {
  account: Stripe.Account;
  application_fee: Stripe.ApplicationFee;
  charge: Stripe.Charge;
  "checkout.session": Stripe.Checkout.Session;
  coupon: Stripe.Coupon;
  credit_note: Stripe.CreditNote;
  customer: Stripe.Customer;
  dispute: Stripe.Dispute;
  "entitlements.active_entitlement": Stripe.Entitlements.ActiveEntitlement;
  invoice: Stripe.Invoice;
  invoice_payment: Stripe.InvoicePayment;
  invoiceitem: Stripe.InvoiceItem;
  item: Stripe.LineItem;
  line_item: Stripe.InvoiceLineItem;
  mandate: Stripe.Mandate;
  payment_intent: Stripe.PaymentIntent;
  payment_method: Stripe.PaymentMethod;
  payout: Stripe.Payout;
  plan: Stripe.Plan;
  price: Stripe.Price;
  product: Stripe.Product;
  promotion_code: Stripe.PromotionCode;
  quote: Stripe.Quote;
  "radar.early_fraud_warning": Stripe.Radar.EarlyFraudWarning;
  refund: Stripe.Refund;
  review: Stripe.Review;
  setup_intent: Stripe.SetupIntent;
  subscription: Stripe.Subscription;
  subscription_item: Stripe.SubscriptionItem;
  subscription_schedule: Stripe.SubscriptionSchedule;
  tax_id: Stripe.TaxId;
  transfer: Stripe.Transfer;
}

/** The SDK's type for an `object` value. The simulator holds wire JSON, so `*_decimal` fields are strings. */
export type ObjectOf<Type extends string> = Type extends keyof KnownObjects
  ? KnownObjects[Type]
  : StripeObject & Fields;

export interface List<Item = StripeObject> {
  object: "list";
  data: Item[];
  has_more: boolean;
  total_count?: number;
  url: string;
}

export function listOf<Item>(data: Item[], url: string): List<Item> {
  return { object: "list", data, has_more: false, total_count: data.length, url };
}

/** The SDK ties each event type to its object. The simulator makes events of any type, also in older shapes. */
export function asEvent(event: Omit<Stripe.EventBase, "type"> & { type: string }): Stripe.Event {
  return event as Stripe.Event;
}

export function idOf(ref: Ref): string {
  return typeof ref === "string" ? ref : ref.id;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is List {
  return isFields(value) && value.object === "list" && Array.isArray(value.data);
}

/** The period of a subscription as a whole: its items' latest start and earliest end. */
export function periodOf(subscription: object): Record<"current_period_start" | "current_period_end", number | null> {
  const items = (valueAt(subscription, "items.data") ?? []) as Stripe.SubscriptionItem[];
  if (items.length === 0) return { current_period_start: null, current_period_end: null };
  return {
    current_period_start: Math.max(...items.map((item) => item.current_period_start)),
    current_period_end: Math.min(...items.map((item) => item.current_period_end)),
  };
}

/** The value at a dotted path, such as `parent.subscription_details.subscription`. `@` reads from `periodOf`. */
export function valueAt(object: object, path: string): unknown {
  if (path.startsWith("@")) return valueAt(periodOf(object), path.slice(1));
  if (!path.includes(".")) return (object as Fields)[path];
  return path.split(".").reduce<unknown>((value, key) => (value as Fields | null | undefined)?.[key], object);
}
