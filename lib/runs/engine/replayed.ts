import type { Queryable } from "../../core/db/client.ts";
import type { Run } from "../records/run.ts";

/** A dry run's list of what its replay is to cover. */
export const SELECTED = "selected";

/** How many of the items that a replay has queued went through: their object was read, and none of their tasks is left. */
export async function countReplayed(db: Queryable, { id, previewId, counts }: Run): Promise<number> {
  const { queued = 0 } = counts;
  const left = await db.$executeRaw`
    WITH unfinished (id) AS (
      SELECT coalesce(event_id, object_key) FROM hookledger.syncs WHERE run_id = ${id}
      UNION
      SELECT coalesce(e.event_id, object_key) FROM hookledger.tasks t LEFT JOIN hookledger.task_events e ON task_id = t.id
      WHERE run_id = ${id} AND state IN ('pending', 'running', 'retrying', 'held', 'dead')
    )
    SELECT FROM (
      SELECT data FROM hookledger.run_items WHERE run_id = ${previewId} AND list = ${SELECTED} ORDER BY key LIMIT ${queued}
    ) items
    WHERE EXISTS (TABLE unfinished) AND coalesce(data ->> 'eventId', data ->> 'objectKey') IN (TABLE unfinished)`;
  return queued - left;
}
