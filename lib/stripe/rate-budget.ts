import { setTimeout as sleep } from "node:timers/promises";
import { isLive } from "../core/settings/settings.ts";
import type { Runtime } from "../instance/instance.ts";

export interface Spending {
  /** What the reads are counted under. */
  purpose: string;
  /** Background work takes only the slots that live work leaves. */
  background: boolean;
}

/** Milliseconds between requests. One request a second is kept back for the slot that live work may take early. */
function gapMs(runtime: Runtime, limit: number): number {
  const allowed = limit * runtime.settings.HOOKLEDGER_STRIPE_RATE_SHARE;
  return 1000 / Math.max(allowed - 1, allowed / 2);
}

/**
 * Takes the next slot of the endpoint and of the account, or says how long until both are free.
 * Live work may take a slot one gap early, which is all that puts it ahead of background work in any process.
 */
async function takeSlotIfFree(runtime: Runtime, endpoint: string, spending: Spending): Promise<number> {
  const { settings } = runtime;
  const accountGap = gapMs(runtime, settings.HOOKLEDGER_STRIPE_RATE_LIMIT ?? (isLive(settings) ? 100 : 25));
  const endpointGap = gapMs(runtime, settings.HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT);
  const [slot] = await runtime.db.$queryRaw<[{ waitMs: number }]>`
    WITH wanted (endpoint, gap) AS (
      VALUES ('*', ${accountGap}::float8 * interval '1 ms'), (${endpoint}::text, ${endpointGap}::float8 * interval '1 ms')
    ), slots AS (
      SELECT s.endpoint, s.next_at, w.gap FROM hookledger.rate_slots s JOIN wanted w USING (endpoint)
      ORDER BY s.endpoint FOR UPDATE OF s
    ), verdict AS (
      SELECT count(*) = 2 AS known, CASE WHEN count(*) < 2 THEN interval '1 ms'
        ELSE max(next_at - gap * ${spending.background ? 0 : 1}::int) - clock_timestamp() END AS wait
      FROM slots
    ), opened AS (
      INSERT INTO hookledger.rate_slots SELECT endpoint, now() FROM wanted, verdict WHERE NOT known
      ON CONFLICT DO NOTHING
    ), taken AS (
      UPDATE hookledger.rate_slots s SET next_at = greatest(slots.next_at, clock_timestamp()) + slots.gap
      FROM slots, verdict WHERE s.endpoint = slots.endpoint AND wait <= interval '0'
    ), counted AS (
      INSERT INTO hookledger.stripe_reads AS r (day, purpose, count)
      SELECT ${runtime.now().toISOString().slice(0, 10)}::date, ${spending.purpose}, 1 FROM verdict WHERE wait <= interval '0'
      ON CONFLICT (day, purpose) DO UPDATE SET count = r.count + 1
    )
    SELECT extract(epoch FROM wait)::float8 * 1000 AS "waitMs", set_config('synchronous_commit', 'off', true)
    FROM verdict`;
  return slot.waitMs;
}

/** Waits for a turn to call `endpoint`, and counts the read. Within a process only the first in line asks Postgres. */
export function awaitSlot(runtime: Runtime, endpoint: string, spending: Spending): Promise<void> {
  const lines = runtime.shared("rate-lines", () => new Map<string, Promise<unknown>>());
  const name = `${spending.background}:${endpoint}`;
  const turn = (lines.get(name) ?? Promise.resolve()).then(async () => {
    for (;;) {
      const waitMs = await takeSlotIfFree(runtime, endpoint, spending);
      if (waitMs <= 0) return;
      await sleep(Math.ceil(waitMs));
    }
  });
  lines.set(name, Promise.allSettled([turn]));
  return turn;
}

/** Stripe said that we are too fast: every process waits a second. */
export async function yieldSlots(runtime: Runtime): Promise<void> {
  await runtime.db.$executeRaw`
    UPDATE hookledger.rate_slots SET next_at = greatest(next_at, now() + interval '1 second') WHERE endpoint = '*'`;
}
