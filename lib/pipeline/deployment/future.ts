import type { Core } from "../../core/core.ts";
import { makeFutureSyncsDue } from "../ledger/sync-queue.ts";
import { makeFutureTasksDue } from "../tasks/task-queue.ts";

/** Takes back what was stamped while the database's clock was ahead. Left alone, it would stop work until that time. */
export async function distrustFuture({ db, now }: Core): Promise<void> {
  const soon = new Date(now().getTime() + 60_000);
  const found = await db.$executeRaw`
    SELECT FROM hookledger.installation WHERE greatest(installed_at, ticked_at) > ${soon}
      OR EXISTS (SELECT FROM hookledger.checkpoints WHERE greatest(at, through) > ${soon})
      OR EXISTS (SELECT FROM hookledger.consumers WHERE started_at > ${soon})`;
  if (found === 0) return;
  // A checkpoint from the future says nothing of what has been compared, so its list is read again.
  await db.$executeRaw`
    WITH checkpoints AS (DELETE FROM hookledger.checkpoints WHERE greatest(at, through) > ${soon}),
      bookmarks AS (UPDATE hookledger.bookmarks SET at = now() WHERE at > ${soon}),
      slots AS (DELETE FROM hookledger.rate_slots WHERE next_at > ${soon}),
      runs AS (UPDATE hookledger.runs SET due_at = now() WHERE state = 'running' AND started_at > ${soon}),
      consumers AS (UPDATE hookledger.consumers SET started_at = least(started_at, now()), retry_at = NULL)
    UPDATE hookledger.installation
    SET installed_at = least(installed_at, now()), ticked_at = least(ticked_at, now()), stripe_retry_at = NULL`;
  await makeFutureSyncsDue(db);
  await makeFutureTasksDue(db);
}
