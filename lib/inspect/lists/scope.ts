import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { anyOf } from "../../core/db/sql.ts";
import { dig, idAt } from "../../stripe/object.ts";
import { keyOf, refOf } from "../../stripe/object-ref.ts";
import type { Subject } from "./subject.ts";

/** The objects that a page takes in. */
export interface Scope {
  keys: string[];
  /** Set for a customer, whose events one index finds. */
  customerId: string | null;
  /** The keys whose events must be looked for one by one. */
  looseKeys: string[];
}

/** A product can be the parent of any number of prices. */
const MAX_DESCENDANTS = 2000;

export function paymentIntentsOf(data: unknown): string[] {
  const payments = dig(data, "payments.data");
  return distinct([
    idAt(data, "payment_intent"),
    ...(Array.isArray(payments) ? payments.map((payment) => idAt(payment, "payment.payment_intent")) : []),
  ]);
}

/** A dispute names its charge and not its customer. */
async function customerScope(db: Queryable, own: string, customerId: string): Promise<Scope> {
  const [found] = await db.$queryRaw<[{ theirs: string[] | null; loose: string[] | null }]>`
    WITH theirs AS MATERIALIZED (SELECT key, id, type FROM hookledger.objects WHERE customer_id = ${customerId})
    SELECT (SELECT json_agg(key) FROM theirs) AS theirs, (
      SELECT json_agg(object_key) FROM hookledger.links
      WHERE kind = 'parent' AND term = ANY(ARRAY(SELECT id FROM theirs WHERE type = 'charge'))
    ) AS loose`;
  const theirs = new Set([own, ...(found.theirs ?? [])]);
  const looseKeys = distinct(found.loose ?? []).filter((key) => !theirs.has(key));
  return { keys: [...theirs, ...looseKeys], customerId, looseKeys };
}

/** No link leads from an invoice to its payments, and a dispute names only those. */
async function paymentsOfInvoices(db: Queryable, keys: string[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string | null }[]>`
    SELECT jsonb_path_query(data, '$.payments.data[*].payment.payment_intent') #>> '{}' AS id
    FROM hookledger.objects WHERE key = ${anyOf(keys)} AND type = 'invoice'`;
  return distinct(rows.map(({ id }) => id));
}

/** A customer takes in all that is theirs. Any other object takes in what hangs off it, and the rest of its purchase. */
export async function scopeOf(db: Queryable, { ref, object }: Subject): Promise<Scope> {
  if (ref.type === "customer") return customerScope(db, keyOf(ref), ref.id);
  const purchase = distinct([...paymentIntentsOf(object?.data), idAt(object?.data, "invoice")]);
  const keys = new Set([keyOf(ref)]);
  // Three steps lead from an invoice through its payment and charge to a refund.
  for (let step = 0, terms = [ref.id, ...purchase]; step < 3 && terms.length > 0; step++) {
    const found = await db.$queryRaw<{ key: string }[]>`
      SELECT key FROM hookledger.objects WHERE id = ANY(${step === 0 ? purchase : []}::text[])
      UNION ALL
      SELECT object_key FROM hookledger.links WHERE term = ANY(${terms}::text[]) AND kind IN ('parent', 'purchase')
      LIMIT ${MAX_DESCENDANTS}`;
    const fresh = distinct(found.map(({ key }) => key)).filter(
      (key) => !keys.has(key) && refOf(key).account === ref.account,
    );
    for (const key of fresh) keys.add(key);
    terms = fresh.map((key) => refOf(key).id);
    if (step === 0 && ref.type === "subscription") terms.push(...(await paymentsOfInvoices(db, fresh)));
  }
  return { keys: [...keys], customerId: null, looseKeys: [...keys] };
}
