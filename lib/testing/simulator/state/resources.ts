import type { SdkType } from "../../../stripe/table/object-type.ts";
import { SDK_TYPES } from "../../../stripe/table/sdk.generated.ts";
import { type StripeObject, valueAt } from "../shapes/fields.ts";

/** How one type of object appears in Stripe's API. */
export interface Resource {
  /** Under `/v1`. `{customer}` stands for the id in that field of the object. */
  path: string;
  /** Where it is when it lacks the field that `path` names. */
  otherPath?: string;
  /** It is at `path` itself. It is stored under an id, which Stripe never shows. */
  singleton?: true;
  /** Fields that lists filter by, and that Stripe never shows. */
  hidden?: string[];
  /** What its event types begin with, where that is not the type itself. */
  events?: string;
  /** The name of its permission on a restricted key, where that is not the type itself. */
  permission?: string;
  /** The list's filters besides paging. A type without them has no list. `name=path` reads another field. */
  filters?: string;
  requiredFilter?: string;
  /** Lists that the object holds itself. */
  lists?: string[];
  /** Lists of other objects that appear when expanded: their type, and the field that points back. */
  related?: Record<string, { type: string; by: string }>;
}

export const INVOICE_SUBSCRIPTION = "parent.subscription_details.subscription";

export const RESOURCES: Record<string, Resource> = {
  account: { path: "accounts", permission: "connected_account", filters: "created", lists: ["external_accounts"] },
  application_fee: { path: "application_fees", filters: "created charge", lists: ["refunds"] },
  charge: {
    path: "charges",
    filters: "created customer payment_intent transfer_group",
    related: { refunds: { type: "refund", by: "charge" } },
  },
  "checkout.session": {
    path: "checkout/sessions",
    permission: "checkout_session",
    filters: "created customer customer_account customer_details.email payment_intent payment_link status subscription",
    lists: ["line_items"],
  },
  coupon: { path: "coupons", filters: "created" },
  credit_note: { path: "credit_notes", filters: "created customer customer_account invoice", lists: ["lines"] },
  customer: {
    path: "customers",
    filters: "created email test_clock",
    related: {
      sources: { type: "source", by: "customer" },
      subscriptions: { type: "subscription", by: "customer" },
      tax_ids: { type: "tax_id", by: "customer" },
    },
  },
  dispute: { path: "disputes", events: "charge.dispute", filters: "created charge payment_intent" },
  "entitlements.active_entitlement": {
    path: "entitlements/active_entitlements",
    permission: "entitlement",
    filters: "customer",
    requiredFilter: "customer",
  },
  "entitlements.feature": { path: "entitlements/features", permission: "entitlement", filters: "lookup_key" },
  invoice: {
    path: "invoices",
    filters: `created collection_method customer customer_account due_date status subscription=${INVOICE_SUBSCRIPTION}`,
    lists: ["lines"],
    related: { payments: { type: "invoice_payment", by: "invoice" } },
  },
  invoice_payment: {
    path: "invoice_payments",
    permission: "invoice",
    filters: "created invoice payment.type payment.payment_intent status",
  },
  invoiceitem: { path: "invoiceitems", permission: "invoice", filters: "created customer customer_account invoice" },
  mandate: { path: "mandates" },
  payment_intent: { path: "payment_intents", filters: "created customer customer_account" },
  payment_method: { path: "payment_methods", filters: "allow_redisplay customer customer_account type" },
  payout: { path: "payouts", filters: "created arrival_date destination status" },
  plan: { path: "plans", filters: "created active product" },
  price: {
    path: "prices",
    permission: "plan",
    filters: "created active currency lookup_keys=lookup_key product recurring.interval recurring.usage_type type",
  },
  product: { path: "products", filters: "created active ids=id shippable type url" },
  promotion_code: {
    path: "promotion_codes",
    filters: "created active code coupon=promotion.coupon customer customer_account",
  },
  quote: { path: "quotes", filters: "customer customer_account status test_clock", lists: ["line_items"] },
  "radar.early_fraud_warning": {
    path: "radar/early_fraud_warnings",
    permission: "charge",
    filters: "created charge payment_intent",
  },
  refund: { path: "refunds", permission: "charge", filters: "created charge payment_intent" },
  review: { path: "reviews", filters: "created" },
  setup_intent: { path: "setup_intents", filters: "created customer customer_account payment_method" },
  subscription: {
    path: "subscriptions",
    events: "customer.subscription",
    filters:
      "created collection_method customer customer_account status test_clock price=items.data.0.price.id " +
      "current_period_start=@current_period_start current_period_end=@current_period_end",
    lists: ["items"],
  },
  subscription_schedule: {
    path: "subscription_schedules",
    permission: "subscription",
    filters: "created canceled_at completed_at customer customer_account released_at",
  },
  tax_id: { path: "tax_ids", events: "customer.tax_id", filters: "owner.type owner.customer=customer" },
  transfer: { path: "transfers", filters: "created destination transfer_group", lists: ["reversals"] },
};

/** What the other types need beyond the SDK's declarations. */
const DETAILS: Record<string, Partial<Resource>> = {
  balance_transaction: { permission: "balance", filters: "created currency payout source type", hidden: ["payout"] },
  payment_link: { filters: "active", lists: ["line_items"] },
};

function declared([type, { path, otherPath, singleton, list, updatedEvent }]: [string, SdkType]): [string, Resource][] {
  if (!path?.startsWith("/v1/") || type in RESOURCES) return [];
  const resource: Resource = {
    path: path.slice("/v1/".length),
    otherPath: otherPath?.slice("/v1/".length),
    singleton,
    hidden: singleton && ["id"],
    events: updatedEvent?.replace(/\.updated$/, ""),
    filters: list && (list.undated ? "" : "created"),
  };
  return [[type, { ...resource, ...DETAILS[type] }]];
}

/** The types that no business action makes, at the addresses that the SDK declares. `put` stores any of them. */
export const OTHER_RESOURCES: Record<string, Resource> = Object.fromEntries(
  Object.entries<SdkType>(SDK_TYPES).flatMap(declared),
);

/** A type that the tables lack can still be retrieved, at the path that Stripe's naming suggests. */
export function resourceOf(type: string): Resource {
  return RESOURCES[type] ?? OTHER_RESOURCES[type] ?? { path: `${type.replaceAll(".", "/")}s` };
}

export const PARENT = /\{(\w+)\}/;

export function urlOf(object: StripeObject): string {
  const customer = object.object === "tax_id" && valueAt(object, "customer");
  if (customer) return `/v1/customers/${customer}/tax_ids/${object.id}`;
  const { path, otherPath = path, singleton } = resourceOf(object.object);
  const parentIn = (template: string): unknown => valueAt(object, PARENT.exec(template)?.[1] ?? "id");
  const template = parentIn(path) ? path : otherPath;
  return `/v1/${template.replace(PARENT, String(parentIn(template)))}${singleton ? "" : `/${object.id}`}`;
}

export function nestedListUrl(object: StripeObject, key: string): string {
  if (object.object === "subscription") return `/v1/subscription_items?subscription=${object.id}`;
  if (key === "payments") return `/v1/invoice_payments?invoice=${object.id}`;
  return `${urlOf(object)}/${key}`;
}
