import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { type Member, tiesOf } from "./purchase.ts";

/** Every mirrored object that a chain of ties leads to, except the `known` ones, which the caller has newer. */
export async function loadMembers(db: Queryable, ties: string[], known: readonly Member[] = []): Promise<Member[]> {
  const seenKeys = known.map(({ key }) => key);
  const seenTies = new Set<string>();
  const members: Member[] = [];
  for (let next = ties; next.length > 0; ) {
    for (const tie of next) seenTies.add(tie);
    const found = await db.$queryRaw<Member[]>`
      SELECT l.key, o.data, o.customer_id AS "customerId",
        coalesce((SELECT read_mark FROM hookledger.fences f WHERE f.key = l.key), 0)::float8 AS "readMark"
      FROM (
        SELECT object_key AS key FROM hookledger.links WHERE term = ANY(${next}) AND kind = 'purchase'
        EXCEPT SELECT unnest(${seenKeys}::text[])
      ) l, LATERAL (SELECT data, customer_id FROM hookledger.objects WHERE key = l.key LIMIT 1) o`;
    members.push(...found);
    seenKeys.push(...found.map(({ key }) => key));
    next = distinct(found.flatMap(({ data }) => tiesOf(data))).filter((tie) => !seenTies.has(tie));
  }
  return members;
}
