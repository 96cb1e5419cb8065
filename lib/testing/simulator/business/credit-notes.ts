import type Stripe from "stripe";
import type { Fields, Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { lessToPay } from "./invoice-payments.ts";
import { Refusal } from "./refusal.ts";
import { refund } from "./reversals.ts";

export interface CreditNoteOptions {
  amount: number;
  /** Where the money of a paid invoice goes. By default it is returned outside Stripe. */
  to?: "refund" | "balance" | "outside";
  memo?: string;
  reason?: string;
  metadata?: Stripe.Metadata;
}

/** Credits a paid invoice, or lowers an open one. An invoice with nothing left to pay becomes `paid`. */
export function createCreditNote(account: Account, ref: Ref, options: CreditNoteOptions): Stripe.CreditNote {
  const invoice = account.get("invoice", ref);
  const { amount, memo = null, reason = null, metadata = {} } = options;
  const { pre_payment_credit_notes_amount: before, post_payment_credit_notes_amount: after } = invoice;
  if (invoice.status !== "open" && invoice.status !== "paid")
    throw new Refusal(`A ${invoice.status} invoice cannot be credited.`);
  const left = invoice.status === "open" ? invoice.amount_remaining : invoice.total - before - after;
  if (amount > left) throw new Refusal(`The credit note amount (${amount}) is more than is left to credit (${left}).`);

  const type = invoice.status === "paid" ? "post_payment" : "pre_payment";
  const number = `${invoice.number}-CN-${String(account.where("credit_note", "invoice", invoice.id).length + 1).padStart(2, "0")}`;
  const line = account.build("credit_note_line_item", {
    amount,
    description: memo,
    unit_amount: amount,
    unit_amount_decimal: String(amount),
  });
  const fields = {
    amount,
    currency: invoice.currency,
    customer: invoice.customer,
    effective_at: account.now(),
    invoice: invoice.id,
    lines: [line],
    memo,
    metadata,
    number,
    pdf: `https://pay.stripe.com/credit_notes/${account.id}/${number}/pdf`,
    reason,
    subtotal: amount,
    subtotal_excluding_tax: amount,
    total: amount,
    total_excluding_tax: amount,
    type,
    [`${type}_amount`]: amount,
    ...(type === "post_payment" && giveBack(account, invoice, options)),
  };
  const note = account.create("credit_note", fields, "credit_note.created");
  if (type === "post_payment")
    account.change(invoice, { post_payment_credit_notes_amount: after + amount }, "invoice.updated");
  else
    lessToPay(account, invoice, amount, {
      pre_payment_credit_notes_amount: before + amount,
      amount_due: invoice.amount_due - amount,
    });
  return note;
}

function giveBack(account: Account, invoice: Stripe.Invoice, { amount, to = "outside" }: CreditNoteOptions): Fields {
  if (to === "outside") return { out_of_band_amount: amount };
  if (to === "balance") {
    const customer = account.get("customer", String(invoice.customer));
    account.change(customer, { balance: customer.balance - amount }, "customer.updated");
    return { customer_balance_transaction: account.world.random.id("cbtxn") };
  }
  const intent = invoice.payments?.data.find(({ status }) => status === "paid")?.payment.payment_intent;
  if (!intent) throw new Refusal(`Invoice ${invoice.id} has no payment to refund.`);
  const { id } = refund(account, intent, { amount });
  return { refunds: [{ amount_refunded: amount, payment_record_refund: null, refund: id, type: "refund" }] };
}
