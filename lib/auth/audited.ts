import type { AuditEntry } from "../core/audit.ts";
import { recordAudit } from "../core/audit.ts";
import type { Database, Queryable } from "../core/db/client.ts";
import { transact } from "../core/db/transact.ts";
import { type Actor, type Role, requireRole } from "./roles.ts";

export interface Operation extends Omit<AuditEntry, "actor"> {
  actor: Actor;
  role: Role;
}

/** Every change that a person makes: checks the role, then commits the change and its audit entry together. */
export function audited<T>(db: Database, operation: Operation, change: (tx: Queryable) => Promise<T>): Promise<T> {
  const { actor, role, ...entry } = operation;
  return transact(db, async (tx) => {
    requireRole(actor, role);
    const result = await change(tx);
    await recordAudit(tx, { ...entry, actor: actor.name });
    return result;
  });
}
