import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { anyOf } from "../../core/db/sql.ts";
import { refOf } from "../../stripe/object-ref.ts";
import { PART_FIELDS } from "./owners.ts";

export interface Belongings {
  /** Also of the parts that their objects name, and that are not stored. */
  ids: string[];
  keys: string[];
  eventIds: string[];
}

interface Neighbour {
  key: string;
  customerId: string | null;
  parts: string[] | null;
}

/** The objects with these ids, those of customers with these ids, and those that hang from any of them. */
function neighboursOf(db: Queryable, ids: string[]): Promise<Neighbour[]> {
  return db.$queryRaw<Neighbour[]>`
    SELECT key, o.customer_id AS "customerId", o.parts FROM (
      SELECT key FROM hookledger.objects WHERE id = ${anyOf(ids)}
      UNION SELECT key FROM hookledger.objects WHERE customer_id = ${anyOf(ids)}
      UNION SELECT object_key FROM hookledger.events WHERE customer_id = ${anyOf(ids)}
      UNION SELECT object_key FROM hookledger.events WHERE object_id = ${anyOf(ids)}
      UNION SELECT object_key FROM hookledger.links WHERE term = ${anyOf(ids)} AND kind IN ('parent', 'purchase')
      UNION SELECT key FROM hookledger.objects
        WHERE ${ids.some((id) => id.startsWith("pm_"))} AND type = 'mandate' AND data ->> 'payment_method' = ${anyOf(ids)}
    ) found LEFT JOIN LATERAL (
      SELECT customer_id, ARRAY(SELECT coalesce(data -> field ->> 'id', data ->> field) FROM unnest(${PART_FIELDS}::text[]) field) AS parts
      FROM hookledger.objects WHERE key = found.key OFFSET 0
    ) o ON true`;
}

/**
 * All that goes with these customers and guest purchases: their objects, what hangs from those (a refund from its
 * charge), what those name (a charge's payment method), and the events of all. It never crosses to another customer.
 */
export async function belongingsOf(db: Queryable, roots: string[]): Promise<Belongings> {
  const [asked, keys, others] = [new Set(roots), new Set<string>(), new Set<string>()];
  for (let next = roots; next.length > 0; ) {
    const named: string[] = [];
    for (const { key, customerId, parts } of await neighboursOf(db, next)) {
      const { id } = refOf(key);
      if (customerId && !asked.has(customerId)) {
        others.add(id);
        continue;
      }
      keys.add(key);
      named.push(id, ...distinct(parts ?? []));
    }
    next = distinct(named).filter((id) => !asked.has(id));
    for (const id of next) asked.add(id);
  }
  const ids = [...asked].filter((id) => !others.has(id));
  const events = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM hookledger.events WHERE customer_id = ${anyOf(ids)}
    UNION SELECT id FROM hookledger.events WHERE object_id = ${anyOf(ids)}
    ORDER BY 1`;
  return { ids, keys: [...keys].sort(), eventIds: events.map(({ id }) => id) };
}
