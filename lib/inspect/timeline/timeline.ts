import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { anyOf, type Sql, sql } from "../../core/db/sql.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { Scope } from "../lists/scope.ts";
import { masked } from "../views/mask.ts";
import { keyset, type Page, type Paging, pageOf } from "../views/paging.ts";
import { type Entry, LOADERS } from "./entries.ts";

export type TimelineEntry = Entry & { id: string; at: Date };

interface Head {
  at: Date;
  kind: Entry["kind"];
  rowId: string;
  /** Orders entries of the same instant as they follow from one another. */
  id: string;
}

export const TIMELINE_KINDS = ["action", "replay", "event", "finding", "change", "task"] as const;

function ids(keys: string[]): string[] {
  return keys.map((key) => refOf(key).id);
}

/** For each kind, queries that give `at` and `id` from an index. Thousands of keys are sent once, as `scope`. */
function sources({ looseKeys, customerId }: Scope): Record<Entry["kind"], Sql[]> {
  const [anyKey, anyId] = [sql`ANY((SELECT keys FROM scope)::text[])`, sql`ANY((SELECT ids FROM scope)::text[])`];
  // OFFSET 0 keeps the planner from walking a whole table in time order in search of these few rows.
  return {
    action: [sql`SELECT at, id::text FROM hookledger.audit_log WHERE subject = ${anyId} OFFSET 0`],
    event: [
      sql`SELECT received_at AS at, id FROM hookledger.events WHERE customer_id = ${customerId}`,
      sql`SELECT received_at AS at, id FROM hookledger.events
        WHERE object_id = ${anyOf(ids(looseKeys))} AND object_key = ${anyOf(looseKeys)}
          AND (customer_id = ${customerId}) IS NOT TRUE OFFSET 0`,
    ],
    finding: [sql`SELECT first_seen_at AS at, id::text FROM hookledger.findings WHERE object_id = ${anyId} OFFSET 0`],
    replay: [
      sql`SELECT started_at AS at, id FROM hookledger.runs WHERE preview_id IS NOT NULL AND (
        request #>> '{selection,objectId}' = ${anyId}
        OR (SELECT object_key FROM hookledger.events WHERE id = request #>> '{selection,eventId}') = ${anyKey}
        OR id IN (SELECT run_id FROM hookledger.tasks WHERE object_key = ${anyKey} AND run_id IS NOT NULL)
      ) OFFSET 0`,
    ],
    change: [sql`SELECT at, id::text FROM hookledger.changes WHERE object_key = ${anyKey} OFFSET 0`],
    task: [
      sql`SELECT coalesce(last_attempt_at, created_at) AS at, id::text FROM hookledger.tasks
        WHERE object_key = ${anyKey} OFFSET 0`,
    ],
  };
}

/** Everything that happened to the objects in scope, newest first. Only the entries on the page are read whole. */
export async function timelineOf(
  db: Queryable,
  scope: Scope,
  paging: Paging,
  only?: Entry["kind"],
): Promise<Page<TimelineEntry>> {
  const { beyond, order } = keyset(paging, sql`at`, sql`id`);
  const queries = sources(scope);
  const parts = TIMELINE_KINDS.flatMap((kind, rank) =>
    only && only !== kind
      ? []
      : queries[kind].map(
          (source) => sql`(
            SELECT * FROM (
              SELECT at, ${kind}::text AS kind, id AS "rowId", (${String(rank)}::text || lpad(id, greatest(length(id), 19), '0')) COLLATE "C" AS id
              FROM (${source}) source
            ) heads WHERE ${beyond} ${order})`,
        ),
  );
  const heads = await db.$queryRaw<Head[]>(
    sql`WITH scope AS MATERIALIZED (SELECT ${scope.keys}::text[] AS keys, ${ids(scope.keys)}::text[] AS ids)
    SELECT * FROM (${parts.reduce((all, part) => sql`${all} UNION ALL ${part}`)}) heads ${order}`,
  );
  const page = pageOf(heads, paging, (head) => head);
  const loaded = await Promise.all(
    [...groupBy(page.rows, ({ kind }) => kind)].map(([kind, rows]) =>
      LOADERS[kind](
        db,
        rows.map(({ rowId }) => rowId),
      ),
    ),
  );
  const entries = new Map(loaded.flat().map(([id, entry]) => [`${entry.kind} ${id}`, entry]));
  const rows = page.rows.flatMap(({ kind, rowId, id, at }) => {
    const entry = entries.get(`${kind} ${rowId}`);
    return entry ? [{ ...entry, id, at }] : [];
  });
  return { ...page, rows: masked(rows) };
}
