import { distinct } from "../../core/collections.ts";
import { dig, idAt, type StripeObject } from "../../stripe/object.ts";
import { joinIdsOf, paymentsOf } from "../../stripe/purchase-ids.ts";

/** An object that belongs to a purchase. */
export interface Member {
  key: string;
  data: StripeObject;
  /** The watermark taken before it was read. */
  readWatermark: number;
  customerId?: string | null;
}

/** A session, its invoice, and their payments, refunds and disputes, as far as they are known. */
export interface Purchase {
  joinIds: string[];
  members: Member[];
}

export function purchasesOf(members: readonly Member[]): Purchase[] {
  const byJoinId = new Map<string, Purchase>();
  for (const member of members) {
    const joinIds = joinIdsOf(member.data);
    const joined = distinct(joinIds.map((joinId) => byJoinId.get(joinId)));
    const purchase: Purchase = {
      joinIds: distinct([...joinIds, ...joined.flatMap((other) => other.joinIds)]),
      members: [...joined.flatMap((other) => other.members), member],
    };
    for (const joinId of purchase.joinIds) byJoinId.set(joinId, purchase);
  }
  return distinct(byJoinId.values());
}

export function objectsOf(members: readonly Member[], type: string): StripeObject[] {
  return members.map(({ data }) => data).filter((data) => data.object === type);
}

/** A completed session that sells something. One in setup mode only saves a card. */
export function isCheckout(object: StripeObject): boolean {
  return object.object === "checkout.session" && object.status === "complete" && object.mode !== "setup";
}

export function isPaidInvoice(object: StripeObject): boolean {
  return object.object === "invoice" && object.status === "paid";
}

/** Stripe marks paid an invoice that is empty, as a plan swap can make, or that only gives back, as for unused time. */
function sellsNothing(invoice: StripeObject): boolean {
  const lines = (dig(invoice, "lines.data") ?? []) as StripeObject[];
  if (lines.length === 0) return Number(invoice.total) <= 0;
  return Number(invoice.total) < 0 && !lines.some(({ amount }) => Number(amount) > 0);
}

/** The card was authorised, and no money has been taken. */
export function isUncaptured(charge: StripeObject): boolean {
  return isSucceeded(charge) && charge.captured === false;
}

export function isSucceeded(chargeOrIntent: StripeObject): boolean {
  return chargeOrIntent.status === "succeeded";
}

/** It can be set for the whole payment intent, or for one payment method. */
export function hasManualCapture(intent: StripeObject): boolean {
  const settings = [intent, ...Object.values(intent.payment_method_options ?? {})];
  return settings.some((setting) => dig(setting, "capture_method") === "manual");
}

/** The payments that were made for a purchase, or are on their way. */
export function paymentsFor(session: StripeObject | undefined, invoice: StripeObject | undefined): string[] {
  return distinct([idAt(session, "payment_intent"), ...(invoice ? paymentsOf(invoice, "paid") : [])]);
}

/** Whether a session or an invoice sells something by itself. */
export function isPurchase(object: StripeObject): boolean {
  return isCheckout(object) || (isPaidInvoice(object) && !sellsNothing(object));
}

/** The objects that decide a purchase. */
export interface Sale {
  members: Member[];
  /** Only one that is complete. */
  session: StripeObject | undefined;
  invoice: StripeObject | undefined;
  /** Those that succeeded. */
  charges: StripeObject[];
}

/** A payment that was taken off the invoice no longer counts, nor do its refunds and disputes. */
export function saleOf(all: readonly Member[]): Sale {
  const [invoice] = objectsOf(all, "invoice");
  const paid = invoice ? paymentsOf(invoice, "paid") : [];
  const detached = invoice ? paymentsOf(invoice, "canceled").filter((id) => !paid.includes(id)) : [];
  const members = all.filter(
    ({ data }) => data.object === "payment_intent" || !joinIdsOf(data).every((id) => detached.includes(id)),
  );
  const session = objectsOf(members, "checkout.session").find(isCheckout);
  return { members, session, invoice, charges: objectsOf(members, "charge").filter(isSucceeded) };
}

export function sumOf<Item>(items: readonly Item[], amount: (keyof Item & string) | ((item: Item) => number)): number {
  return items.reduce((sum, item) => sum + (typeof amount === "string" ? Number(item[amount] ?? 0) : amount(item)), 0);
}
