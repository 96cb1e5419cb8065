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

/** An invoice that only gives back, as for the unused time of a canceled subscription. Stripe marks it paid. */
function isCredit(invoice: StripeObject): boolean {
  const lines = (dig(invoice, "lines.data") ?? []) as StripeObject[];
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
  return isCheckout(object) || (isPaidInvoice(object) && !isCredit(object));
}
