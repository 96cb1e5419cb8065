import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { joinIdsOf } from "../../stripe/purchase-ids.ts";
import { loadMembers } from "./load-members.ts";
import { type Member, type Purchase, purchasesOf } from "./purchase.ts";

/** Tells our advisory locks from those of a team that shares the database. */
const LOCK_CLASS = 0x686b6c64;
/** Postgres has room for a few thousand locks in all, so join ids share them by hash. */
const STRIPES = 512;

/**
 * Locks the purchases that `written` belong to, and returns them whole, as of the moment that the locks were held.
 *
 * A fence covers one object, and a purchase spans several. Every commit of any of them locks all the purchase's join ids,
 * so of a session and its refund, one commit always sees the other. Which join ids those are is known only after loading:
 * when more turn up, the locks are given back and taken again, so that they are always taken in one order.
 */
export async function lockPurchases(tx: Queryable, written: readonly Member[]): Promise<Purchase[]> {
  let joinIds = distinct(written.flatMap(({ data }) => joinIdsOf(data)));
  if (joinIds.length === 0) return [];
  await tx.$executeRaw`SAVEPOINT purchases`;
  for (;;) {
    await tx.$executeRaw`
      SELECT pg_advisory_xact_lock(${LOCK_CLASS}::int, stripe)
      FROM (SELECT DISTINCT hashtext(id) & ${STRIPES - 1}::int AS stripe FROM unnest(${joinIds}::text[]) id ORDER BY 1) s`;
    const purchases = purchasesOf([...written, ...(await loadMembers(tx, joinIds, written))]);
    const all = distinct([...joinIds, ...purchases.flatMap((purchase) => purchase.joinIds)]);
    if (all.length === joinIds.length) return purchases;
    joinIds = all;
    await tx.$executeRaw`ROLLBACK TO SAVEPOINT purchases`;
  }
}
