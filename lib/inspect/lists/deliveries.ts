import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Core } from "../../core/core.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { allOf, COUNT_LIMIT, cappedCount, type Sql, sql } from "../../core/db/sql.ts";
import { type Sheet, sheetOf } from "../../core/text/csv.ts";
import { OUTCOMES, type Outcome } from "../../pipeline/ledger/outcomes.ts";
import { everyPage, keyset, type Page, type Paging, pageOf } from "../views/paging.ts";
import { choiceParam, type Params } from "../views/params.ts";
import { type Span, within } from "../views/span.ts";
import { type Activity, CHART_LIMIT, countActivity } from "./activity.ts";
import { type EventFilter, eventCondition, eventsMatching, parseEventFilter } from "./event-filter.ts";

const KINDS = ["first", "duplicate"] as const;
type Kind = (typeof KINDS)[number];

/** The duplicates of many events are found by looking up the event of every duplicate, so their count stops early. */
const SIFTED_LIMIT = 100;

export interface DeliveryFilter extends EventFilter {
  show?: Kind;
}

export interface DeliveryRow {
  id: string;
  eventId: string;
  duplicate: boolean;
  /** The fingerprint of the signing secret that matched. */
  signedWith: string;
  receivedAt: Date;
  type: string;
  state: string;
  account: string;
  objectId: string | null;
  objectType: string | null;
}

/** One more than its limit means "more". */
export interface DeliveryCounts extends Record<Kind, number> {
  duplicateLimit: number;
}

export interface Rejections {
  outcome: string;
  status: number;
  meaning: string;
  mend?: string;
  count: number;
  lastAt: Date;
}

export function parseDeliveryFilter(params: Params, now: Date): DeliveryFilter {
  return { ...parseEventFilter(params, now), show: choiceParam(params, "show", KINDS) };
}

/** A FROM clause with its WHERE. Postgres drops the outer join when nothing asks about the event. */
async function matching(db: Queryable, filter: DeliveryFilter): Promise<Sql> {
  const { state, show } = filter;
  return sql`hookledger.deliveries d LEFT JOIN hookledger.events e ON e.id = d.event_id WHERE ${allOf(
    await eventCondition(db, filter),
    within(filter, sql`d.received_at`),
    state && sql`e.state = ${state}`,
    show && (show === "duplicate" ? sql`d.duplicate` : sql`NOT d.duplicate`),
  )}`;
}

function asksAboutEvent({ types, state, account, source, object }: DeliveryFilter): boolean {
  return [types, state, account, source, object].some((value) => value !== undefined);
}

/** A FROM clause with its WHERE, and the column by which an index has it in order. */
interface Source {
  rows: Sql;
  at: Sql;
}

async function byKind(db: Queryable, filter: DeliveryFilter): Promise<Record<Kind, Source>> {
  const rows = await matching(db, { ...filter, show: undefined });
  const duplicate = { rows: sql`${rows} AND d.duplicate`, at: sql`d.received_at` };
  if (!asksAboutEvent(filter)) return { duplicate, first: { ...duplicate, rows: sql`${rows} AND NOT d.duplicate` } };
  // A first delivery has its event's time. Going from the events spares a walk past all that do not match.
  const first = sql`hookledger.events e,
    LATERAL (SELECT * FROM hookledger.deliveries WHERE event_id = e.id AND NOT duplicate LIMIT 1) d
    WHERE ${await eventsMatching(db, filter)}`;
  return { duplicate, first: { rows: first, at: sql`e.received_at` } };
}

/** What together holds the filter's deliveries. */
async function sourcesOf(db: Queryable, filter: DeliveryFilter): Promise<Source[]> {
  if (!asksAboutEvent(filter)) return [{ rows: await matching(db, filter), at: sql`d.received_at` }];
  const kinds = await byKind(db, filter);
  return filter.show ? [kinds[filter.show]] : Object.values(kinds);
}

