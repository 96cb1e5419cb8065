import type { Database } from "../../../core/db/client.ts";
import { transact } from "../../../core/db/transact.ts";

/**
 * The story plays days in seconds. This moves what was recorded since `start` back to when the simulator says that it
 * happened, so that charts and timelines read as they would have. Durations stay as they were measured.
 */
export function backdate(db: Database, start: Date, otherwiseTo: Date): Promise<void> {
  return transact(db, async (tx) => {
    await tx.$executeRaw`
      WITH arrived AS (
        SELECT id, object_key, ${start}::timestamptz - created AS by FROM hookledger.events WHERE received_at >= ${start}
      ), shifts AS (
        SELECT o.key, coalesce(
          (SELECT min(by) FROM arrived WHERE object_key = o.key), ${start}::timestamptz - ${otherwiseTo}::timestamptz) AS by
        FROM hookledger.objects o
      ), events AS (
        UPDATE hookledger.events e SET received_at = received_at - by, processed_at = processed_at - by
        FROM arrived a WHERE a.id = e.id
      ), deliveries AS (
        UPDATE hookledger.deliveries SET received_at = received_at - by FROM arrived a WHERE a.id = event_id
      ), objects AS (
        UPDATE hookledger.objects o SET changed_at = changed_at - by FROM shifts s WHERE s.key = o.key AND changed_at >= ${start}
      ), changes AS (
        UPDATE hookledger.changes SET at = at - by FROM shifts WHERE key = object_key AND at >= ${start}
      ), tasks AS (
        UPDATE hookledger.tasks
        SET created_at = created_at - by, first_attempt_at = first_attempt_at - by, last_attempt_at = last_attempt_at - by
        FROM shifts WHERE key = object_key AND created_at >= ${start} RETURNING id, by
      ), attempts AS (
        UPDATE hookledger.attempts SET started_at = started_at - by FROM tasks t WHERE t.id = task_id
      )
      UPDATE hookledger.effects SET started_at = started_at - by, finished_at = finished_at - by
      FROM tasks t WHERE t.id = task_id`;
    await tx.$executeRaw`UPDATE hookledger.fulfillments SET changed_at = paid_at WHERE changed_at >= ${start} AND paid_at IS NOT NULL`;
  });
}

/** Moves the counts behind the overview's charts to the minutes in which their deliveries and events now stand. */
export function recount(db: Database): Promise<void> {
  return transact(db, async (tx) => {
    await tx.$executeRaw`
      WITH counted AS (
        DELETE FROM hookledger.endpoint_counts WHERE status = 200 RETURNING *
      ), answers AS (
        SELECT outcome, secret, within_ms, row_number() OVER (PARTITION BY outcome ORDER BY md5(n || '.' || within_ms)) AS position
        FROM counted, generate_series(1, count) n
      ), delivered AS (
        SELECT date_trunc('minute', received_at) AS minute, CASE WHEN duplicate THEN 'duplicate' ELSE 'accepted' END AS outcome,
          row_number() OVER (PARTITION BY duplicate ORDER BY id) AS position
        FROM hookledger.deliveries
      )
      INSERT INTO hookledger.endpoint_counts (minute, status, outcome, secret, within_ms, count)
      SELECT minute, 200, outcome, secret, within_ms, count(*) FROM answers JOIN delivered USING (outcome, position)
      GROUP BY minute, outcome, secret, within_ms`;
    await tx.processedCount.deleteMany();
    await tx.bookmark.deleteMany({ where: { name: "processed" } });
  });
}
