import { type Sql, sql } from "../../core/db/sql.ts";
import type { Settings } from "../../core/settings/settings.ts";
import type { Operations } from "../operations.ts";

const BATCH = 1000;
const TIME_PER_TICK_MS = 5000;
const DAY_MS = 86_400_000;
const REST_MS = 3_600_000;

/** Dead and held work counts as unfinished: a person may yet retry it. */
const UNFINISHED_TASK = sql`t.state NOT IN ('done', 'dismissed')`;

function eventIsFinished(id: Sql): Sql {
  return sql`(
    SELECT true FROM hookledger.events f WHERE f.id = ${id} AND (f.processed_at IS NULL
      OR (SELECT true FROM hookledger.syncs WHERE event_id = f.id LIMIT 1)
      OR (SELECT true FROM hookledger.tasks t WHERE t.object_key = f.object_key AND t.event_id = f.id AND ${UNFINISHED_TASK} LIMIT 1))
  ) IS NULL`;
}

/**
 * Each removes one batch of what is older than the cutoff. Locked rows are left for later, so no worker waits.
 * Events, tasks and effects have no policy: their rows are what tells a duplicate.
 */
const POLICIES: Record<keyof Settings["keepDays"], (cutoff: Date) => Sql> = {
  payloads: (cutoff) => sql`
      UPDATE hookledger.events SET payload = NULL WHERE id = ANY(ARRAY(
        SELECT id FROM hookledger.events e WHERE processed_at < ${cutoff} AND payload IS NOT NULL AND ${eventIsFinished(sql`e.id`)}
        ORDER BY processed_at LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED))`,
  // The newest delivery stays, since it says when the endpoint went silent.
  deliveries: (cutoff) => sql`
      DELETE FROM hookledger.deliveries WHERE id = ANY(ARRAY(
        SELECT id FROM hookledger.deliveries d
        WHERE received_at < least(${cutoff}, (SELECT max(received_at) FROM hookledger.deliveries)) AND ${eventIsFinished(sql`d.event_id`)}
        ORDER BY received_at LIMIT ${BATCH} FOR UPDATE SKIP LOCKED))`,
  attempts: (cutoff) => sql`
      DELETE FROM hookledger.attempts WHERE id = ANY(ARRAY(
        SELECT id FROM hookledger.attempts a WHERE started_at < ${cutoff} AND ${eventIsFinished(sql`a.event_id`)}
          AND (SELECT true FROM hookledger.tasks t WHERE t.id = a.task_id AND ${UNFINISHED_TASK}) IS NULL
        ORDER BY started_at LIMIT ${BATCH} FOR UPDATE SKIP LOCKED))`,
  history: (cutoff) => sql`
      DELETE FROM hookledger.changes WHERE id = ANY(ARRAY(
        SELECT id FROM hookledger.changes c WHERE at < ${cutoff}
          AND (SELECT true FROM hookledger.tasks t WHERE t.object_key = c.object_key AND ${UNFINISHED_TASK} LIMIT 1) IS NULL
        ORDER BY at LIMIT ${BATCH} FOR UPDATE SKIP LOCKED))`,
};

/** Applies the retention settings for a few seconds. A policy that has caught up rests for an hour. */
export async function pruneExpired({ db, log, now, settings }: Operations): Promise<void> {
  const policies = (Object.keys(POLICIES) as (keyof typeof POLICIES)[]).filter((kind) => settings.keepDays[kind]);
  for (const kind of policies) {
    const name = `retention ${kind}`;
    const at = now();
    if (await db.bookmark.count({ where: { name, at: { gt: new Date(at.getTime() - REST_MS) } } })) continue;
    const cutoff = new Date(at.getTime() - Number(settings.keepDays[kind]) * DAY_MS);
    const deadline = performance.now() + TIME_PER_TICK_MS / policies.length;
    let [total, removed] = [0, BATCH];
    while (removed === BATCH && performance.now() < deadline) {
      removed = await db.$executeRaw(POLICIES[kind](cutoff));
      total += removed;
    }
    if (removed < BATCH)
      await db.bookmark.upsert({ where: { name }, create: { name, at, lastId: "" }, update: { at } });
    if (total > 0) log.info({ kind, rows: total }, "pruned");
  }
}
