import type { Core } from "../../core/core.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import { refOf } from "../../stripe/object-ref.ts";
import { forgetHeldEvents, forgetObjects, forgetPayloads } from "./forget.ts";

const BATCH = 200;
const CUSTOMERS_PER_TICK = 20;

export interface Belongings {
  keys: string[];
  eventIds: string[];
}

/** A customer's objects, those that hang from them (a refund from its charge), and the events of all. */
export async function belongingsOf(db: Queryable, customerId: string): Promise<Belongings> {
  const objects = await db.$queryRaw<{ key: string }[]>`
    WITH RECURSIVE own (key) AS (
      SELECT key FROM hookledger.objects WHERE customer_id = ${customerId}
      UNION SELECT object_key FROM hookledger.events WHERE customer_id = ${customerId}
      UNION SELECT l.object_key FROM own, LATERAL (
        SELECT object_key FROM hookledger.links WHERE term = split_part(own.key, '|', 1) AND kind = 'parent' OFFSET 0
      ) l
    )
    SELECT key FROM own
    UNION SELECT key FROM hookledger.objects
      WHERE type = 'mandate' AND data ->> 'payment_method' IN (SELECT split_part(key, '|', 1) FROM own)
    ORDER BY 1`;
  const keys = objects.map(({ key }) => key);
  const events = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM hookledger.events WHERE customer_id = ${customerId}
    UNION SELECT id FROM hookledger.events
      WHERE object_id = ANY(${keys.map((key) => refOf(key).id)}::text[]) AND object_key = ANY(${keys}::text[])
    ORDER BY 1`;
  return { keys, eventIds: events.map(({ id }) => id) };
}

/** Scrubs all that is stored of one customer, in short transactions. It is safe to repeat. */
export async function sweepCustomer(db: Database, customerId: string): Promise<Belongings> {
  const { keys, eventIds } = await belongingsOf(db, customerId);
  for (let start = 0; start < keys.length; start += BATCH) {
    await transact(db, (tx) => forgetObjects(tx, customerId, keys.slice(start, start + BATCH)));
  }
  for (let start = 0; start < eventIds.length; start += BATCH) {
    await transact(db, (tx) => forgetPayloads(tx, eventIds.slice(start, start + BATCH)));
  }
  await forgetHeldEvents(db, customerId, keys);
  return { keys, eventIds };
}

/** Catches what no commit has scrubbed: work in flight during an erasure, one that was cut off, and events that wait. */
export async function sweepErasures({ db, now }: Core): Promise<void> {
  if (!(await db.erasure.findFirst())) return;
  await db.$executeRaw`
    WITH moved AS (
      INSERT INTO hookledger.bookmarks VALUES ('erasures', now(), '') ON CONFLICT (name) DO UPDATE SET at = excluded.at
    )
    UPDATE hookledger.erasures SET sweep_at = ${now()} WHERE customer_id = ANY(ARRAY(
      SELECT DISTINCT customer_id FROM hookledger.events WHERE state <> 'processed'
        AND received_at > coalesce((SELECT at - interval '1 minute' FROM hookledger.bookmarks WHERE name = 'erasures'), '-infinity')))`;
  const due = await db.erasure.findMany({
    where: { sweepAt: { lte: now() } },
    orderBy: { sweepAt: "asc" },
    take: CUSTOMERS_PER_TICK,
  });
  for (const { customerId, sweepAt } of due) {
    await sweepCustomer(db, customerId);
    await db.erasure.updateMany({ where: { customerId, sweepAt }, data: { sweepAt: null } });
  }
}
