import type { Database } from "../../core/db/client.ts";
import { sql } from "../../core/db/sql.ts";
import { transact } from "../../core/db/transact.ts";
import { ADD_TO_TOTAL } from "../../pipeline/ledger/endpoint-counts.ts";
import { repairsSince } from "./flows.ts";
import { countProcessed } from "./processed.ts";

export interface Total {
  metric: "answers" | "processed" | "repairs";
  label: string;
  withinMs: number;
  count: number;
  sumMs: number;
}

const NEW_REPAIRS = repairsSince(
  sql`coalesce((SELECT at FROM hookledger.bookmarks WHERE name = 'repairs'), '-infinity')`,
);
/** Longer than any transaction, so that no repair commits behind the bookmark. */
const SETTLED = sql`date_trunc('second', now()) - interval '3 minutes'`;

function countRepairs(db: Database): Promise<void> {
  return transact(db, async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('hookledger.repairs'))`;
    await tx.$executeRaw`
      WITH totalled AS (
        INSERT INTO hookledger.metric_totals AS t
        SELECT 'repairs', field, 0, count(*), 0 FROM (${NEW_REPAIRS}) r WHERE at < ${SETTLED} GROUP BY 2 ${ADD_TO_TOTAL}
      )
      INSERT INTO hookledger.bookmarks AS b VALUES ('repairs', ${SETTLED}, '')
      ON CONFLICT (name) DO UPDATE SET at = greatest(b.at, excluded.at)`;
  });
}

/** Everything that was ever counted. No total falls, since Prometheus would take that for a restart and count it all again. */
export async function readTotals(db: Database): Promise<Total[]> {
  // A database that takes no writes must still give its metrics.
  await Promise.allSettled([countProcessed(db), countRepairs(db)]);
  return db.$queryRaw<Total[]>`
    SELECT metric, label, within_ms AS "withinMs", count::float8, sum_ms AS "sumMs" FROM hookledger.metric_totals
    UNION ALL SELECT 'repairs', field, 0, count(*), 0 FROM (${NEW_REPAIRS}) r GROUP BY 2
    ORDER BY 1, 2, 3`;
}
