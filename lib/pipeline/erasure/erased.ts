import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { customerOf, idAt, type StripeObject } from "../../stripe/object.ts";
import type { Envelope } from "../ledger/envelope.ts";
import { eventsOf, type Refresh } from "../mirror/refresh.ts";
import { scrub, scrubPayload } from "./scrub.ts";

/** Where an object that names no customer, such as a dispute or a mandate, names something that does. */
const OWNER_FIELDS = ["charge", "payment_intent", "invoice", "subscription", "payment_method"];

export interface Candidate {
  key: string;
  /** As Stripe has it. Without it, the mirror and the events say whose it is. */
  data?: StripeObject;
  customerId?: string | null;
  eventIds?: (string | null)[];
}

/** Which of these objects belong to an erased customer: that customer's id, by the object's key. */
export async function erasedAmong(db: Queryable, candidates: readonly Candidate[]): Promise<Map<string, string>> {
  if (candidates.length === 0 || (await db.$executeRaw`SELECT FROM hookledger.erasures LIMIT 1`) === 0)
    return new Map();
  const customers = new Map(candidates.flatMap(({ data }) => (data ? [[data.id, customerOf(data)]] : [])));
  const rows = candidates.map(({ key, data, customerId, eventIds = [] }) => {
    const named = data ? customerOf(data) : customerId;
    const owners = named ? [] : distinct(OWNER_FIELDS.map((field) => idAt(data, field)));
    return { key, owners, eventIds, customers: distinct([named, ...owners.map((id) => customers.get(id))]) };
  });
  const erased = await db.$queryRaw<{ key: string; customerId: string }[]>`
    SELECT c.key, e.customer_id AS "customerId"
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS c (key text, owners text[], "eventIds" text[], customers text[]), LATERAL (
      SELECT customer_id FROM hookledger.erasures WHERE customer_id = ANY(c.customers || ARRAY(
        SELECT customer_id FROM hookledger.objects WHERE key = c.key
        UNION ALL SELECT customer_id FROM hookledger.objects WHERE id = ANY(c.owners)
        UNION ALL SELECT customer_id FROM hookledger.events WHERE id = ANY(c."eventIds")))
      LIMIT 1
    ) e`;
  return new Map(erased.map(({ key, customerId }) => [key, customerId]));
}

/** When the customer that this object belongs to was erased, or null. */
export async function whenErased(db: Queryable, candidate: Candidate): Promise<Date | null> {
  const customerId = (await erasedAmong(db, [candidate])).get(candidate.key);
  return customerId ? (await db.erasure.findUniqueOrThrow({ where: { customerId } })).erasedAt : null;
}

export function eventIdsOf(refresh: Refresh): string[] {
  return eventsOf(refresh).map(({ id }) => id);
}

/**
 * Reads of Stripe as the mirror stores them, and the erased among them. Whatever compares Stripe with the mirror takes
 * these, or an erased object would differ for ever.
 */
export async function asMirrored(
  db: Queryable,
  reads: Refresh[],
): Promise<{ refreshes: Refresh[]; erased: Map<string, string> }> {
  const erased = await erasedAmong(
    db,
    reads.map((refresh) => ({ key: refresh.key, data: refresh.found?.data, eventIds: eventIdsOf(refresh) })),
  );
  const clean = (refresh: Refresh): Refresh =>
    refresh.found && erased.has(refresh.key)
      ? { ...refresh, found: { ...refresh.found, data: scrub(refresh.found.data) } }
      : refresh;
  return { refreshes: reads.map(clean), erased };
}

/** Events from Stripe's list as the ledger stores them. A run may hold them for a while before it records them. */
export async function asRecorded(db: Queryable, envelopes: Envelope[]): Promise<Envelope[]> {
  const erased = await erasedAmong(
    db,
    envelopes.map(({ objectKey: key, customerId }) => ({ key, customerId })),
  );
  return envelopes.map((one) => (erased.has(one.objectKey) ? { ...one, payload: scrubPayload(one.payload) } : one));
}
