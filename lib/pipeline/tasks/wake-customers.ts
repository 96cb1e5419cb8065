import type { Core } from "../../core/core.ts";
import type { Queryable } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import { loadTriggers } from "../consumers/triggers.ts";
import { type Coverage, customerKey, isCustomerHandler } from "../customers/parts.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import { createTasks } from "./create.ts";
import { planCustomerTasks, requestWholeCustomers } from "./plan-customers.ts";

/** The cause of a task that the clock called for. */
export const GRACE_ENDED = "grace_ended";
const AT_ONCE = 1000;

export interface DueCustomer {
  id: string;
  account: string;
  coverage: Coverage;
}

/** Has customer handlers run for a reason that no read of Stripe brings. */
export async function wakeCustomers(
  tx: Queryable,
  customers: readonly DueCustomer[],
  request: SyncRequest,
  cause: string = request.cause,
): Promise<void> {
  const triggers = customers.length > 0 ? (await loadTriggers(tx)).filter(isCustomerHandler) : [];
  if (triggers.length === 0) return;
  const news = customers.map(({ id, account, coverage }) => ({
    key: customerKey(id, account),
    isWhole: coverage === "whole",
    changed: true,
    requests: [request],
    reruns: [],
  }));
  await requestWholeCustomers(tx, news);
  await createTasks(
    tx,
    news.flatMap((one) => planCustomerTasks(triggers, one)).map((task) => ({ ...task, cause })),
  );
}

/** A changed setting can also start a grace period again. A row that a commit holds is left for the next tick. */
function takeGraceEnds(tx: Queryable): Promise<DueCustomer[]> {
  return tx.$queryRaw<DueCustomer[]>`
    WITH ended AS (
      UPDATE hookledger.subscription_statuses SET in_grace = NOT in_grace WHERE subscription_id = ANY(ARRAY(
        SELECT subscription_id FROM hookledger.subscription_statuses s
        WHERE status = 'past_due'
          AND in_grace <> (SELECT has_access FROM hookledger.subscription_access WHERE subscription_id = s.subscription_id)
        LIMIT ${AT_ONCE} FOR UPDATE SKIP LOCKED))
      RETURNING customer_id
    )
    SELECT customer_id AS id, account, coverage FROM hookledger.customers WHERE customer_id IN (TABLE ended)`;
}

/** A backfill runs the handlers when it ends. These are left by one that was cancelled or failed, or by a repair. */
function takeLeftByBackfills(tx: Queryable): Promise<DueCustomer[]> {
  return tx.$queryRaw<DueCustomer[]>`
    UPDATE hookledger.customers SET awaits_handlers = false WHERE customer_id = ANY(ARRAY(
      SELECT customer_id FROM hookledger.customers
      WHERE awaits_handlers AND coverage <> 'importing'
        AND NOT EXISTS (SELECT FROM hookledger.runs WHERE state = 'running' AND kind = 'backfill' AND NOT dry_run)
      LIMIT ${AT_ONCE} FOR UPDATE SKIP LOCKED))
    RETURNING customer_id AS id, account, coverage`;
}

/** The tick's chore: runs customer handlers where no event will. */
export async function wakeDueCustomers({ db }: Core): Promise<void> {
  const sources = [
    [takeGraceEnds, GRACE_ENDED],
    [takeLeftByBackfills, "backfill"],
  ] as const;
  for (const [take, cause] of sources) {
    for (let count = 1; count > 0; ) {
      count = await transact(db, async (tx) => {
        const customers = await take(tx);
        await wakeCustomers(tx, customers, { cause: "check", background: true }, cause);
        return customers.length;
      });
    }
  }
}
