import type { Core } from "../../core/core.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import { type Belongings, belongingsOf } from "./belongings.ts";
import { anyErasure } from "./erased.ts";
import { forgetComparisons, forgetHeldEvents, forgetObjects, forgetPayloads } from "./forget.ts";

const BATCH = 200;
const ERASURES_PER_TICK = 20;

export async function markErased(tx: Queryable, subject: string, ids: string[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO hookledger.erased_objects SELECT id, ${subject} FROM unnest(${ids}::text[]) id ORDER BY id
    ON CONFLICT DO NOTHING`;
}

/** Scrubs all that is stored under one erasure, in short transactions. It is safe to repeat. */
export async function sweepErasure(db: Database, subject: string): Promise<Belongings> {
  const known = await db.erasedObject.findMany({ where: { subject } });
  const { ids, keys, eventIds } = await belongingsOf(db, [subject, ...known.map(({ id }) => id)]);
  await markErased(db, subject, ids);
  for (let start = 0; start < keys.length; start += BATCH) {
    await transact(db, (tx) => forgetObjects(tx, keys.slice(start, start + BATCH)));
  }
  for (let start = 0; start < eventIds.length; start += BATCH) {
    await transact(db, (tx) => forgetPayloads(tx, eventIds.slice(start, start + BATCH)));
  }
  await forgetComparisons(db, ids);
  await forgetHeldEvents(db, ids);
  return { ids, keys, eventIds };
}

/** Catches what no commit has scrubbed: work in flight during an erasure, one that was cut off, and events that wait. */
export async function sweepErasures({ db, now }: Core): Promise<void> {
  if (!(await anyErasure(db))) return;
  await db.$executeRaw`
    WITH moved AS (
      INSERT INTO hookledger.bookmarks VALUES ('erasures', now(), '') ON CONFLICT (name) DO UPDATE SET at = excluded.at
    )
    UPDATE hookledger.erasures SET sweep_at = ${now()} WHERE subject IN (
      SELECT subject FROM hookledger.erased_ids WHERE id = ANY(ARRAY(
        SELECT DISTINCT unnest(ARRAY[customer_id, object_id]) FROM hookledger.events WHERE state <> 'processed'
          AND received_at > coalesce((SELECT at - interval '1 minute' FROM hookledger.bookmarks WHERE name = 'erasures'), '-infinity'))))`;
  const due = await db.erasure.findMany({
    where: { sweepAt: { lte: now() } },
    orderBy: { sweepAt: "asc" },
    take: ERASURES_PER_TICK,
  });
  for (const { subject, sweepAt } of due) {
    await sweepErasure(db, subject);
    await db.erasure.updateMany({ where: { subject, sweepAt }, data: { sweepAt: null } });
  }
}
