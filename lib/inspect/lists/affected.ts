import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";

/** A customer, or a guest, who has no id. */
export interface Who {
  customerId: string | null;
  name: string | null;
  email: string | null;
}

/** Whose these objects are, by key. For one that was never read, its events say. */
export async function whoseAre(db: Queryable, keys: string[]): Promise<Map<string, Who>> {
  const rows = await db.$queryRaw<(Who & { key: string })[]>`
    SELECT wanted AS key, owner.id AS "customerId",
      coalesce(c.data ->> 'name', o.data #>> '{customer_details,name}', o.data #>> '{billing_details,name}', o.data ->> 'customer_name') AS name,
      coalesce(c.data ->> 'email', o.data #>> '{customer_details,email}', o.data #>> '{billing_details,email}',
        o.data ->> 'customer_email', o.data ->> 'receipt_email') AS email
    FROM unnest(${distinct(keys)}::text[]) wanted
    LEFT JOIN LATERAL (SELECT id, type, customer_id, data FROM hookledger.objects WHERE key = wanted LIMIT 1) o ON true,
    LATERAL (SELECT coalesce(CASE WHEN o.type = 'customer' THEN o.id END, o.customer_id, (
      SELECT customer_id FROM hookledger.events WHERE object_id = split_part(wanted, '|', 1) AND o.id IS NULL LIMIT 1
    )) AS id) owner
    LEFT JOIN LATERAL (SELECT data FROM hookledger.objects WHERE id = owner.id AND type = 'customer' LIMIT 1) c ON true`;
  return new Map(rows.flatMap(({ key, ...who }) => (who.customerId || who.name || who.email ? [[key, who]] : [])));
}
