import { type Actor, type Role, requireRole } from "./roles.ts";
import type { Database, Queryable } from "../core/db/client.ts";
import { json, storable } from "../core/db/json.ts";
import { transact } from "../core/db/transact.ts";

export interface Operation {
  actor: Actor;
  role: Role;
  /** `subject.verb`, such as `consumer.pause`. */
  action: string;
  subject?: string;
  details?: object;
}

/** Every change that a person makes: checks the role, then commits the change and its audit entry together. */
export function audited<T>(db: Database, operation: Operation, change: (tx: Queryable) => Promise<T>): Promise<T> {
  const { actor, role, action, subject, details = {} } = operation;
  return transact(db, async (tx) => {
    requireRole(actor, role);
    const result = await change(tx);
    await tx.$executeRaw`
      INSERT INTO hookledger.audit_log (actor, action, subject, details)
      VALUES (${actor.name}, ${action}, ${subject ? storable(subject) : null}, ${json(details)}::jsonb)`;
    return result;
  });
}
