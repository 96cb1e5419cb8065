import type { Queryable } from "../../core/db/client.ts";
import { formatCount, plural } from "../../core/text/words.ts";
import { OUTCOMES, type Outcome } from "../../pipeline/ledger/outcomes.ts";

const RECENT_MS = 15 * 60_000;
/** Stripe gives an event up after this long, so an older refusal says nothing of the present. */
const RETRIED_FOR_MS = 3 * 86_400_000;
/** What a request from Stripe can be answered with. The rest is what scanners and `doctor` get. */
const OF_STRIPE: Outcome[] = ["wrong_signature", "too_old", "in_future", "not_stored", "overloaded"];
const UNSIGNED: Outcome[] = ["no_signature", "malformed_signature"];

export interface Refusals {
  /** No delivery has been stored since they began. */
  isTotal: boolean;
  /** How many, why, and what to do. */
  detail: string;
  /** The commonest answer. */
  outcome: Outcome;
}

/** Deliveries that are being refused: any since the last one that was stored, however few, and any of late. */
export async function readRefusals(db: Queryable, now: Date): Promise<Refusals | null> {
  const [recently, longestAgo] = [RECENT_MS, RETRIED_FOR_MS].map((ms) => new Date(now.getTime() - ms));
  // Refusals are counted by the minute. A proxy that drops the header drops it from all, so unsigned requests
  // count only while they keep coming and nothing is stored.
  const rows = await db.$queryRaw<{ outcome: Outcome; count: number; isTotal: boolean }[]>`
    WITH stored (at) AS (SELECT coalesce(max(received_at), '-infinity') FROM hookledger.deliveries)
    SELECT outcome, sum(count)::float8 AS count, max(minute) > (TABLE stored) AS "isTotal" FROM hookledger.endpoint_counts
    WHERE status <> 200 AND minute >= greatest(${longestAgo}, least(${recently}, (TABLE stored))) AND (
      outcome = ANY(${OF_STRIPE}::text[])
      OR outcome = ANY(${UNSIGNED}::text[]) AND minute >= ${recently} AND (TABLE stored) < ${recently})
    GROUP BY outcome ORDER BY outcome = ANY(${UNSIGNED}::text[]), 2 DESC`;
  const [commonest] = rows;
  if (!commonest) return null;
  const { outcome, count, isTotal } = commonest;
  const { meaning, mend }: { meaning: string; mend?: string } = OUTCOMES[outcome];
  const tally = isTotal
    ? `${plural(count, "request was", "requests were")} refused, and no delivery has been stored since.`
    : `${formatCount(count)} in the last 15 minutes, while others were stored.`;
  return { outcome, isTotal: isTotal && !UNSIGNED.includes(outcome), detail: `${tally} ${meaning}. ${mend}` };
}
