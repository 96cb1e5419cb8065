import type { Queryable } from "../../core/db/client.ts";
import { anyOf } from "../../core/db/sql.ts";
import { HookledgerError } from "../../core/errors.ts";
import { formatCount } from "../../core/text/words.ts";
import type { Belongings } from "./belongings.ts";

const NAMED = 10;

/**
 * An erasure empties metadata, by which an app finds its user. So it waits until the app has been told all that it
 * still has to act on. What an earlier erasure covers has nothing left to lose, and holds nothing up.
 */
export async function refuseIfInUse(db: Queryable, { ids, keys, eventIds }: Belongings): Promise<void> {
  // A waiting change to the customer's own record is only more of what is to be erased.
  const obstacles = await db.$queryRaw<{ sentence: string }[]>`
    SELECT sentence FROM (
      SELECT 1 AS rank, subscription_id AS id,
        format('The subscription %s gives access. Cancel it, or wait until it ends.', subscription_id) AS sentence
      FROM hookledger.subscription_access WHERE customer_id = ${anyOf(ids)} AND has_access
      UNION SELECT 2, split_part(object_key, '|', 1), format('A task of "%s" for %s is %s. %s', consumer, split_part(object_key, '|', 1), state,
        CASE WHEN state IN ('dead', 'held') THEN 'Retry or dismiss it under Failures.' ELSE 'Let it finish.' END)
      FROM hookledger.tasks WHERE object_key = ${anyOf(keys)} AND state NOT IN ('done', 'dismissed')
      UNION SELECT 3, e.object_id, format('The event %s (%s) has not been processed. %s', e.id, e.type,
        CASE WHEN s.due_at IS NULL THEN 'Retry or dismiss it under Failures.' ELSE 'Let it finish.' END)
      FROM hookledger.syncs s JOIN hookledger.events e ON e.id = s.event_id
      WHERE s.event_id = ${anyOf(eventIds)} AND e.object_type <> 'customer'
    ) obstacle WHERE NOT EXISTS (SELECT FROM hookledger.erased_ids WHERE id = obstacle.id)
    ORDER BY rank, sentence`;
  if (obstacles.length === 0) return;
  const lines = obstacles.slice(0, NAMED).map(({ sentence }) => sentence);
  if (obstacles.length > NAMED) lines.push(`There are ${formatCount(obstacles.length - NAMED)} more.`);
  const message = "Nothing was erased, because your handlers and destinations still need this data:";
  throw new HookledgerError("in_use", [message, ...lines].join("\n  "), { permanent: true });
}
