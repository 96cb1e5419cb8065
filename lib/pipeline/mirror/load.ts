import type { Queryable } from "../../core/db/client.ts";
import type { StripeObject } from "../../stripe/object.ts";

export interface Mirrored {
  data: StripeObject;
  deleted: boolean;
  /** It belongs to someone whose personal data was erased. */
  erased: boolean;
}

/** By key. What the mirror lacks is left out. */
export async function loadAllMirrored(db: Queryable, keys: string[]): Promise<Map<string, Mirrored>> {
  if (keys.length === 0) return new Map();
  const rows = await db.$queryRaw<(Mirrored & { key: string })[]>`
    SELECT key, data, deleted, EXISTS (SELECT FROM hookledger.erased_ids WHERE id = ANY(ARRAY[o.id, o.customer_id])) AS erased
    FROM hookledger.objects o WHERE key = ANY(${keys}::text[])`;
  return new Map(rows.map(({ key, ...mirrored }) => [key, mirrored]));
}

export async function loadMirrored(db: Queryable, key: string): Promise<Mirrored | undefined> {
  return (await loadAllMirrored(db, [key])).get(key);
}
