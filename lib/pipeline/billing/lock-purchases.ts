import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { loadMembers } from "./load-members.ts";
import { type Member, type Purchase, purchasesOf, tiesOf } from "./purchase.ts";

/** Tells our advisory locks from those of a team that shares the database. */
const LOCK_CLASS = 0x686b6c64;
/** Postgres has room for a few thousand locks in all, so ties share them by hash. */
const STRIPES = 512;

/**
 * Locks the purchases that `written` belong to, and returns them whole, as of the moment that the locks were held.
 *
 * A fence covers one object, and a purchase spans several. Every commit of any of them locks all the purchase's ties,
 * so of a session and its refund, one commit always sees the other. Which ties those are is known only after loading:
 * when more turn up, the locks are given back and taken again, so that they are always taken in one order.
 */
export async function lockPurchases(tx: Queryable, written: readonly Member[]): Promise<Purchase[]> {
  let ties = distinct(written.flatMap(({ data }) => tiesOf(data)));
  if (ties.length === 0) return [];
  await tx.$executeRaw`SAVEPOINT purchases`;
  for (;;) {
    await tx.$executeRaw`
      SELECT pg_advisory_xact_lock(${LOCK_CLASS}::int, stripe)
      FROM (SELECT DISTINCT hashtext(tie) & ${STRIPES - 1}::int AS stripe FROM unnest(${ties}::text[]) tie ORDER BY 1) s`;
    const purchases = purchasesOf([...written, ...(await loadMembers(tx, ties, written))]);
    const all = distinct([...ties, ...purchases.flatMap((purchase) => purchase.ties)]);
    if (all.length === ties.length) return purchases;
    ties = all;
    await tx.$executeRaw`ROLLBACK TO SAVEPOINT purchases`;
  }
}
