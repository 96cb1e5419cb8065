import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { customerOf, dateAt, dig, type StripeObject } from "../../stripe/object.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { Envelope } from "../ledger/envelope.ts";
import { eventsOf, type Refresh } from "../mirror/refresh.ts";
import { addressesOf, ownersOf, partsOf, subjectOfAddress } from "./owners.ts";
import { scrub, scrubPayload } from "./scrub.ts";

export interface Candidate {
  key: string;
  /** As Stripe has it. Without it, the mirror and the events say whose it is. */
  data?: StripeObject;
  customerId?: string | null;
  eventIds?: (string | null)[];
}

/** The subject of the erasure that covers an object, by the object's key. */
export type Erased = Map<string, string>;

export async function anyErasure(db: Queryable): Promise<boolean> {
  return (await db.$executeRaw`SELECT FROM hookledger.erasures LIMIT 1`) > 0;
}

/** All that can tell whose an object is. */
interface Clues {
  key: string;
  ids: string[];
  eventIds: (string | null)[];
  addresses: string[];
  isCustomer: boolean;
  created: Date | null;
}

/** An object that names a customer is that customer's, whatever else it names. */
function cluesOf({ key, data, customerId, eventIds = [] }: Candidate): Clues {
  const { id, type } = refOf(key);
  const customer = (data && customerOf(data)) ?? customerId;
  const isCustomer = type === "customer";
  return {
    key,
    ids: distinct([id, customer, ...(data && !customer ? ownersOf(data) : [])]),
    eventIds,
    addresses: data && (isCustomer || !customer) ? addressesOf(data).map(subjectOfAddress) : [],
    isCustomer,
    created: dateAt(data, "created"),
  };
}

async function findErased(db: Queryable, candidates: readonly Candidate[]): Promise<Erased> {
  const clues = candidates.map(cluesOf);
  // An address covers what was there when it was erased. Someone who comes back and buys again is a new buyer.
  const found = await db.$queryRaw<{ key: string; subject: string }[]>`
    SELECT c.key, e.subject
    FROM jsonb_to_recordset(${json(clues)}::jsonb)
      AS c (key text, ids text[], "eventIds" text[], addresses text[], "isCustomer" boolean, created timestamptz),
    LATERAL (
      SELECT subject FROM hookledger.erased_ids WHERE id = ANY(c.ids || ARRAY(
        SELECT customer_id FROM hookledger.objects WHERE id = ANY(c.ids)
        UNION ALL SELECT customer_id FROM hookledger.events WHERE id = ANY(c."eventIds")))
      UNION ALL SELECT subject FROM hookledger.erasures
        WHERE subject = ANY(c.addresses) AND c.created <= erased_at AND (covers_customers OR NOT c."isCustomer")
      LIMIT 1
    ) e`;
  const erased: Erased = new Map(found.map(({ key, subject }) => [key, subject]));
  // A charge and its dispute can come together, with neither of them stored yet.
  for (let known = 0; known < erased.size; ) {
    known = erased.size;
    const subjects = idsCoveredBy(erased, candidates);
    for (const { key, ids } of clues) {
      const [subject] = distinct(ids.map((id) => subjects.get(id)));
      if (subject && !erased.has(key)) erased.set(key, subject);
    }
  }
  return erased;
}

/** The ids of the erased objects and of the parts that they name, each with its erasure's subject. */
export function idsCoveredBy(erased: Erased, candidates: readonly Candidate[]): Map<string, string> {
  return new Map(
    candidates.flatMap(({ key, data }) => {
      const subject = erased.get(key);
      return subject ? [refOf(key).id, ...(data ? partsOf(data) : [])].map((id) => [id, subject] as const) : [];
    }),
  );
}

/** Which of these objects belong to someone who was erased. */
export async function erasedAmong(db: Queryable, candidates: readonly Candidate[]): Promise<Erased> {
  return candidates.length > 0 && (await anyErasure(db)) ? findErased(db, candidates) : new Map();
}

/** When the person that this object belongs to was erased, or null. */
export async function whenErased(db: Queryable, candidate: Candidate): Promise<Date | null> {
  const subject = (await erasedAmong(db, [candidate])).get(candidate.key);
  return subject ? (await db.erasure.findUniqueOrThrow({ where: { subject } })).erasedAt : null;
}

/** For a read of Stripe that goes past the mirror, in any API version. */
export async function scrubbedIfErased(db: Queryable, key: string, data: StripeObject): Promise<StripeObject> {
  return (await erasedAmong(db, [{ key, data }])).has(key) ? scrub(data) : data;
}

export function eventIdsOf(refresh: Refresh): string[] {
  return eventsOf(refresh).map(({ id }) => id);
}

function objectIn(payload: string | null | undefined): StripeObject | undefined {
  return (dig(JSON.parse(payload ?? "null"), "data.object") ?? undefined) as StripeObject | undefined;
}

/** Where Stripe gave no object, an event's own copy says whose it is. */
async function candidatesOf(db: Queryable, reads: Refresh[]): Promise<Candidate[]> {
  const unread = reads.flatMap((read) => (read.found ? [] : eventIdsOf(read).slice(0, 1)));
  const select = { objectKey: true, payload: true };
  const events = unread.length > 0 ? await db.event.findMany({ where: { id: { in: unread } }, select }) : [];
  const payloads = new Map(events.map(({ objectKey, payload }) => [objectKey, payload]));
  return reads.map((read) => ({
    key: read.key,
    data: read.found?.data ?? objectIn(payloads.get(read.key)),
    eventIds: eventIdsOf(read),
  }));
}

/**
 * Reads of Stripe as the mirror stores them, and the erased among them. Whatever compares Stripe with the mirror takes
 * these, or an erased object would differ for ever.
 */
export async function asMirrored(db: Queryable, reads: Refresh[]): Promise<{ refreshes: Refresh[]; erased: Erased }> {
  if (reads.length === 0 || !(await anyErasure(db))) return { refreshes: reads, erased: new Map() };
  const erased = await findErased(db, await candidatesOf(db, reads));
  const clean = (refresh: Refresh): Refresh =>
    refresh.found && erased.has(refresh.key)
      ? { ...refresh, found: { ...refresh.found, data: scrub(refresh.found.data) } }
      : refresh;
  return { refreshes: reads.map(clean), erased };
}

/** An event that names its customer needs no parsing, unless it is about the customer, whose address counts too. */
export function candidateOf(event: Pick<Envelope, "objectKey" | "customerId"> & { payload: string | null }): Candidate {
  const { objectKey: key, customerId, payload } = event;
  return { key, customerId, data: customerId && refOf(key).type !== "customer" ? undefined : objectIn(payload) };
}

/** Events from Stripe's list as the ledger stores them. A run may hold them for a while before it records them. */
export async function asRecorded(db: Queryable, envelopes: Envelope[]): Promise<Envelope[]> {
  if (envelopes.length === 0 || !(await anyErasure(db))) return envelopes;
  const erased = await findErased(db, envelopes.map(candidateOf));
  return envelopes.map((one) => (erased.has(one.objectKey) ? { ...one, payload: scrubPayload(one.payload) } : one));
}
