import type { Queryable } from "./db/client.ts";
import { json, storable } from "./db/json.ts";

export interface AuditEntry {
  actor: string;
  /** `subject.verb`, such as `consumer.pause`. */
  action: string;
  subject?: string;
  details?: object;
}

export async function recordAudit(tx: Queryable, { actor, action, subject, details = {} }: AuditEntry): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO hookledger.audit_log (actor, action, subject, details)
    VALUES (${actor}, ${action}, ${subject ? storable(subject) : null}, ${json(details)}::jsonb)`;
}
