import type { Queryable } from "../../core/db/client.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import { LATENCY_BUCKETS_MS } from "../../pipeline/ledger/endpoint-counts.ts";
import { OUTCOMES, type Outcome } from "../../pipeline/ledger/outcomes.ts";
import { PROCESSED, PROCESSING_BUCKETS_MS } from "./processed.ts";

/** Counts by the upper bound of their bucket, in milliseconds. */
export type Histogram = Record<number, number>;

/** What happened in a stretch of time. */
export interface Flows {
  /** The webhook endpoint's answers. */
  outcomes: Partial<Record<Outcome, number>>;
  answerTimes: Histogram;
  /** From received to processed. */
  processingTimes: Histogram;
  /** Events that Stripe never delivered and reconciliation found. */
  recoveredEvents: number;
  /** Objects that a drift scan or a repair found to be behind. */
  repairedObjects: number;
}

/** The same, as the figures that people read. */
export interface Figures {
  /** By HTTP status. */
  answers: Record<number, number>;
  signatureFailures: number;
  serverErrors: number;
  /** Estimated from buckets. Null where there was nothing to time. */
  answerP95Ms: number | null;
  processed: number;
  processingP50Ms: number | null;
  processingP95Ms: number | null;
  repairs: number;
}

export const SIGNATURE_FAILURES: Outcome[] = [
  "no_signature",
  "malformed_signature",
  "wrong_signature",
  "too_old",
  "in_future",
];

export function sum(counts: (number | undefined)[]): number {
  return counts.reduce<number>((total, count = 0) => total + count, 0);
}

/** Takes the values within a bucket to be spread evenly, as Prometheus does. */
export function quantile(histogram: Histogram, share: number, bounds: readonly number[]): number | null {
  let rank = share * sum(Object.values(histogram));
  for (const [index, bound] of bounds.entries()) {
    const [count, floor] = [histogram[bound] ?? 0, bounds[index - 1] ?? 0];
    if (count > 0 && rank <= count) return Math.round((floor + ((bound - floor) * rank) / count) * 10) / 10;
    rank -= count;
  }
  return null;
}

function noFlows(): Flows {
  return { outcomes: {}, answerTimes: {}, processingTimes: {}, recoveredEvents: 0, repairedObjects: 0 };
}

type Row = { bar: number; field: keyof Flows; key: string; count: number };

function add(flows: Flows, { field, key, count }: Row): void {
  if (field === "recoveredEvents" || field === "repairedObjects") flows[field] += count;
  else Object.assign(flows[field], { [key]: count + ((flows[field] as Record<string, number>)[key] ?? 0) });
}

/** A row for each event that was recovered and each object that was repaired. */
export function repairsSince(from: Date | Sql): Sql {
  return sql`
    SELECT received_at AS at, 'recoveredEvents' AS field FROM hookledger.events
      -- What happened before the installation was never ours to receive.
      WHERE source = 'reconcile' AND received_at >= ${from}
        AND created >= (SELECT date_trunc('second', installed_at) FROM hookledger.installation)
    UNION ALL SELECT at, 'repairedObjects' FROM hookledger.changes
      -- A scan is the first to see what the endpoint gets no events for. Had one been missed, it is counted above.
      WHERE cause IN ('drift', 'repair') AND kind <> 'created' AND at >= ${from}`;
}

/** From a whole minute until now: in all, and for each bar of `barMinutes` in which anything happened. */
export async function readFlows(
  db: Queryable,
  from: Date,
  barMinutes = 1_000_000,
): Promise<{ total: Flows; bar(index: number): Flows }> {
  const rows = await db.$queryRaw<Row[]>`
    SELECT floor(date_part('epoch', at - ${from}::timestamptz) / 60 / ${barMinutes}::int)::int AS bar, field, key,
      sum(count)::float8 AS count
    FROM (
      SELECT minute, 'outcomes', outcome, count FROM hookledger.endpoint_counts WHERE minute >= ${from}
      UNION ALL SELECT minute, 'answerTimes', within_ms::text, count FROM hookledger.endpoint_counts WHERE minute >= ${from}
      UNION ALL SELECT minute, 'processingTimes', within_ms::text, count FROM ${PROCESSED} p WHERE minute >= ${from}
      UNION ALL SELECT at, field, '', 1 FROM (${repairsSince(from)}) repairs
    ) flows (at, field, key, count)
    GROUP BY 1, 2, 3`;
  const total = noFlows();
  const bars: Flows[] = [];
  for (const row of rows) {
    const bar = bars[row.bar] ?? noFlows();
    bars[row.bar] = bar;
    add(bar, row);
    add(total, row);
  }
  return { total, bar: (index) => bars[index] ?? noFlows() };
}

/** The last `minutes`, and what has passed of the one before them. */
export async function readRecentFlows(db: Queryable, now: Date, minutes: number): Promise<Flows> {
  return (await readFlows(db, new Date((Math.floor(now.getTime() / 60_000) - minutes) * 60_000))).total;
}

export function figuresOf(flows: Flows): Figures {
  const answers: Record<number, number> = {};
  for (const [outcome, count] of Object.entries(flows.outcomes)) {
    const { status } = OUTCOMES[outcome as Outcome];
    answers[status] = (answers[status] ?? 0) + count;
  }
  return {
    answers,
    signatureFailures: sum(SIGNATURE_FAILURES.map((outcome) => flows.outcomes[outcome])),
    serverErrors: sum([answers[500], answers[503]]),
    answerP95Ms: quantile(flows.answerTimes, 0.95, LATENCY_BUCKETS_MS),
    processed: sum(Object.values(flows.processingTimes)),
    processingP50Ms: quantile(flows.processingTimes, 0.5, PROCESSING_BUCKETS_MS),
    processingP95Ms: quantile(flows.processingTimes, 0.95, PROCESSING_BUCKETS_MS),
    repairs: flows.recoveredEvents + flows.repairedObjects,
  };
}
