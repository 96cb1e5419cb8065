import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import type { Runtime } from "../../instance/instance.ts";

/**
 * A restored backup has forgotten what was done after it was taken. This holds every task that may have run since:
 * those unfinished in the backup, and from here on those for anything that happened before now.
 * Object handlers and corrections write absolute state, so they run. Returns how many tasks it held.
 */
export function markRestored(runtime: Runtime, actor: Actor): Promise<number> {
  return audited(runtime.db, { actor, role: "engineer", action: "installation.restore" }, async (tx) => {
    await tx.$executeRaw`UPDATE hookledger.installation SET restored_at = now()`;
    return tx.$executeRaw`
      UPDATE hookledger.tasks SET state = 'held', lease = NULL, leased_until = NULL
      WHERE state IN ('pending', 'running', 'retrying') AND kind IN ('event', 'fulfillment', 'forward')`;
  });
}
