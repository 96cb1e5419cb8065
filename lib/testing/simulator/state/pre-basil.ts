import type Stripe from "stripe";
import { asEvent, type Fields, isFields, isList, periodOf, valueAt } from "../shapes/fields.ts";
import type { Account } from "./account.ts";

const BASIL = "2025-03-31";
const PERIOD = ["current_period_start", "current_period_end"];

interface Payment {
  payment_intent: unknown;
  charge: unknown;
}

const paymentAtTheTime = new WeakMap<object, Payment>();

/** Every version before basil gets the shape of 2024-06-20; every later one gets the current shape. */
export function isPreBasil(version: string): boolean {
  return version < BASIL;
}

/** An old-style invoice names its charge, so an event must remember which one that was when it was made. */
export function rememberPayment(account: Account, snapshot: Fields): Fields {
  if (snapshot.object === "invoice") paymentAtTheTime.set(snapshot, paymentOf(account, snapshot));
  return snapshot;
}

export function eventIn(version: string, event: Stripe.Event, account: Account): Stripe.Event {
  if (!isPreBasil(version)) return { ...event, api_version: version };
  const { object: current } = (event as Stripe.EventBase).data as { object: Fields };
  const previous = event.data.previous_attributes as Fields | undefined;
  const object = toPreBasil(account, current, paymentAtTheTime.get(current));
  const data = previous ? { object, previous_attributes: oldPrevious(account, object, previous) } : { object };
  const { context: _sinceBasil, ...envelope } = event;
  return asEvent({ ...envelope, api_version: version, data });
}

export function toPreBasil(account: Account, object: Fields, payment?: Payment): Fields {
  const items = (list: unknown): unknown =>
    isList(list) ? { ...list, data: list.data.map((item) => toPreBasil(account, { ...item })) } : list;
  switch (object.object) {
    case "subscription":
      return {
        ...periodOf(object),
        ...without(object, ["billing_mode", "billing_schedules"]),
        discount: null,
        items: items(object.items),
      };
    case "subscription_item":
      return without(object, PERIOD);
    case "invoice": {
      const details = valueAt(object, "parent.subscription_details");
      return {
        subscription: isFields(details) ? details.subscription : null,
        subscription_details: { metadata: isFields(details) ? details.metadata : null },
        ...(payment ?? paymentOf(account, object)),
        ...without(object, ["parent", "payments", "total_taxes", "amount_overpaid"]),
        discount: null,
        lines: items(object.lines),
        paid: object.status === "paid",
        paid_out_of_band: false,
        quote: null,
        tax: null,
        total_tax_amounts: [],
      };
    }
    case "line_item":
      return {
        price: account.world.objects.get(String(valueAt(object, "pricing.price_details.price")))?.value ?? null,
        proration: false,
        subscription_item: valueAt(object, "parent.subscription_item_details.subscription_item") ?? null,
        tax_amounts: [],
        type: object.subscription ? "subscription" : "invoiceitem",
        ...without(object, ["parent", "pricing", "taxes"]),
      };
    case "charge":
    case "payment_intent": {
      const intent = String(object.object === "charge" ? object.payment_intent : object.id);
      return {
        invoice: account.where("invoice_payment", "payment.payment_intent", intent)[0]?.invoice ?? null,
        ...object,
      };
    }
    default:
      return object;
  }
}

function oldPrevious(account: Account, object: Fields, previous: Fields): Fields {
  if (object.object === "invoice" && "status" in previous && (previous.status === "paid") !== object.paid) {
    return { ...previous, paid: !object.paid };
  }
  const items = valueAt(previous, "items.data");
  if (object.object !== "subscription" || !Array.isArray(items)) return previous;
  const moved = Object.entries(periodOf(previous)).filter(([key, value]) => object[key] !== value);
  const data = items.map((item) => toPreBasil(account, item));
  const itemsChanged = JSON.stringify(data) !== JSON.stringify(valueAt(object, "items.data"));
  return { ...Object.fromEntries(moved), ...without(previous, ["items"]), ...(itemsChanged && { items: { data } }) };
}

function paymentOf(account: Account, invoice: Fields): Payment {
  const intent = account.where("invoice_payment", "invoice", String(invoice.id))[0]?.payment.payment_intent ?? null;
  const stored = account.world.objects.get(String(intent));
  return { payment_intent: intent, charge: stored ? valueAt(stored.value, "latest_charge") : null };
}

function without(object: Fields, keys: string[]): Fields {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
