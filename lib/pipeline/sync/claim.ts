import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { sql } from "../../core/db/sql.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import { eventFacts } from "../ledger/sync-request.ts";
import type { DueObject } from "../mirror/refresh.ts";

export interface Claim {
  background: boolean;
  /** How many syncs to answer at the most. */
  limit: number;
  leaseSeconds: number;
}

/**
 * Until when the lease on the object of the sync `s` keeps it waiting. A live sync does not wait for a background
 * batch, which can take seconds: it takes the object over, and the fence turns the batch's read of it away.
 */
export const BLOCKED_UNTIL = sql`(
  SELECT leased_until FROM hookledger.fences WHERE key = s.object_key AND background <= s.background)`;

/** Leases the objects that have been due longest, and returns each with all its requests, due or not. */
export async function claimDueObjects(db: Queryable, { background, limit, leaseSeconds }: Claim): Promise<DueObject[]> {
  const leases = await db.$queryRaw<{ key: string; lease: number }[]>`
    INSERT INTO hookledger.fences AS f (key, fence, background, leased_until)
    SELECT object_key, (SELECT nextval('hookledger.syncs_id_seq')), ${background},
      now() + ${leaseSeconds}::float8 * interval '1 second'
    FROM (
      SELECT object_key FROM hookledger.syncs s
      WHERE background = ${background} AND due_at <= now() AND coalesce(${BLOCKED_UNTIL} <= now(), true)
      ORDER BY due_at LIMIT ${limit}
    ) due
    GROUP BY object_key ORDER BY object_key
    ON CONFLICT (key) DO UPDATE
    SET fence = nextval('hookledger.syncs_id_seq'), background = excluded.background, leased_until = excluded.leased_until
    WHERE f.leased_until IS NULL OR f.leased_until <= now() OR f.background > excluded.background
    RETURNING key, fence::float8 AS lease`;
  if (leases.length === 0) return [];

  // LATERAL with LIMIT keeps the planner to one index look-up for each event.
  // Read after the lease and before Stripe: whatever is committed by now is answered by this read, and nothing else is.
  const requests = await db.$queryRaw<(SyncRequest & { key: string })[]>`
    SELECT s.id::float8, s.object_key AS key, cause, background, run_id AS "runId", orders AS options, attempts, s.created::float8,
      coalesce(listed_at, CASE WHEN e.type LIKE '%.created' THEN floor(extract(epoch FROM e.created)) END)::float8 AS "listedAt",
      CASE WHEN e.id IS NOT NULL THEN ${eventFacts(sql`CASE WHEN cause = 'webhook' THEN requested_at END`)} END AS event
    FROM (
      SELECT * FROM hookledger.syncs WHERE object_key = ANY(${leases.map((row) => row.key)})
      ORDER BY background <> ${background}, due_at NULLS LAST, id LIMIT ${2 * limit}
    ) s
    LEFT JOIN LATERAL (SELECT * FROM hookledger.events WHERE id = s.event_id LIMIT 1) e ON true
    ORDER BY s.id`;
  const byKey = groupBy(requests, (request) => request.key);
  const firstId = (object: DueObject): number => object.requests[0]?.id ?? 0;
  return leases
    .map(({ key, lease }): DueObject => ({ key, ref: refOf(key), lease, requests: byKey.get(key) ?? [] }))
    .sort((a, b) => firstId(a) - firstId(b));
}
