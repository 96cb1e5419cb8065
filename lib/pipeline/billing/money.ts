import { dig, idAt, type StripeObject } from "../../stripe/object.ts";
import { isPaidInvoice, type Member, objectsOf, type Sale, sumOf } from "./purchase.ts";
import { chargeMoney, isReleasedWithoutRefund, refundsOf } from "./refunds.ts";

export interface Amounts {
  /** What was collected, in Stripe or outside it. Of a card hold, the part that was captured. */
  amountPaid: number;
  /** What the customer's balance covered besides. */
  amountFromBalance: number;
  /** What was given back, by refund or by credit note. */
  amountRefunded: number;
  /** Refunds that failed and were not made again. They are not part of `amountRefunded`. */
  amountOwed: number;
}

export interface Money extends Amounts {
  /** A partial capture was seen with no Refund of the rest. */
  releasedWithoutRefund: boolean;
}

export const NO_MONEY: Money = {
  amountPaid: 0,
  amountFromBalance: 0,
  amountRefunded: 0,
  amountOwed: 0,
  releasedWithoutRefund: false,
};

export function amountsOf(source: Record<keyof Amounts, number | bigint>): Amounts {
  return {
    amountPaid: Number(source.amountPaid),
    amountFromBalance: Number(source.amountFromBalance),
    amountRefunded: Number(source.amountRefunded),
    amountOwed: Number(source.amountOwed),
  };
}

/** The credit notes that give back money which was paid. */
export function creditNotesOf(members: readonly Member[]): StripeObject[] {
  return objectsOf(members, "credit_note").filter(({ type }) => type !== "pre_payment");
}

export function creditedBy(note: StripeObject): number {
  return note.status === "void" ? 0 : Number(note.post_payment_amount ?? note.amount);
}

/** The part of a credit note that went to the customer's balance or was paid outside Stripe, so no charge shows it. */
function besidesRefunds(note: StripeObject): number {
  const refunded = sumOf((dig(note, "refunds") ?? []) as StripeObject[], "amount_refunded");
  const rest = idAt(note, "customer_balance_transaction") ? Infinity : Number(note.out_of_band_amount ?? 0);
  return Math.max(0, Math.min(rest, creditedBy(note) - refunded));
}

/** What a paid purchase brought in and gave back. `earlier` is what its last derivation found. */
export function moneyOf(sale: Sale, earlier: Money): Money & { isRefundedInFull: boolean } {
  const { members, session, charges } = sale;
  const invoice = sale.invoice && isPaidInvoice(sale.invoice) ? sale.invoice : undefined;
  const field = (name: string): number => Number(invoice?.[name] ?? 0);
  const each = charges.map((charge) => chargeMoney(charge, refundsOf(members, charge), earlier.releasedWithoutRefund));

  // An invoice that was paid outside Stripe can leave `amount_paid` at 0.
  const settled = invoice ? Math.max(field("amount_paid"), field("amount_due")) : Number(session?.amount_total ?? 0);
  const amountPaid = sumOf(each, "captured") + Math.max(0, settled - sumOf(each, "authorised"));
  const billed = field("total") - field("pre_payment_credit_notes_amount");
  const amountFromBalance = Math.max(0, billed - settled);
  const worth = amountPaid + amountFromBalance;

  const notes = creditNotesOf(members);
  const credited = Math.max(field("post_payment_credit_notes_amount"), sumOf(notes, creditedBy));
  const [failed, canceled, onCharges] = [sumOf(each, "failed"), sumOf(each, "canceled"), sumOf(each, "refunded")];
  const found = Math.max(onCharges + sumOf(notes, besidesRefunds), credited - sumOf(each, "owed"));
  // A charge forgets a refund that failed, and one that was canceled. Until the refund says which, it still counts.
  const isExplained = failed + canceled > 0 || notes.some(({ status }) => status === "void");
  const forgotten = isExplained ? 0 : Math.max(0, earlier.amountRefunded - found);
  const amountRefunded = Math.min(worth, found + forgotten);

  // A failure turns what was refunded into what is owed, and never into what was kept.
  const lapsed = Math.min(failed, earlier.amountRefunded + earlier.amountOwed - amountRefunded - canceled);
  const amountOwed = Math.min(worth - amountRefunded, Math.max(sumOf(each, "owed"), lapsed));

  const covers = (given: number, due: number): boolean => due > 0 && given >= due;
  return {
    amountPaid,
    amountFromBalance,
    amountRefunded,
    amountOwed,
    releasedWithoutRefund: earlier.releasedWithoutRefund || charges.some(isReleasedWithoutRefund),
    isRefundedInFull:
      covers(amountRefunded + amountOwed, worth) ||
      covers(onCharges + forgotten + amountOwed, amountPaid) ||
      covers(credited, billed),
  };
}
