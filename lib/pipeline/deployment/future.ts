import type { Queryable } from "../../core/db/client.ts";
import { sql } from "../../core/db/sql.ts";
import { makeFutureSyncsDue } from "../ledger/sync-queue.ts";
import { makeFutureTasksDue } from "../tasks/task-queue.ts";

const SOON = sql`now() + interval '1 minute'`;

/** Takes back what was stamped while the database's clock was ahead. Left alone, it would stop work until that time. */
export async function distrustFuture(db: Queryable): Promise<void> {
  const found = await db.$executeRaw`
    SELECT FROM hookledger.installation WHERE greatest(installed_at, ticked_at) > ${SOON}
      OR EXISTS (SELECT FROM hookledger.checkpoints WHERE greatest(at, through) > ${SOON})
      OR EXISTS (SELECT FROM hookledger.consumers WHERE started_at > ${SOON})`;
  if (found === 0) return;
  // A checkpoint from the future says nothing of what has been compared, so its list is read again.
  await db.$executeRaw`
    WITH checkpoints AS (DELETE FROM hookledger.checkpoints WHERE greatest(at, through) > ${SOON}),
      bookmarks AS (UPDATE hookledger.bookmarks SET at = now() WHERE at > ${SOON}),
      slots AS (DELETE FROM hookledger.rate_slots WHERE next_at > ${SOON}),
      runs AS (UPDATE hookledger.runs SET due_at = now() WHERE state = 'running' AND started_at > ${SOON}),
      consumers AS (UPDATE hookledger.consumers SET started_at = least(started_at, now()), retry_at = NULL)
    UPDATE hookledger.installation
    SET installed_at = least(installed_at, now()), ticked_at = least(ticked_at, now()), stripe_retry_at = NULL`;
  await makeFutureSyncsDue(db);
  await makeFutureTasksDue(db);
}
