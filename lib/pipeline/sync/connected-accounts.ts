import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { plainType } from "../../stripe/event-types.ts";
import type { EventFacts } from "../ledger/sync-request.ts";
import { type DueObject, eventsOf } from "../mirror/refresh.ts";

function newest(events: EventFacts[]): Date | null {
  return events.length > 0 ? new Date(events.reduce((time, event) => Math.max(time, event.createdAt), 0)) : null;
}

function isDeauthorization(event: EventFacts): boolean {
  return plainType(event.type) === "account.application.deauthorized";
}

/**
 * Notes the connected accounts that these objects name, and returns those that have disconnected.
 * An account counts as connected again once it has an event from after it left, in whatever order the two arrive.
 */
export async function noteConnectedAccounts(db: Queryable, objects: readonly DueObject[]): Promise<Set<string>> {
  const events = groupBy(objects.flatMap(eventsOf), (event) => event.account);
  const ids = distinct([...events.keys(), ...objects.map((object) => object.ref.account)]).filter(Boolean);
  if (ids.length === 0) return new Set();
  const rows = ids.map((id) => {
    const all = events.get(id) ?? [];
    return {
      id,
      left: newest(all.filter(isDeauthorization)),
      seen: newest(all.filter((event) => !isDeauthorization(event))),
    };
  });
  const accounts = await db.$queryRaw<{ id: string; disconnected: boolean }[]>`
    INSERT INTO hookledger.connected_accounts AS a (id, disconnected_at, active_at)
    SELECT id, CASE WHEN coalesce(seen <= "left", true) THEN "left" END, seen
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS (id text, "left" timestamptz, seen timestamptz) ORDER BY id
    ON CONFLICT (id) DO UPDATE SET active_at = greatest(a.active_at, excluded.active_at),
      disconnected_at = CASE
        WHEN greatest(a.active_at, excluded.active_at) > greatest(a.disconnected_at, excluded.disconnected_at) THEN NULL
        ELSE greatest(a.disconnected_at, excluded.disconnected_at) END
    RETURNING id, disconnected_at IS NOT NULL AS disconnected`;
  return new Set(accounts.filter((account) => account.disconnected).map((account) => account.id));
}

/** Stripe refused a read on the account's behalf. Reads stop, and its data stays. */
export async function noteDisconnection(db: Queryable, id: string): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.connected_accounts SET disconnected_at = greatest(date_trunc('second', now()), active_at)
    WHERE id = ${id}`;
}
