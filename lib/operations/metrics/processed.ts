import type { Database } from "../../core/db/client.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import { transact } from "../../core/db/transact.ts";
import { ADD_TO_TOTAL } from "../../pipeline/ledger/endpoint-counts.ts";

/** Upper bounds. The last also takes whatever is slower. */
export const PROCESSING_BUCKETS_MS = [
  25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000, 300_000, 900_000, 3_600_000, 86_400_000,
];
const BATCH = 5000;
const BATCHES_PER_TICK = 200;

/** The next events that finished after the bookmark. */
const UNCOUNTED = sql`
  SELECT id, processed_at, received_at FROM hookledger.events
  WHERE processed_at IS NOT NULL AND payload IS NOT NULL AND (processed_at, id) > (
    coalesce((SELECT at FROM hookledger.bookmarks WHERE name = 'processed'), '-infinity'),
    coalesce((SELECT last_id FROM hookledger.bookmarks WHERE name = 'processed'), ''))
  ORDER BY processed_at, id LIMIT ${BATCH}`;

/** A replay finishes an old event again, which says nothing of how long events wait. */
function countsOf(events: Sql): Sql {
  const lowerBounds = [-1, ...PROCESSING_BUCKETS_MS.slice(0, -1)].map((bound) => bound + 1);
  return sql`
    SELECT date_trunc('minute', processed_at) AS minute,
      (${PROCESSING_BUCKETS_MS}::int[])[greatest(1, width_bucket(
        round(date_part('epoch', processed_at - received_at) * 1000), ${lowerBounds}::float8[]))] AS within_ms,
      count(*)::int AS count, sum(greatest(0, date_part('epoch', processed_at - received_at))) * 1000 AS sum_ms
    FROM (${events}) e
    WHERE processed_at - received_at < interval '1 minute' OR (
      SELECT true FROM hookledger.task_events JOIN hookledger.tasks t ON t.id = task_id
      WHERE task_events.event_id = e.id AND cause = 'replay' LIMIT 1) IS NULL
    GROUP BY 1, 2`;
}

/** Rows of minute, within_ms and count, with what has finished since the last tick. */
export const PROCESSED = sql`(
  SELECT minute, within_ms, count FROM hookledger.processed_counts
  UNION ALL SELECT minute, within_ms, count FROM (${countsOf(UNCOUNTED)}) newest)`;

/** Adds finished events up by minute, so that a chart of a month reads no event. */
export async function countProcessed(db: Database): Promise<void> {
  for (let batch = 0, counted = BATCH; counted === BATCH && batch < BATCHES_PER_TICK; batch++) {
    counted = await transact(db, async (tx) => {
      // Processes take turns, so that nothing is counted twice.
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('hookledger.processed'))`;
      const [{ count }] = await tx.$queryRaw<[{ count: number }]>`
        WITH batch AS (
          -- An event is stamped just before its commit. The newest wait, so that none commits behind the bookmark.
          SELECT * FROM (${UNCOUNTED}) next WHERE processed_at < now() - interval '20 seconds'
        ), counts AS (
          ${countsOf(sql`TABLE batch`)}
        ), totalled AS (
          INSERT INTO hookledger.metric_totals AS t
          SELECT 'processed', '', within_ms, sum(count), sum(sum_ms) FROM counts GROUP BY 3 ${ADD_TO_TOTAL}
        ), added AS (
          INSERT INTO hookledger.processed_counts AS c SELECT minute, within_ms, count FROM counts
          ON CONFLICT (minute, within_ms) DO UPDATE SET count = c.count + excluded.count
        ), moved AS (
          INSERT INTO hookledger.bookmarks SELECT 'processed', processed_at, id FROM batch ORDER BY 2 DESC, 3 DESC LIMIT 1
          ON CONFLICT (name) DO UPDATE SET at = excluded.at, last_id = excluded.last_id
        )
        SELECT count(*)::int FROM batch`;
      return count;
    });
  }
}
