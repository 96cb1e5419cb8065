import { isDeepStrictEqual } from "node:util";
import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { customerOf, textAt } from "../../stripe/object.ts";
import { keyOf, refOf } from "../../stripe/object-ref.ts";
import { isTerminal, listedAt } from "../../stripe/object-types.ts";
import { requestUnseen } from "../ledger/sync-queue.ts";
import type { Cause } from "../ledger/sync-request.ts";
import { leadOf } from "../ledger/sync-request.ts";
import type { Difference } from "./differences.ts";
import { differencesBetween } from "./differences.ts";
import { linksNotIn, linksOf, parentsOf } from "./links.ts";
import { eventsOf, type Found, type Refresh } from "./refresh.ts";

/** Without these, access is unknown and support cannot tell whose object it is. */
const NEEDED_PARENTS = ["subscription", "charge"];

/** One row of an object's history. */
export interface Change {
  key: string;
  kind: "created" | "updated" | "deleted";
  differences: Difference[];
  cause: Cause;
  runId?: string | null;
  eventIds: string[];
  leftTerminal: boolean;
}

function changeOf(refresh: Refresh, before: Found | undefined, after: Found): Change | null {
  const differences = before ? differencesBetween(before.data, after.data) : [];
  if (before && before.deleted === after.deleted && differences.length === 0) return null;
  const { cause, runId } = leadOf(refresh.requests);
  return {
    key: refresh.key,
    kind: after.deleted ? "deleted" : before ? "updated" : "created",
    differences,
    cause,
    runId,
    eventIds: distinct(eventsOf(refresh).map(({ id }) => id)),
    leftTerminal: before !== undefined && isTerminal(before.data) && before.data.status !== after.data.status,
  };
}

function neededParents({ ref, requests }: Refresh, { data, deleted }: Found): string[] {
  // A backfill comes to the parents by itself, a hundred to a read.
  if (deleted || requests.every(({ cause }) => cause === "backfill")) return [];
  const customer = customerOf(data);
  const parents = parentsOf(data).filter(({ type }) => NEEDED_PARENTS.includes(type));
  if (customer) parents.push({ type: "customer", id: customer });
  return parents.map((parent) => keyOf({ ...parent, account: ref.account }));
}

/** Writes accepted reads, with their links. Only news becomes history, and is returned. */
export async function writeMirror(
  tx: Queryable,
  refreshes: readonly Refresh[],
  mirror: Map<string, Found>,
): Promise<Change[]> {
  const changes: Change[] = [];
  const [objects, added, removed]: [object[], object[], object[]] = [[], [], []];
  const parents: string[] = [];
  for (const refresh of refreshes) {
    const { key, found } = refresh;
    if (!found) continue;
    const before = mirror.get(key);
    const change = changeOf(refresh, before, found);
    if (!change && isDeepStrictEqual(before?.data, found.data)) continue;
    if (change) {
      changes.push(change);
      parents.push(...neededParents(refresh, found));
    }
    const { data } = found;
    const [had, has] = [before ? linksOf(before.data) : [], linksOf(data)];
    added.push(...linksNotIn(has, had, key));
    removed.push(...linksNotIn(had, has, key));
    const columns = { status: textAt(data, "status"), customerId: customerOf(data), listedAt: listedAt(data) };
    objects.push({ key, ...refOf(key), ...found, ...columns, changed: change !== null });
  }
  if (objects.length === 0) return changes;

  await tx.$executeRaw`
    WITH written AS (
      INSERT INTO hookledger.objects AS o (key, id, type, account, data, deleted, status, customer_id, listed_at, changed_at)
      SELECT key, id, type, account, data, deleted, status, "customerId", "listedAt",
        CASE WHEN changed THEN now() ELSE '-infinity' END
      FROM jsonb_to_recordset(${json(objects)}::jsonb) AS (key text, id text, type text, account text, data jsonb,
        deleted boolean, status text, "customerId" text, "listedAt" bigint, changed boolean)
      ON CONFLICT (key) DO UPDATE SET data = excluded.data, deleted = excluded.deleted, status = excluded.status,
        customer_id = coalesce(excluded.customer_id, o.customer_id), listed_at = excluded.listed_at,
        changed_at = greatest(o.changed_at, excluded.changed_at)
    ), history AS (
      INSERT INTO hookledger.changes (object_key, kind, differences, cause, event_ids, run_id, left_terminal)
      SELECT * FROM jsonb_to_recordset(${json(changes)}::jsonb) AS (key text, kind text, differences jsonb, cause text,
        "eventIds" text[], "runId" text, "leftTerminal" boolean)
    ), unlinked AS (
      DELETE FROM hookledger.links l USING jsonb_to_recordset(${json(removed)}::jsonb) AS r (term text, kind text, key text)
      WHERE (l.term, l.kind, l.object_key) = (r.term, r.kind, r.key)
    )
    INSERT INTO hookledger.links (term, kind, object_key)
    SELECT * FROM jsonb_to_recordset(${json(added)}::jsonb) AS (term text, kind text, key text)
    ON CONFLICT DO NOTHING`;
  await requestUnseen(tx, distinct(parents));
  return changes;
}
