import { distinct } from "../../core/collections.ts";
import { dig, idAt, type StripeObject } from "../../stripe/object.ts";

/** An object that belongs to a purchase. */
export interface Member {
  key: string;
  data: StripeObject;
  /** The mark taken before it was read. */
  readMark: number;
  customerId?: string | null;
}

/** A session, its invoice, and their payments, refunds and disputes, as far as they are known. */
export interface Purchase {
  ties: string[];
  members: Member[];
}

/** The payment intents, or bare charges, of an invoice. */
export function paymentsOf(invoice: StripeObject, status?: "paid"): string[] {
  const payments = (dig(invoice, "payments.data") ?? []) as StripeObject[];
  return distinct(
    payments
      .filter((payment) => status === undefined || payment.status === status)
      .map((payment) => idAt(payment, "payment.payment_intent") ?? idAt(payment, "payment.charge")),
  );
}

/** The ids by which an object belongs to a purchase. Two objects of one purchase are joined by a chain of shared ids. */
export function tiesOf(object: StripeObject): string[] {
  switch (object.object) {
    case "checkout.session":
      return distinct([object.id, idAt(object, "invoice"), idAt(object, "payment_intent")]);
    case "invoice":
      return [object.id, ...paymentsOf(object)];
    case "payment_intent":
      return [object.id];
    case "charge":
      return [idAt(object, "payment_intent") ?? object.id];
    case "refund":
    case "dispute":
      return distinct([idAt(object, "payment_intent") ?? idAt(object, "charge")]);
    default:
      return [];
  }
}

export function purchasesOf(members: readonly Member[]): Purchase[] {
  const byTie = new Map<string, Purchase>();
  for (const member of members) {
    const ties = tiesOf(member.data);
    const joined = distinct(ties.map((tie) => byTie.get(tie)));
    const purchase: Purchase = {
      ties: distinct([...ties, ...joined.flatMap((other) => other.ties)]),
      members: [...joined.flatMap((other) => other.members), member],
    };
    for (const tie of purchase.ties) byTie.set(tie, purchase);
  }
  return distinct(byTie.values());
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
export function isCredit(invoice: StripeObject): boolean {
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
