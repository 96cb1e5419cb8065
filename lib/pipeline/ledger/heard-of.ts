import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { keyOf, type ObjectRef } from "../../stripe/object-ref.ts";

/** The keys of those objects about which the ledger has an event. */
export async function objectsWithEvents(db: Queryable, refs: readonly ObjectRef[]): Promise<Set<string>> {
  if (refs.length === 0) return new Set();
  // Events are indexed by their object's id, and not by its key.
  const rows = await db.$queryRaw<{ key: string }[]>`
    SELECT key FROM jsonb_to_recordset(${json(refs.map((ref) => ({ id: ref.id, key: keyOf(ref) })))}::jsonb) AS o (id text, key text)
    WHERE (SELECT true FROM hookledger.events WHERE object_id = o.id AND object_key = o.key LIMIT 1)`;
  return new Set(rows.map(({ key }) => key));
}

/** Those of the keys for which a new event is waiting to be processed. */
export async function objectsWithEventsDue(db: Queryable, keys: readonly string[]): Promise<Set<string>> {
  if (keys.length === 0) return new Set();
  const rows = await db.$queryRaw<{ key: string }[]>`
    SELECT object_key AS key FROM hookledger.syncs
    WHERE object_key = ANY(${keys}::text[]) AND cause IN ('webhook', 'reconcile') AND due_at IS NOT NULL`;
  return new Set(rows.map(({ key }) => key));
}
