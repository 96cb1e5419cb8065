import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { allOf, sql } from "../../core/db/sql.ts";

/** One of a run's working lists. They are kept in Postgres, so that memory stays flat and a crash loses nothing. */
export interface List {
  runId: string;
  list: string;
}

export interface Item<Data = unknown> {
  key: string;
  data: Data;
}

/** Returns the keys that were not on the list yet. */
export async function addItems(
  db: Queryable,
  { runId, list }: List,
  items: { key: string; data?: unknown }[],
): Promise<string[]> {
  if (items.length === 0) return [];
  const added = await db.$queryRaw<{ key: string }[]>`
    INSERT INTO hookledger.run_items (run_id, list, key, data)
    SELECT ${runId}, ${list}, key, data FROM jsonb_to_recordset(${json(items)}::jsonb) AS (key text, data jsonb) ORDER BY key
    ON CONFLICT DO NOTHING RETURNING key`;
  return added.map(({ key }) => key);
}

export function itemsAfter<Data>(
  db: Queryable,
  { runId, list }: List,
  after: string | undefined,
  limit: number,
  before?: string,
): Promise<Item<Data>[]> {
  return db.$queryRaw<Item<Data>[]>`
    SELECT key, data FROM hookledger.run_items WHERE run_id = ${runId} AND list = ${list} AND key > ${after ?? ""}
      AND ${allOf(before && sql`key < ${before}`)}
    ORDER BY key LIMIT ${limit}`;
}

export async function hasItems(db: Queryable, list: List): Promise<boolean> {
  return (await itemsAfter(db, list, undefined, 1)).length > 0;
}
