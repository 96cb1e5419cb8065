import { setTimeout as sleep } from "node:timers/promises";
import type { Core } from "../core/core.ts";
import type { StripeSettings } from "../core/settings/settings.ts";

type Limits = Pick<StripeSettings, "accountRateLimit" | "endpointRateLimit" | "rateShare">;

export interface Spending {
  /** What the reads are counted under. */
  purpose: string;
  /** Background work takes only the slots that live work leaves. */
  background: boolean;
}

/** Milliseconds between requests. One request a second is kept back for the slot that live work may take early. */
function gapMs(allowedPerSecond: number): number {
  return 1000 / Math.max(allowedPerSecond - 1, allowedPerSecond / 2);
}

/**
 * Takes the next slot of the endpoint and of the account, or says how long until both are free.
 * Live work may take a slot one gap early, which is all that puts it ahead of background work in any process.
 */
async function takeSlotIfFree(
  { db, now }: Core,
  limits: Limits,
  endpoint: string,
  spending: Spending,
): Promise<number> {
  const accountGap = gapMs(limits.accountRateLimit * limits.rateShare);
  const endpointGap = gapMs(limits.endpointRateLimit * limits.rateShare);
  const [slot] = await db.$queryRaw<[{ waitMs: number }]>`
    WITH wanted (endpoint, gap) AS (
      VALUES ('*', ${accountGap}::float8 * interval '1 ms'), (${endpoint}::text, ${endpointGap}::float8 * interval '1 ms')
    ), slots AS (
      SELECT s.endpoint, s.next_at, w.gap FROM hookledger.rate_slots s JOIN wanted w USING (endpoint)
      ORDER BY s.endpoint FOR UPDATE OF s
    ), decision AS (
      SELECT count(*) = 2 AS known, CASE WHEN count(*) < 2 THEN interval '1 ms'
        ELSE max(next_at - gap * ${spending.background ? 0 : 1}::int) - clock_timestamp() END AS wait
      FROM slots
    ), opened AS (
      INSERT INTO hookledger.rate_slots SELECT endpoint, now() FROM wanted, decision WHERE NOT known
      ON CONFLICT DO NOTHING
    ), taken AS (
      UPDATE hookledger.rate_slots s SET next_at = greatest(slots.next_at, clock_timestamp()) + slots.gap
      FROM slots, decision WHERE s.endpoint = slots.endpoint AND wait <= interval '0'
    ), counted AS (
      INSERT INTO hookledger.stripe_reads AS r (day, purpose, count)
      SELECT ${now().toISOString().slice(0, 10)}::date, ${spending.purpose}, 1 FROM decision WHERE wait <= interval '0'
      ON CONFLICT (day, purpose) DO UPDATE SET count = r.count + 1
    )
    SELECT extract(epoch FROM wait)::float8 * 1000 AS "waitMs", set_config('synchronous_commit', 'off', true)
    FROM decision`;
  return slot.waitMs;
}

/** Stripe's rate limits, shared by all processes through Postgres. */
export interface RateBudget {
  /** Waits until `endpoint` may be called, and counts the read. */
  awaitSlot(endpoint: string, spending: Spending): Promise<void>;
  /** Stripe said that we are too fast: every process waits a second. */
  backOff(): Promise<void>;
}

export function createRateBudget(core: Core, limits: Limits): RateBudget {
  // Within a process, only the first request in each queue asks Postgres.
  const queues = new Map<string, Promise<unknown>>();
  return {
    awaitSlot(endpoint, spending) {
      const name = `${spending.background}:${endpoint}`;
      const slot = (queues.get(name) ?? Promise.resolve()).then(async () => {
        for (;;) {
          const waitMs = await takeSlotIfFree(core, limits, endpoint, spending);
          if (waitMs <= 0) return;
          await sleep(Math.ceil(waitMs));
        }
      });
      queues.set(name, Promise.allSettled([slot]));
      return slot;
    },
    async backOff() {
      await core.db.$executeRaw`
        UPDATE hookledger.rate_slots SET next_at = greatest(next_at, now() + interval '1 second') WHERE endpoint = '*'`;
    },
  };
}
