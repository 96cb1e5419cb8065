import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import { requireRole } from "../../auth/roles.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { sql } from "../../core/db/sql.ts";
import type { Pipeline } from "../pipeline.ts";
import { holdUnfinishedTasks } from "../tasks/task-queue.ts";
import { checkDatabaseIdentity } from "./identity.ts";
import { addressOf, keepRegistered } from "./register.ts";

/**
 * For a restore that cannot be noticed, such as of a disk snapshot in place. Holds every task that may have run since
 * the backup: those unfinished in it, and from here on those for anything that happened before now. Returns how many.
 */
export function markRestored(db: Database, actor: Actor): Promise<number> {
  return audited(db, { actor, role: "engineer", action: "installation.restore" }, async (tx) => {
    await tx.$executeRaw`UPDATE hookledger.installation SET restored_at = now(), activated_at = now()`;
    return holdUnfinishedTasks(tx);
  });
}

export function awaitsActivation({ restoredAt, activatedAt }: Installation): boolean {
  return restoredAt !== null && activatedAt === null;
}

const MOVE_TO_NEW_ADDRESS = sql`address = coalesce(new_address, address), new_address = NULL, new_address_at = NULL`;

/**
 * Stripe delivers only to the deployment. So a fresh delivery activates a copy, and moves the deployment to a new
 * address once no worker is left at the old one. Returns whether it did either.
 */
export async function activateIfDelivered(db: Queryable): Promise<boolean> {
  const activated = await db.$executeRaw`
    UPDATE hookledger.installation
    SET activated_at = coalesce(activated_at, (SELECT min(received_at) FROM hookledger.deliveries WHERE received_at > restored_at)),
      ${MOVE_TO_NEW_ADDRESS}
    WHERE (SELECT max(received_at) FROM hookledger.deliveries) > CASE
      WHEN restored_at IS NOT NULL AND activated_at IS NULL THEN restored_at
      WHEN new_address_at IS NOT NULL AND NOT EXISTS (SELECT FROM hookledger.workers WHERE alive_until > now()) THEN new_address_at
    END`;
  return activated > 0;
}

/**
 * A person's word that this database, at this process's address, is the deployment's. The tasks that were held stay
 * held. Returns whether anything was waiting for it.
 */
export async function activate(pipeline: Pipeline, actor: Actor): Promise<boolean> {
  requireRole(actor, "engineer");
  await checkDatabaseIdentity(pipeline);
  const changed = await audited(
    pipeline.db,
    { actor, role: "engineer", action: "installation.activate" },
    async (tx) => {
      const moved =
        await tx.$executeRaw`UPDATE hookledger.installation SET ${MOVE_TO_NEW_ADDRESS} WHERE new_address = ${addressOf(pipeline)}`;
      return (
        moved +
        (await tx.$executeRaw`
      UPDATE hookledger.installation SET activated_at = now() WHERE restored_at IS NOT NULL AND activated_at IS NULL`)
      );
    },
  );
  await keepRegistered(pipeline);
  await pipeline.wake();
  return changed > 0;
}
