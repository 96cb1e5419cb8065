import pMap from "p-map";
import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { dig, idAt, type StripeObject } from "../../stripe/object.ts";
import { entitlementsOf, keyOf } from "../../stripe/object-ref.ts";
import type { Query } from "../../stripe/object-types.ts";
import { listObjects } from "../../stripe/read-objects.ts";
import type { Reader } from "../../stripe/reader.ts";
import { awaitsConfirmation, findGaps, type Gap } from "../customers/gaps.ts";
import { INVOICES_LOOKED_AT } from "../customers/invoices.ts";
import { customerKey, subscriptionIn } from "../customers/parts.ts";
import { dueObject, type Refresh } from "../mirror/refresh.ts";
import { addParts, relatedRequest } from "./add-parts.ts";
import type { BatchRead } from "./read-batch.ts";
import { readOne } from "./read-one.ts";

const READ_FOR_MS = 4000;
const SIDE_BY_SIDE = 8;

/** A key may lack the right to read what only adds detail, and a deleted customer has no lists. */
async function unlessRefused<T>(reading: Promise<T>, ...codes: string[]): Promise<T | undefined> {
  return reading.catch((error: unknown) => {
    if (isHookledgerError(error, "not_found", ...codes)) return undefined;
    throw error;
  });
}

async function listSubscriptions(reader: Reader, account: string, query: Query): Promise<StripeObject[]> {
  const all: StripeObject[] = [];
  for (let more = true; more; ) {
    const listing = listObjects(reader, "subscription", account, { ...query, starting_after: all.at(-1)?.id });
    const page = await unlessRefused(listing);
    all.push(...(page?.data ?? []));
    more = page?.has_more ?? false;
  }
  return all;
}

/** The newest invoices, back to the last one that was paid in the ordinary way, and any older one that is still open. */
async function listInvoices(reader: Reader, account: string, subscription: string): Promise<StripeObject[]> {
  const listing = listObjects(reader, "invoice", account, { subscription, limit: INVOICES_LOOKED_AT });
  const { data = [] } = (await unlessRefused(listing, "permission_missing")) ?? {};
  const lastPlain = data.findIndex((invoice) => invoice.status === "paid" && Number(invoice.attempt_count) <= 1);
  return data.filter(({ status }, index) => lastPlain < 0 || index <= lastPlain || status === "open");
}

function intentsOf(invoice: StripeObject): string[] {
  const payments = (dig(invoice, "payments.data") ?? []) as unknown[];
  return distinct(payments.map((payment) => idAt(payment, "payment.payment_intent")));
}

/** The objects that fill a gap, some of which the batch may hold already. */
async function fill(
  db: Queryable,
  reader: Reader,
  installation: Installation,
  { customerId, theirs, wanted, needsInvoices }: Gap,
): Promise<Refresh[]> {
  const { account } = theirs[0].ref;
  const request = relatedRequest(theirs.flatMap(({ requests }) => requests));
  const read = new Map(theirs.map((refresh) => [refresh.key, refresh]));
  const keep = (objects: StripeObject[]): void => addParts(read, objects, account, request);
  async function retrieve(ref: Refresh["ref"], ...optional: string[]): Promise<Refresh | undefined> {
    if (read.has(keyOf(ref))) return undefined;
    const object = dueObject(ref, request);
    const result = await unlessRefused(readOne(db, reader, object, installation), ...optional);
    return result?.found && { ...object, ...result };
  }
  const add = (refresh: Refresh | undefined): unknown => refresh && read.set(refresh.key, refresh);

  if (wanted) {
    const status = wanted === "running_subscriptions" ? undefined : "all";
    keep(await listSubscriptions(reader, account, { customer: customerId, status }));
  }
  if (wanted === "whole") {
    add(await retrieve({ id: customerId, type: "customer", account }));
    const entitlements = await retrieve(entitlementsOf(customerId, account), "permission_missing", "stripe_refused");
    // An empty list is stored only in place of one that the mirror has: to a backfill, any is a sign that they are in use.
    if (entitlements) {
      const isWorthKeeping =
        dig(entitlements.found?.data, "entitlements.data.0") ??
        (await db.mirroredObject.count({ where: { key: entitlements.key } }));
      if (isWorthKeeping) add(entitlements);
    }
  }
  const unconfirmed = theirs.filter(awaitsConfirmation).flatMap(({ found }) => found?.data ?? []);
  const subscriptions = [...read.values()].flatMap((refresh) => subscriptionIn(refresh) ?? []);
  for (const subscription of subscriptions.filter(needsInvoices)) {
    const invoices = await listInvoices(reader, account, subscription.id);
    keep(invoices);
    // Only its payment intent tells an invoice that awaits 3-D Secure, which counts as no attempt.
    const latest = invoices.find(({ id }) => id === idAt(subscription, "latest_invoice"));
    if (latest?.status === "open" && !latest.attempt_count && !latest.due_date) unconfirmed.push(latest);
  }
  for (const id of distinct(unconfirmed.flatMap(intentsOf)))
    add(await retrieve({ id, type: "payment_intent", account }, "permission_missing"));
  return [...read.values()];
}

/**
 * Reads what else is needed to speak for the customers among `refreshes`: their other subscriptions, and the invoices
 * that a grace period counts from. What is read for one customer is committed together, or deferred together.
 */
export async function readCustomers(
  db: Queryable,
  reader: Reader,
  installation: Installation,
  refreshes: Refresh[],
): Promise<BatchRead> {
  const gaps = (await findGaps(db, installation, refreshes)).filter(
    ({ wanted, theirs, needsInvoices }) =>
      wanted ||
      theirs.some(awaitsConfirmation) ||
      theirs.flatMap((refresh) => subscriptionIn(refresh) ?? []).some(needsInvoices),
  );
  const byKey = new Map(refreshes.map((refresh) => [refresh.key, refresh]));
  const deferred: BatchRead["deferred"] = [];
  const deadline = performance.now() + READ_FOR_MS;

  function putOff({ theirs }: Gap, error?: unknown): void {
    for (const { key } of theirs) byKey.delete(key);
    deferred.push(...theirs.map((object) => ({ object, error })));
  }

  async function close(gap: Gap): Promise<void> {
    if (reader.outage || performance.now() > deadline) return putOff(gap, reader.outage ?? undefined);
    const parts = await fill(db, reader, installation, gap).catch((error: unknown) => putOff(gap, error));
    if (!parts) return;
    for (const part of parts) {
      const refresh = byKey.get(part.key) ?? part;
      refresh.customer = customerKey(gap.customerId, part.ref.account);
      refresh.completesCustomer = gap.wanted === "whole";
      byKey.set(refresh.key, refresh);
    }
  }

  await pMap(gaps, close, { concurrency: SIDE_BY_SIDE });
  return { read: [...byKey.values()], deferred };
}
