import type { Pool } from "pg";
import { json } from "../../core/db/json.ts";
import { sql } from "../../core/db/sql.ts";
import { coalesce } from "../../core/pacing/coalesce.ts";
import { OUTCOMES, type Outcome } from "./outcomes.ts";

/** Upper bounds. The last also takes whatever is slower. */
export const LATENCY_BUCKETS_MS = [2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 30_000];
const FLUSH_GAP_MS = 1000;

/** Ends an insert into `metric_totals AS t`. */
export const ADD_TO_TOTAL = sql`
  ON CONFLICT (metric, label, within_ms) DO UPDATE SET count = t.count + excluded.count, sum_ms = t.sum_ms + excluded.sum_ms`;

interface Tally {
  minute: number;
  status: number;
  outcome: Outcome;
  secret: string;
  withinMs: number;
  count: number;
  sumMs: number;
}

export interface EndpointCounter {
  count(outcome: Outcome, secret: string, durationMs: number): void;
  /** Writes the counts within a second. */
  flush(): Promise<void>;
  /** Writes them now. */
  write(): Promise<void>;
}

/** Counts answers in memory and adds them up in Postgres, so a flood costs one small write a second. */
export function createEndpointCounter(pool: Pool, now: () => Date): EndpointCounter {
  const tallies = new Map<string, Tally>();

  function add(tally: Tally): void {
    const key = `${tally.minute} ${tally.outcome} ${tally.secret} ${tally.withinMs}`;
    const { count = 0, sumMs = 0 } = tallies.get(key) ?? {};
    tallies.set(key, { ...tally, count: tally.count + count, sumMs: tally.sumMs + sumMs });
  }

  async function write(): Promise<void> {
    const rows = [...tallies.values()];
    tallies.clear();
    if (rows.length === 0) return;
    try {
      await pool.query(
        `
        WITH tallies AS (
          SELECT * FROM jsonb_to_recordset($1::jsonb)
            AS (minute bigint, status int, outcome text, secret text, "withinMs" int, count int, "sumMs" float8)
        ), totalled AS (
          INSERT INTO hookledger.metric_totals AS t
          SELECT 'answers', outcome, "withinMs", sum(count), sum("sumMs") FROM tallies GROUP BY 2, 3 ORDER BY 2, 3
          ${ADD_TO_TOTAL.text}
        )
        INSERT INTO hookledger.endpoint_counts AS c (minute, status, outcome, secret, within_ms, count)
        SELECT to_timestamp(minute * 60), status, outcome, secret, "withinMs", count FROM tallies
        ORDER BY 1, 2, 3, 4, 5
        ON CONFLICT (minute, status, outcome, secret, within_ms) DO UPDATE SET count = c.count + excluded.count`,
        [json(rows)],
      );
    } catch {
      // The 500s of a database outage are the counts that matter most. They are written once it is back.
      rows.forEach(add);
    }
  }

  const flush = coalesce(FLUSH_GAP_MS, write);
  return {
    count(outcome, secret, durationMs) {
      const minute = Math.floor(now().getTime() / 60_000);
      const withinMs = LATENCY_BUCKETS_MS.find((bound) => durationMs <= bound) ?? Math.max(...LATENCY_BUCKETS_MS);
      add({ minute, status: OUTCOMES[outcome].status, outcome, secret, withinMs, count: 1, sumMs: durationMs });
    },
    flush,
    write,
  };
}