async function readDeliveries(db: Queryable, sources: Source[], paging: Paging): Promise<Page<DeliveryRow>> {
  const pages = sources.map(({ rows, at }) => {
    const { beyond, order } = keyset(paging, at, sql`d.id`);
    return sql`(
      SELECT d.id, d.event_id, d.duplicate, d.secret, ${at} AS at, e.type, e.state, e.account, e.object_id, e.object_type
      FROM ${rows} AND ${beyond} ${order})`;
  });
  const found = await db.$queryRaw<DeliveryRow[]>(sql`
    SELECT id::text, event_id AS "eventId", duplicate, secret AS "signedWith", at AS "receivedAt", type, state, account,
      object_id AS "objectId", object_type AS "objectType"
    FROM (${pages.reduce((all, page) => sql`${all} UNION ALL ${page}`)}) d ${keyset(paging, sql`at`, sql`d.id`).order}`);
  return pageOf(found, paging, ({ receivedAt, id }) => ({ at: receivedAt, id }));
}

export async function listDeliveries(
  db: Database,
  actor: Actor,
  filter: DeliveryFilter,
  paging: Paging,
): Promise<Page<DeliveryRow>> {
  requireRole(actor, "support");
  return readDeliveries(db, await sourcesOf(db, filter), paging);
}

export async function countDeliveries(db: Database, actor: Actor, filter: DeliveryFilter): Promise<DeliveryCounts> {
  requireRole(actor, "support");
  const kinds = await byKind(db, filter);
  const count = async ({ rows }: Source, limit: number): Promise<number> =>
    (await db.$queryRaw<[{ count: number }]>(sql`SELECT ${cappedCount(rows, limit)} AS count`))[0].count;
  const first = await count(kinds.first, COUNT_LIMIT);
  const duplicateLimit = first > COUNT_LIMIT && asksAboutEvent(filter) ? SIFTED_LIMIT : COUNT_LIMIT;
  return { first, duplicate: await count(kinds.duplicate, duplicateLimit), duplicateLimit };
}

export async function deliveryActivity({ db, now }: Core, actor: Actor, filter: DeliveryFilter): Promise<Activity> {
  requireRole(actor, "support");
  // Each of these takes a look-up in another table, so fewer are counted.
  const limit = asksAboutEvent(filter) ? COUNT_LIMIT : CHART_LIMIT;
  const kinds = await byKind(db, filter);
  const [first, duplicate] = KINDS.map((kind) => {
    const { rows, at } = kinds[kind];
    const wanted = (filter.show ?? kind) === kind;
    return sql`(SELECT ${at} AS at, ${kind}::text AS kind FROM ${rows} ORDER BY 1 DESC LIMIT ${wanted ? limit + 1 : 0})`;
  });
  return countActivity(db, sql`${first} UNION ALL ${duplicate}`, filter, now(), limit);
}

/** Requests that were not answered with a 200. Only these counts, by the minute, are kept of them. */
export async function listRejections(db: Database, actor: Actor, span: Span): Promise<Rejections[]> {
  requireRole(actor, "support");
  const from = span.from && new Date(Math.floor(span.from.getTime() / 60_000) * 60_000);
  const rows = await db.$queryRaw<{ outcome: Outcome; count: number; lastAt: Date }[]>(sql`
    SELECT outcome, sum(count)::float8 AS count, max(minute) AS "lastAt" FROM hookledger.endpoint_counts
    WHERE status <> 200 AND ${within({ ...span, from }, sql`minute`)} GROUP BY outcome ORDER BY 2 DESC, 1`);
  return rows.map((row) => ({ ...row, ...OUTCOMES[row.outcome] }));
}

export async function exportDeliveries(db: Database, actor: Actor, filter: DeliveryFilter): Promise<Sheet> {
  requireRole(actor, "support");
  const sources = await sourcesOf(db, filter);
  return sheetOf<DeliveryRow>(
    {
      received_at: (delivery) => delivery.receivedAt,
      event_id: (delivery) => delivery.eventId,
      type: (delivery) => delivery.type,
      duplicate: (delivery) => delivery.duplicate,
      event_state: (delivery) => delivery.state,
      account: (delivery) => delivery.account,
      object_id: (delivery) => delivery.objectId,
      signed_with: (delivery) => delivery.signedWith,
    },
    everyPage((paging) => readDeliveries(db, sources, paging)),
  );
}
