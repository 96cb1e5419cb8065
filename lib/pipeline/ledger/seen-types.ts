import type { Queryable } from "../../core/db/client.ts";

/** Every type in the ledger, by hopping along the index from one to the next. */
export async function seenTypes(db: Queryable): Promise<string[]> {
  const rows = await db.$queryRaw<{ type: string }[]>`
    WITH RECURSIVE types (type) AS (
      SELECT min(type) FROM hookledger.events
      UNION ALL
      SELECT (SELECT min(e.type) FROM hookledger.events e WHERE e.type > t.type) FROM types t WHERE t.type IS NOT NULL
    )
    SELECT type FROM types WHERE type IS NOT NULL`;
  return rows.map(({ type }) => type);
}
