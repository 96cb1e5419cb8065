import { type Sql, sql } from "../../core/db/sql.ts";
import { transact } from "../../core/db/transact.ts";
import { CUSTOMER_PARTS } from "../../pipeline/customers/parts.ts";
import { type DueCustomer, wakeCustomers } from "../../pipeline/tasks/wake-customers.ts";
import { ENTITLEMENTS } from "../../stripe/object-ref.ts";
import type { Batch, Outcome, Step } from "../engine/batch.ts";
import { covers, usesEntitlements } from "./unlisted.ts";

interface Cursor {
  after: string;
  readEverything: boolean;
}

const AT_ONCE = 1000;

/** Whether the mirror now holds all that a customer handler is given. */
async function hasReadEverything(batch: Batch): Promise<boolean> {
  if (!covers(batch, "customer") || !covers(batch, "subscription")) return false;
  return covers(batch, ENTITLEMENTS) || !(await usesEntitlements(batch));
}

/**
 * Whether the customer `c` is older than the run, and no subscription of theirs has changed status since it began. Otherwise
 * they may have a newer one than its lists showed. Stripe does not say when a subscription became `unpaid`.
 */
function wasStillSince(runId: string): Sql {
  const began = sql`(SELECT date_trunc('second', created_at) FROM hookledger.runs WHERE id = ${runId})`;
  return sql`
    (SELECT deleted OR to_timestamp((data ->> 'created')::float8) < ${began} FROM hookledger.objects
      WHERE key = c.customer_id || '|customer|' || c.account)
    AND (SELECT true FROM hookledger.subscription_statuses
      WHERE customer_id = c.customer_id AND (since >= ${began} OR status = 'unpaid') LIMIT 1) IS NULL`;
}

async function finishCustomers(batch: Batch<Cursor>): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  if (!CUSTOMER_PARTS.some((type) => covers(batch, type))) return "done";
  cursor.readEverything ??= await hasReadEverything(batch);
  const page = await transact(pipeline.db, async (tx) => {
    // A customer with a read that is still failing is not whole.
    const customers = await tx.$queryRaw<(DueCustomer & { awaits: boolean })[]>`
      WITH page AS (
        SELECT customer_id AS id, account, awaits_handlers AS awaits, CASE
          WHEN coverage = 'whole' OR ${cursor.readEverything}::boolean AND (SELECT true FROM hookledger.syncs
            WHERE object_key IN (customer_id || '|customer|' || account, customer_id || ${`:entitlements|${ENTITLEMENTS}|`} || account)
              AND run_id = ${run.id} LIMIT 1) IS NULL AND ${wasStillSince(run.id)} THEN 'whole'
          WHEN ${covers(batch, "subscription")}::boolean THEN 'partial' ELSE coverage END AS coverage
        FROM hookledger.customers c WHERE customer_id > ${cursor.after ?? ""} ORDER BY customer_id LIMIT ${AT_ONCE} FOR UPDATE
      ), updated AS (
        UPDATE hookledger.customers c SET coverage = page.coverage, awaits_handlers = false
        FROM page WHERE c.customer_id = page.id AND (c.coverage <> page.coverage OR awaits)
      )
      SELECT * FROM page ORDER BY id`;
    await wakeCustomers(
      tx,
      customers.filter(({ awaits }) => awaits),
      { cause: "backfill", background: true, runId: run.id },
    );
    await batch.save(tx);
    return customers;
  });
  cursor.after = page.at(-1)?.id;
  return page.length < AT_ONCE ? "done" : "more";
}

/** Customer handlers run last, once for each customer, so that none sees a subscription without the others. */
export const FINISH_CUSTOMERS: Step = { activity: "Putting customers together", advance: finishCustomers };
