import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { textAt } from "../../stripe/object.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import type { Refresh } from "../mirror/refresh.ts";
import { writeAccess } from "./access.ts";
import { subscriptionOf } from "./invoices.ts";
import { type Coverage, CUSTOMER_PARTS, customerKey, isImport, ownerOf, rerunsOf } from "./parts.ts";

/** What a commit means for one customer's handlers. */
export interface CustomerNews {
  key: string;
  isWhole: boolean;
  /** Their state is not the one that handlers last ran on. */
  changed: boolean;
  /** Why their objects were read. */
  requests: SyncRequest[];
  reruns: SyncRequest[];
}

interface Row {
  customerId: string;
  account: string;
  customerAccount: string | null;
  coverage: Coverage;
  awaitsHandlers: boolean;
}

function bearsOnCustomer(refresh: Refresh, isChanged: boolean): boolean {
  const { ref, found } = refresh;
  if (!found || !ownerOf(refresh)) return false;
  if (CUSTOMER_PARTS.includes(ref.type) || rerunsOf(refresh).length > 0) return true;
  if (ref.type === "invoice") return isChanged && found.data.status !== "draft" && subscriptionOf(found.data) !== null;
  // One that succeeds pays its invoice, which then has news of its own.
  return ref.type === "payment_intent" && isChanged && found.data.status !== "succeeded";
}

/** The row that a customer's refreshes call for, given the one that is stored. */
function rowOf(customerId: string, theirs: [Refresh, ...Refresh[]], stored?: Row): Row {
  const named = theirs.map(({ found }) => textAt(found?.data, "customer_account")).find(Boolean);
  const isImported = theirs.every(({ requests }) => requests.every(isImport));
  const wasListed = theirs.some(({ customer, ref }) => customer && CUSTOMER_PARTS.includes(ref.type));
  const before = stored?.coverage ?? (isImported ? "importing" : "partial");
  const listed = wasListed && !isImported && before === "importing" ? "partial" : before;
  return {
    customerId,
    account: theirs[0].ref.account,
    customerAccount: named ?? stored?.customerAccount ?? null,
    coverage: theirs.some(({ completesCustomer }) => completesCustomer) ? "whole" : listed,
    awaitsHandlers: stored?.awaitsHandlers ?? false,
  };
}

/** Creates the rows that are missing and locks the rest, all in one order. Of two commits, the later sees the earlier. */
async function lockCustomers(tx: Queryable, rows: Row[]): Promise<Map<string, Row>> {
  await tx.$executeRaw`
    INSERT INTO hookledger.customers (customer_id, account, customer_account, coverage)
    SELECT * FROM jsonb_to_recordset(${json(rows)}::jsonb) AS ("customerId" text, account text, "customerAccount" text, coverage text)
    ORDER BY 1 ON CONFLICT (customer_id) DO UPDATE SET account = '' WHERE false`;
  const stored = await tx.$queryRaw<Row[]>`
    SELECT customer_id AS "customerId", account, customer_account AS "customerAccount", coverage, awaits_handlers AS "awaitsHandlers"
    FROM hookledger.customers WHERE customer_id = ANY(${rows.map(({ customerId }) => customerId)})`;
  return new Map(stored.map((row) => [row.customerId, row]));
}

async function updateCustomers(tx: Queryable, rows: Row[]): Promise<void> {
  if (rows.length === 0) return;
  // The ids stand twice, so that the planner finds the rows by primary key.
  await tx.$executeRaw`
    UPDATE hookledger.customers c
    SET customer_account = "customerAccount", coverage = r.coverage, awaits_handlers = "awaitsHandlers"
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS r ("customerId" text, "customerAccount" text, coverage text, "awaitsHandlers" boolean)
    WHERE c.customer_id = ANY(${rows.map(({ customerId }) => customerId)}) AND c.customer_id = "customerId"`;
}

/**
 * Brings up to date, from the mirror, the access of every customer that the accepted refreshes bear on.
 * What only a backfill has read makes no news yet: the rest of that customer may be on a later page.
 */
export async function deriveCustomers(
  tx: Queryable,
  accepted: readonly Refresh[],
  changed: Pick<Set<string>, "has">,
  hasHandlers: boolean,
): Promise<CustomerNews[]> {
  const refreshes = accepted.filter((refresh) => bearsOnCustomer(refresh, changed.has(refresh.key)));
  if (refreshes.length === 0) return [];
  const byCustomer = [...groupBy(refreshes, (refresh) => ownerOf(refresh) ?? "")];
  const locked = await lockCustomers(
    tx,
    byCustomer.map(([id, theirs]) => rowOf(id, theirs)),
  );
  const moved = await writeAccess(tx, refreshes, changed);

  const news: CustomerNews[] = [];
  const updates: Row[] = [];
  for (const [id, theirs] of byCustomer) {
    const stored = locked.get(id);
    const row = rowOf(id, theirs, stored);
    const parts = theirs.filter(({ ref }) => CUSTOMER_PARTS.includes(ref.type));
    const requests = theirs.flatMap((refresh) => refresh.requests);
    const reruns = theirs.flatMap(rerunsOf);
    const isWhole = row.coverage === "whole";
    const isImported = requests.every(isImport);
    if (hasHandlers && isImported) row.awaitsHandlers ||= parts.length > 0 || moved.has(id);
    if (hasHandlers && !isImported) {
      const isNew = row.awaitsHandlers || row.coverage !== stored?.coverage;
      const hasChanged = isNew || moved.has(id) || parts.some(({ key }) => changed.has(key));
      if (hasChanged || reruns.length > 0)
        news.push({ key: customerKey(id, row.account), isWhole, changed: hasChanged, requests, reruns });
      row.awaitsHandlers = false;
    }
    const fields = ["customerAccount", "coverage", "awaitsHandlers"] as const;
    if (fields.some((field) => row[field] !== stored?.[field])) updates.push(row);
  }
  await updateCustomers(tx, updates);
  return news;
}
