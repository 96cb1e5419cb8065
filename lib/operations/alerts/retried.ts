import type { Queryable } from "../../core/db/client.ts";

/**
 * Work that a person has retried and that has yet to get through, by handler or destination. Reads have the empty name.
 * A retry wipes its count of attempts, which says nothing of whether the cause is gone.
 */
export async function countRetried(db: Queryable): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ name: string; count: number }[]>`
    SELECT '' AS name, count(*)::int FROM hookledger.syncs s WHERE due_at IS NOT NULL AND failed_at IS NOT NULL
      AND (error_code IS NULL OR attempts < (SELECT count(*) FROM hookledger.attempts WHERE event_id = s.event_id))
    HAVING count(*) > 0
    UNION ALL
    SELECT consumer, count(*)::int FROM hookledger.tasks t
    WHERE (state IN ('pending', 'retrying') OR state = 'running') AND last_attempt_at IS NOT NULL AND (
      SELECT outcome FROM hookledger.attempts WHERE task_id = t.id
      ORDER BY id DESC OFFSET greatest(0, t.attempts - (t.state = 'running')::int) LIMIT 1
    ) <> 'succeeded'
    GROUP BY consumer`;
  return new Map(rows.map(({ name, count }) => [name, count]));
}
