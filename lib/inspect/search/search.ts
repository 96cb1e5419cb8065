import { type Actor, requireRole } from "../../auth/roles.ts";
import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { MirroredObject } from "../../core/db/generated/client.ts";
import { searchTerm } from "../../pipeline/mirror/links.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { idAt } from "../../stripe/object.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import { newestFirst, type ObjectRow, rowsOf } from "../lists/object-rows.ts";
import { findSubjects } from "../lists/subject.ts";
import { customerFact } from "../summary/customer-fact.ts";
import { masked } from "../views/mask.ts";
import { pathOfEvent, pathOfObject } from "../views/paths.ts";
import { type EventHit, explainMiss, type Miss } from "./miss.ts";
import { addressIn, parseQuery } from "./query.ts";

export interface ObjectHit extends ObjectRow {
  /** What Stripe says of a customer, which tells apart two with one name or address. */
  standing?: string;
}

export type SearchResult =
  | { kind: "exact"; path: string }
  | { kind: "several"; text: string; address: string | null; objects: ObjectHit[]; events: EventHit[]; more: boolean }
  | ({ kind: "miss" } & Miss);

const MAX_HITS = 50;
const MAX_STANDINGS = 10;

/** Customers come first, however many of their payments carry the same address. */
async function objectsByText(db: Queryable, text: string): Promise<MirroredObject[]> {
  const term = searchTerm(text);
  const links = await db.$queryRaw<{ key: string }[]>`
    (SELECT object_key AS key FROM hookledger.links
      WHERE term = ${term} AND kind = 'search' AND ${term.includes("@")} AND object_key LIKE '%|customer|%' LIMIT ${MAX_HITS})
    UNION ALL
    (SELECT object_key FROM hookledger.links WHERE term = ${term} AND kind = 'search' LIMIT ${MAX_HITS + 1})`;
  if (links.length === 0) return [];
  return db.mirroredObject.findMany({ where: { key: { in: distinct(links.map(({ key }) => key)) } } });
}

/** The one object that stands for all the hits: their customer, or the session or payment that they are parts of. */
function standIn(hits: MirroredObject[]): MirroredObject | undefined {
  if (hits.length === 1) return hits[0];
  const customer = hits.find(({ type }) => type === "customer");
  if (customer) return hits.every(({ customerId }) => customerId === customer.id) ? customer : undefined;
  const payments = new Set(
    hits.map(({ id, type, data }) => (type === "payment_intent" ? id : idAt(data, "payment_intent"))),
  );
  if (payments.size > 1 || payments.has(null)) return undefined;
  return hits.find(({ type }) => type === "checkout.session") ?? hits.find(({ type }) => type === "payment_intent");
}

async function withStandings(
  db: Queryable,
  rows: ObjectRow[],
  hits: MirroredObject[],
  now: Date,
): Promise<ObjectHit[]> {
  return Promise.all(
    rows.map(async (row, index) => {
      const customer = index < MAX_STANDINGS && row.type === "customer" && hits.find(({ key }) => key === keyOf(row));
      return customer ? { ...row, standing: (await customerFact(db, customer, now)).headline } : row;
    }),
  );
}

async function find({ db, now }: Pipeline, text: string): Promise<SearchResult | null> {
  const [events, subjects, byText] = await Promise.all([
    db.event.findMany({
      where: text.startsWith("req_") ? { requestId: text } : { id: text },
      select: { id: true, type: true, state: true, objectId: true, receivedAt: true },
      take: MAX_HITS + 1,
    }),
    findSubjects(db, { id: text }),
    objectsByText(db, text),
  ]);
  const [event, subject] = [events[0], subjects[0]];
  if (event && events.length === 1) return { kind: "exact", path: pathOfEvent(event.id) };
  if (subject && subjects.length === 1) return { kind: "exact", path: pathOfObject(subject.ref) };
  const hits = subject ? distinct(subjects.map(({ object }) => object)) : byText;
  const only = event || subject ? undefined : standIn(hits);
  if (only) return { kind: "exact", path: pathOfObject(only) };
  if (!event && hits.length === 0) return subject ? { kind: "exact", path: pathOfObject(subject.ref) } : null;
  const rows = (await rowsOf(db, hits)).sort(
    (a, b) => Number(b.type === "customer") - Number(a.type === "customer") || newestFirst(a, b),
  );
  return masked({
    kind: "several",
    text,
    address: addressIn(text) ?? null,
    objects: await withStandings(db, rows.slice(0, MAX_HITS), hits, now()),
    events: events.slice(0, MAX_HITS).sort((a, b) => b.receivedAt.getTime() - a.receivedAt.getTime()),
    more: rows.length > MAX_HITS || events.length > MAX_HITS,
  });
}

/** Looks for whatever was typed or pasted. Every look-up is an exact match on an index. */
export async function search(context: Pipeline, actor: Actor, typed: string): Promise<SearchResult> {
  requireRole(actor, "support");
  const query = parseQuery(typed);
  for (const reading of query.readings) {
    const result = await find(context, reading);
    if (result) return result;
  }
  return { kind: "miss", ...(await explainMiss(context, query)) };
}
