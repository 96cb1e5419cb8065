// A balance transaction has no events and does not name its payout. Only a list filtered by the payout joins the two.

import type { Queryable } from "../../core/db/client.ts";
import { keyOf, type ObjectRef } from "../../stripe/object-ref.ts";
import { listPage } from "../../stripe/read-objects.ts";
import type { Reader } from "../../stripe/reader.ts";
import { requestSyncs } from "../ledger/sync-queue.ts";
import { leadOf } from "../ledger/sync-request.ts";
import { type DueObject, type Refresh, refreshOf } from "../mirror/refresh.ts";

/** The type of a sync for one page of that list. Its id is the payout's, and after a slash the page's cursor. */
export const PAYOUT_PAGE = "payout_transactions";

function pageOf({ id, account }: Omit<ObjectRef, "type">, after?: string): string {
  return keyOf({ id: after ? `${id}/${after}` : id, type: PAYOUT_PAGE, account });
}

/** Within a commit: makes the first page due for each payout that Stripe has reconciled, unless it has been read. */
export async function requestPayoutTransactions(tx: Queryable, refreshes: readonly Refresh[]): Promise<void> {
  const payouts = refreshes.filter(
    ({ ref, found }) =>
      ref.type === "payout" && found?.data.automatic && found.data.reconciliation_status === "completed",
  );
  if (payouts.length === 0) return;
  const unread = await tx.$queryRaw<{ key: string }[]>`
    SELECT key FROM unnest(${payouts.map(({ ref }) => ref.id)}::text[], ${payouts.map(({ ref }) => pageOf(ref))}::text[]) p (id, key)
    WHERE NOT EXISTS (SELECT FROM hookledger.payout_transactions WHERE payout_id = p.id)
      AND NOT EXISTS (SELECT FROM hookledger.syncs WHERE object_key = p.key)`;
  await requestSyncs(
    tx,
    payouts
      .map(({ ref, requests }) => ({
        key: pageOf(ref),
        cause: "related" as const,
        background: true,
        runId: leadOf(requests).runId,
      }))
      .filter(({ key }) => unread.some((row) => row.key === key)),
  );
}

/**
 * Reads one page, notes whose transactions they are, and returns them for the commit. The next page is a sync of its
 * own, so that a payout of any size takes its turn with other work.
 */
export async function readPayoutPage(db: Queryable, reader: Reader, { ref, requests }: DueObject): Promise<Refresh[]> {
  const { account } = ref;
  const [payoutId = "", after] = ref.id.split("/");
  const request = { cause: "related", background: true, runId: leadOf(requests).runId } as const;
  const page = await listPage(reader, "balance_transaction", account, { payout: payoutId, starting_after: after });
  await db.$executeRaw`
    INSERT INTO hookledger.payout_transactions (balance_transaction_id, payout_id)
    SELECT unnest(${page.data.map(({ id }) => id)}::text[]), ${payoutId}
    ON CONFLICT (balance_transaction_id) DO UPDATE SET payout_id = excluded.payout_id`;
  const last = page.has_more ? page.data.at(-1) : undefined;
  if (last) await requestSyncs(db, [{ ...request, key: pageOf({ id: payoutId, account }, last.id) }]);
  return page.data.map((data) => refreshOf(data, account, request));
}
