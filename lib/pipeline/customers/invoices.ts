import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { idAt, type StripeObject, secondsAt } from "../../stripe/object.ts";

/** Two years of a monthly plan. What fell overdue before that has no grace left under any usual setting. */
export const INVOICES_LOOKED_AT = 24;

export function subscriptionOf(invoice: StripeObject): string | null {
  return idAt(invoice, "parent.subscription_details.subscription");
}

/** Stripe charges an invoice as it finalizes it, unless the invoice has a due date. Unix seconds. */
export function dueAt(invoice: StripeObject): number {
  return (
    secondsAt(invoice, "due_date") ??
    secondsAt(invoice, "status_transitions.finalized_at") ??
    secondsAt(invoice, "created") ??
    0
  );
}

export function paidAt(invoice: StripeObject): number | null {
  return invoice.status === "paid" ? secondsAt(invoice, "status_transitions.paid_at") : null;
}

/** It was paid after a failed attempt, or after its due date. */
export function wasPaidLate(invoice: StripeObject): boolean {
  const at = paidAt(invoice);
  return at !== null && (Number(invoice.attempt_count) > 1 || at > (secondsAt(invoice, "due_date") ?? Infinity));
}

/** While collection is paused, Stripe can write an invoice off without ever asking for the money. */
export function isUnpaid(invoice: StripeObject): boolean {
  if (invoice.status !== "uncollectible") return invoice.status === "open";
  const writtenOffAt = secondsAt(invoice, "status_transitions.marked_uncollectible_at") ?? 0;
  return Number(invoice.attempt_count) > 0 || writtenOffAt > (secondsAt(invoice, "due_date") ?? Infinity);
}

export function newestFirst(invoices: readonly StripeObject[]): StripeObject[] {
  return invoices.toSorted((a, b) => Number(b.created) - Number(a.created));
}

/** The unpaid invoices since the customer last paid one. Stripe too forgives older ones when the latest is paid. */
export function unpaidRun(invoices: readonly StripeObject[]): StripeObject[] {
  const lastPaid = Math.max(...invoices.filter(paidAt).map(({ created }) => Number(created)));
  return invoices.filter((invoice) => isUnpaid(invoice) && Number(invoice.created) >= lastPaid);
}

export interface MirroredInvoice {
  subscriptionId: string;
  data: StripeObject;
  /** Its payment intents, unless it is paid. */
  intents: StripeObject[];
}

export interface WantedInvoices {
  id: string;
  account: string;
  latest: string | null;
  /** Otherwise only the latest, and only if it is not paid, which spares a plain renewal from loading any. */
  all: boolean;
}

/** The mirror's newest invoices of each subscription, without their lines. */
export async function loadInvoices(db: Queryable, wanted: readonly WantedInvoices[]): Promise<MirroredInvoice[]> {
  if (wanted.length === 0) return [];
  // Each LATERAL has a LIMIT, which keeps the planner to look-ups by index.
  return db.$queryRaw<MirroredInvoice[]>`
    SELECT w.id AS "subscriptionId", i.data - 'lines' AS data, (
      SELECT coalesce(jsonb_agg(data), '[]') FROM hookledger.objects WHERE i.status <> 'paid' AND key = ANY(ARRAY(
        SELECT (jsonb_path_query(i.data, '$.payments.data[*].payment.payment_intent') #>> '{}') || '|payment_intent|' || w.account))
    ) AS intents
    FROM jsonb_to_recordset(${json(wanted)}::jsonb) AS w (id text, account text, latest text, "all" boolean), LATERAL (
      SELECT data, status FROM hookledger.objects
      WHERE key = ANY(ARRAY(SELECT object_key FROM hookledger.links WHERE w.all AND term = w.id AND kind = 'parent')
          || (w.latest || '|invoice|' || w.account))
        AND type = 'invoice' AND NOT deleted AND status <> 'draft' AND (w.all OR status <> 'paid')
      ORDER BY listed_at DESC LIMIT ${INVOICES_LOOKED_AT}
    ) i`;
}
