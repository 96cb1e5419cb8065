import { type Actor, requireRole } from "../auth/roles.ts";
import { groupBy } from "../core/collections.ts";
import type { Database, Queryable } from "../core/db/client.ts";
import { whenErased } from "../pipeline/erasure/erased.ts";
import type { RunContext } from "../runs/records/context.ts";
import type { StripeObject } from "../stripe/object.ts";
import { keyOf, type ObjectRef, refOf } from "../stripe/object-ref.ts";
import { type ObjectRow, rowsOf } from "./lists/object-rows.ts";
import { type Scope, scopeOf } from "./lists/scope.ts";
import { findSubjects, type Wanted } from "./lists/subject.ts";
import { type Summary, summarise } from "./summary/summarise.ts";
import type { Entry } from "./timeline/entries.ts";
import { type TimelineEntry, timelineOf } from "./timeline/timeline.ts";
import { masked } from "./views/mask.ts";
import type { Page, Paging } from "./views/paging.ts";

export interface RelatedObjects {
  type: string;
  count: number;
  /** The newest few. */
  rows: ObjectRow[];
}

export interface ObjectDetail {
  ref: ObjectRef;
  /** Both null until it has been read from Stripe. */
  row: ObjectRow | null;
  data: object | null;
  /** When its customer's personal data was erased. */
  erasedAt: Date | null;
  summary: Summary;
  related: RelatedObjects[];
  timeline: Page<TimelineEntry>;
}

export interface TimelineOptions {
  paging: Paging;
  only?: Entry["kind"];
}

/** In the order in which support staff look for them. */
const RELATED_TYPES = [
  "subscription",
  "checkout.session",
  "invoice",
  "payment_intent",
  "charge",
  "refund",
  "dispute",
  "credit_note",
  "price",
];
const RELATED_SHOWN = 5;

async function relatedTo(db: Queryable, own: ObjectRef, { keys, customerId }: Scope): Promise<RelatedObjects[]> {
  const others = keys.filter((key) => key !== keyOf(own));
  const byType = groupBy(others, (key) => refOf(key).type);
  // A customer's charges would only repeat their payments.
  const types = RELATED_TYPES.filter(
    (type) => byType.has(type) && !(customerId && type === "charge" && byType.has("payment_intent")),
  );
  return Promise.all(
    types.map(async (type) => {
      const all = byType.get(type) ?? [];
      const where = customerId && all.length > 100 && type !== "dispute" ? { customerId, type } : { key: { in: all } };
      const objects = await db.mirroredObject.findMany({ where, orderBy: { listedAt: "desc" }, take: RELATED_SHOWN });
      return { type, count: all.length, rows: await rowsOf(db, objects) };
    }),
  );
}

/** All that an object's page shows, or null if nothing here has that id. */
export async function readObject(
  context: RunContext,
  actor: Actor,
  wanted: Wanted,
  { paging, only }: TimelineOptions,
): Promise<ObjectDetail | null> {
  requireRole(actor, "support");
  const { db } = context;
  const [subject] = await findSubjects(db, wanted);
  if (!subject) return null;
  const { ref, object } = subject;
  const scope = await scopeOf(db, subject);
  const [summary, [row = null], related, timeline, erasedAt] = await Promise.all([
    summarise(context, actor, subject, scope),
    rowsOf(db, object ? [object] : []),
    relatedTo(db, ref, scope),
    timelineOf(db, scope, paging, only),
    whenErased(db, { key: keyOf(ref), data: object?.data as StripeObject | undefined, customerId: scope.customerId }),
  ]);
  const own = { row, data: object && (object.data as object), related };
  return { ref, summary, timeline, erasedAt, ...masked(own) };
}

export async function readTimeline(
  db: Database,
  actor: Actor,
  wanted: Wanted,
  { paging, only }: TimelineOptions,
): Promise<Page<TimelineEntry> | null> {
  requireRole(actor, "support");
  const [subject] = await findSubjects(db, wanted);
  return subject ? timelineOf(db, await scopeOf(db, subject), paging, only) : null;
}
