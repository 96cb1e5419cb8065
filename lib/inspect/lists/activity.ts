import type { Queryable } from "../../core/db/client.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import type { Span } from "../views/span.ts";

export interface ActivityBar {
  from: Date;
  to: Date;
  /** By kind. Null where counting stopped before it got this far back. */
  counts: Record<string, number> | null;
}

export interface Activity {
  bars: ActivityBar[];
  /** Set when there were more rows than this, and only the newest are counted. */
  cutOffAt: number | null;
}

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const BAR_SECONDS = [
  1,
  2,
  5,
  10,
  30,
  MINUTE,
  2 * MINUTE,
  5 * MINUTE,
  10 * MINUTE,
  20 * MINUTE,
  HOUR,
  2 * HOUR,
  6 * HOUR,
  12 * HOUR,
  DAY,
];
export const CHART_LIMIT = 10_000;
const MAX_BARS = 90;
const SHORTEST_OPEN_CHART_MS = 60_000;

function barWidthMs(lengthMs: number): number {
  const wanted = lengthMs / 1000 / MAX_BARS;
  return 1000 * (BAR_SECONDS.find((seconds) => seconds >= wanted) ?? Math.ceil(wanted / DAY) * DAY);
}

/** Counts the newest of `rows`, a query that gives `at` and `kind`, into bars of a round width. */
export async function countActivity(
  db: Queryable,
  rows: Sql,
  span: Span,
  now: Date,
  limit = CHART_LIMIT,
): Promise<Activity> {
  const seconds = await db.$queryRaw<{ at: number; kind: string; count: number }[]>(sql`
    SELECT floor(date_part('epoch', at)) * 1000 AS at, kind, count(*)::int AS count
    FROM (${rows} ORDER BY at DESC LIMIT ${limit + 1}) newest GROUP BY 1, 2 ORDER BY 1`);
  const partial = seconds.reduce((total, { count }) => total + count, 0) > limit;
  const cutOffAt = partial ? limit : null;
  const [oldest, newest] = [seconds[0]?.at, seconds.at(-1)?.at];
  if (oldest === undefined || newest === undefined) return { bars: [], cutOffAt };
  const end = span.to?.getTime() ?? Math.max(now.getTime(), newest + 1);
  const start = span.from?.getTime() ?? Math.min(oldest, end - SHORTEST_OPEN_CHART_MS);
  const width = barWidthMs(end - start);
  const origin = Math.floor(start / width) * width;
  const bars = Array.from({ length: Math.ceil((end - origin) / width) }, (_, index): ActivityBar => {
    const from = origin + index * width;
    return { from: new Date(from), to: new Date(from + width), counts: partial && from + width <= oldest ? null : {} };
  });
  for (const { at, kind, count } of seconds) {
    const counts = bars[Math.floor((at - origin) / width)]?.counts;
    if (counts) counts[kind] = (counts[kind] ?? 0) + count;
  }
  return { bars, cutOffAt };
}
