import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { joinIdsOf } from "../../stripe/purchase-ids.ts";
import type { Member } from "./purchase.ts";

/** Every mirrored object that a chain of join ids leads to, except the `known` ones, which the caller has newer. */
export async function loadMembers(db: Queryable, joinIds: string[], known: readonly Member[] = []): Promise<Member[]> {
  const seenKeys = known.map(({ key }) => key);
  const seenIds = new Set<string>();
  const members: Member[] = [];
  for (let next = joinIds; next.length > 0; ) {
    for (const joinId of next) seenIds.add(joinId);
    const found = await db.$queryRaw<Member[]>`
      SELECT l.key, o.data, o.customer_id AS "customerId",
        coalesce((SELECT read_mark FROM hookledger.fences f WHERE f.key = l.key), 0)::float8 AS "readWatermark"
      FROM (
        SELECT object_key AS key FROM hookledger.links WHERE term = ANY(${next}) AND kind = 'purchase'
        EXCEPT SELECT unnest(${seenKeys}::text[])
      ) l, LATERAL (SELECT data, customer_id FROM hookledger.objects WHERE key = l.key LIMIT 1) o`;
    members.push(...found);
    seenKeys.push(...found.map(({ key }) => key));
    next = distinct(found.flatMap(({ data }) => joinIdsOf(data))).filter((joinId) => !seenIds.has(joinId));
  }
  return members;
}
