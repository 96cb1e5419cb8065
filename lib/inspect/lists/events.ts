import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Core } from "../../core/core.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { cappedCount, type Sql, sql } from "../../core/db/sql.ts";
import { type Sheet, sheetOf } from "../../core/text/csv.ts";
import { seenTypes } from "../../pipeline/ledger/seen-types.ts";
import type { EventState } from "../../pipeline/ledger/settle.ts";
import { EVENT_STATES } from "../../pipeline/ledger/settle.ts";
import { everyPage, keyset, type Page, type Paging, pageOf } from "../views/paging.ts";
import { type Activity, countActivity } from "./activity.ts";
import { type EventFilter, eventsMatching } from "./event-filter.ts";

export interface EventRow {
  id: string;
  type: string;
  state: EventState;
  source: string;
  account: string;
  objectId: string | null;
  objectType: string | null;
  customerId: string | null;
  created: Date;
  receivedAt: Date;
  processedAt: Date | null;
  deliveries: number;
}

async function readEvents(db: Queryable, condition: Sql, paging: Paging): Promise<Page<EventRow>> {
  const { beyond, order } = keyset(paging, sql`e.received_at`, sql`e.id`);
  const rows = await db.$queryRaw<EventRow[]>(sql`
    SELECT e.id, e.type, e.state, e.source, e.account, e.object_id AS "objectId", e.object_type AS "objectType",
      e.customer_id AS "customerId", e.created, e.received_at AS "receivedAt", e.processed_at AS "processedAt",
      (SELECT count(*)::int FROM hookledger.deliveries d WHERE d.event_id = e.id) AS deliveries
    FROM hookledger.events e WHERE ${condition} AND ${beyond} ${order}`);
  return pageOf(rows, paging, ({ receivedAt, id }) => ({ at: receivedAt, id }));
}

export async function listEvents(
  db: Database,
  actor: Actor,
  filter: EventFilter,
  paging: Paging,
): Promise<Page<EventRow>> {
  requireRole(actor, "support");
  return readEvents(db, await eventsMatching(db, filter), paging);
}

/** How many events each state would show under the rest of the filter. Each count is capped. */
export async function countEvents(
  db: Database,
  actor: Actor,
  filter: EventFilter,
): Promise<Record<EventState, number>> {
  requireRole(actor, "support");
  const condition = await eventsMatching(db, { ...filter, state: undefined });
  const counts = EVENT_STATES.map((state) =>
    cappedCount(sql`hookledger.events e WHERE ${condition} AND e.state = ${state}`),
  );
  const [row] = await db.$queryRaw<{ counts: number[] }[]>(
    sql`SELECT ARRAY[${counts.reduce((list, count) => sql`${list}, ${count}`)}] AS counts`,
  );
  return Object.fromEntries(EVENT_STATES.map((state, index) => [state, row?.counts[index]])) as Record<
    EventState,
    number
  >;
}

export async function eventActivity({ db, now }: Core, actor: Actor, filter: EventFilter): Promise<Activity> {
  requireRole(actor, "support");
  const rows = sql`SELECT e.received_at AS at, e.state AS kind FROM hookledger.events e WHERE ${await eventsMatching(db, filter)}`;
  return countActivity(db, rows, filter, now());
}

/** What the filter's fields can offer. */
export async function filterChoices(db: Database, actor: Actor): Promise<{ types: string[]; accounts: string[] }> {
  requireRole(actor, "support");
  const [types, accounts] = await Promise.all([
    seenTypes(db),
    db.connectedAccount.findMany({ select: { id: true }, orderBy: { id: "asc" }, take: 100 }),
  ]);
  const families = types.map((type) => `${type.split(".")[0]}.*`);
  return { types: [...new Set([...families, ...types])].sort(), accounts: accounts.map(({ id }) => id) };
}

export async function exportEvents(db: Database, actor: Actor, filter: EventFilter): Promise<Sheet> {
  requireRole(actor, "support");
  const condition = await eventsMatching(db, filter);
  return sheetOf<EventRow>(
    {
      id: (event) => event.id,
      type: (event) => event.type,
      state: (event) => event.state,
      source: (event) => event.source,
      account: (event) => event.account,
      object_id: (event) => event.objectId,
      customer_id: (event) => event.customerId,
      deliveries: (event) => event.deliveries,
      created: (event) => event.created,
      received_at: (event) => event.receivedAt,
      processed_at: (event) => event.processedAt,
    },
    everyPage((paging) => readEvents(db, condition, paging)),
  );
}
