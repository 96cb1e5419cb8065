import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { anyOf, sql } from "../../core/db/sql.ts";
import { dig } from "../../stripe/object.ts";
import { customerOfEntitlements, ENTITLEMENTS, refOf } from "../../stripe/object-ref.ts";
import { scopeOf } from "../lists/scope.ts";
import type { Clue } from "./fact.ts";

export interface CausingEvent {
  id: string;
  type: string;
  /** When Stripe made it. */
  created: Date;
}

const CANDIDATES = 50;

/** An update counts only if its payload shows that it moved the status. A pruned or thin one cannot. */
function gaveStatus(type: string, payload: string | null, status: string): boolean {
  const data = payload && dig(JSON.parse(payload), "data");
  if (!dig(data, "object")) return !/\.(created|updated)$/.test(type);
  return (
    dig(data, "object.status") === status &&
    (!type.endsWith(".updated") || Boolean(dig(data, "previous_attributes.status")))
  );
}

async function follow(db: Queryable, { key, within, types, status }: Clue): Promise<CausingEvent | undefined> {
  const object = within ? await db.mirroredObject.findUnique({ where: { key } }) : null;
  const keys = object ? (await scopeOf(db, { ref: refOf(key), object })).keys : [key];
  const { id, type: objectType } = refOf(key);
  // Entitlements have no id, so their events are found by their customer.
  const about =
    objectType === ENTITLEMENTS
      ? sql`customer_id = ${customerOfEntitlements(id)}`
      : sql`object_id = ${anyOf(keys.map((one) => refOf(one).id))}`;
  // Of events made in one second, the type that is named first says most. OFFSET 0 keeps the planner to the object's index.
  const events = await db.$queryRaw<(CausingEvent & { payload: string | null })[]>`
    SELECT id, type, created, CASE WHEN ${status !== undefined} THEN payload END AS payload FROM (
      SELECT id, type, created, payload, array_position(${types}::text[], regexp_replace(type, '^v1[.]', '')) AS rank
      FROM hookledger.events WHERE ${about} OFFSET 0
    ) e WHERE rank IS NOT NULL ORDER BY created DESC, rank LIMIT ${status ? CANDIDATES : 1}`;
  const found = events.find(({ type, payload }) => !status || gaveStatus(type, payload, status));
  return found && { id: found.id, type: found.type, created: found.created };
}

/** The stored events behind an answer, oldest first. There are none for what only a read of Stripe found. */
export async function causesOf(db: Queryable, clues: Clue[] = []): Promise<CausingEvent[]> {
  const events = distinct(await Promise.all(clues.map((clue) => follow(db, clue))));
  return events.sort((a, b) => a.created.getTime() - b.created.getTime());
}
