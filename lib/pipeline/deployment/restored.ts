import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { holdUnfinishedTasks } from "../tasks/task-queue.ts";

/**
 * A restored backup has forgotten what was done after it was taken. This holds every task that may have run since:
 * those unfinished in the backup, and from here on those for anything that happened before now.
 * Object handlers and corrections write absolute state, so they run. Returns how many tasks it held.
 */
export function markRestored(db: Database, actor: Actor): Promise<number> {
  return audited(db, { actor, role: "engineer", action: "installation.restore" }, async (tx) => {
    await tx.$executeRaw`UPDATE hookledger.installation SET restored_at = now()`;
    return holdUnfinishedTasks(tx);
  });
}
