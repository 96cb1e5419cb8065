import pMap from "p-map";
import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { HookledgerError } from "../../core/errors.ts";
import { PAYMENT_EVENTS, plainType } from "../../stripe/event-types.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { joinIdsOf } from "../../stripe/purchase-ids.ts";
import type { Reader } from "../../stripe/reader.ts";
import { isJustPaid, looseInvoiceOf, mayHaveMade } from "../billing/checkout-invoices.ts";
import { loadMembers } from "../billing/load-members.ts";
import { type Lookup, missingParts, needsParts } from "../billing/parts.ts";
import { type Member, type Purchase, purchasesOf } from "../billing/purchase.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import type { Deferral, Refresh } from "../mirror/refresh.ts";
import { addParts, relatedRequest } from "./add-parts.ts";
import { lookUp, lookUpTogether } from "./look-up.ts";
import type { BatchRead } from "./read-batch.ts";

const LOOK_UP_FOR_MS = 8000;
const OPEN_SESSIONS: Lookup = { type: "checkout.session", field: "status", value: "open", optional: true };

/** A lookup that is to be made, and the refresh that needs it. */
interface PendingLookup extends Lookup {
  owner: Refresh;
}

/** A purchase that waits to be decided. */
interface OpenPurchase {
  purchase: Purchase;
  /** Its objects that this batch has read. */
  members: Refresh[];
  /** Those of them that call for the decision, and the first of these. */
  owners: Refresh[];
  owner: Refresh;
}

function nameOf({ type, field, value, owner }: PendingLookup): string {
  return `${type} ${field} ${value} ${owner.key}`;
}

/** Such as an edit of metadata. It cannot make an old purchase ship. */
function isIncidental({ event, cause }: SyncRequest): boolean {
  return cause !== "replay" && event !== null && event !== undefined && !PAYMENT_EVENTS.includes(plainType(event.type));
}

/** A purchase is decided once its charge has been read, or if it is history and nothing here could change that. */
async function dropDecided(db: Queryable, refreshes: Refresh[], installedAt: Date): Promise<Refresh[]> {
  if (refreshes.length === 0) return [];
  const ids = refreshes.map(({ ref }) => ref.id);
  const decided = await db.$queryRaw<{ id: string; verified: boolean }[]>`
    SELECT unnest(ARRAY[session_id, invoice_id]) AS id, verified FROM hookledger.fulfillments
    WHERE (verified OR paid_at + interval '1 second' <= ${installedAt})
      AND (session_id = ANY(${ids}) OR invoice_id = ANY(${ids}))`;
  const isVerified = new Map(decided.map(({ id, verified }) => [id, verified]));
  return refreshes.filter(({ ref, requests }) => {
    const verified = isVerified.get(ref.id);
    return verified === undefined || (!verified && !requests.every(isIncidental));
  });
}

/**
 * Checkout pays its invoice a moment before it completes the session. An invoice that an open session may have made waits
 * for that moment to pass. This comes before the search for its session, so that one which completes meanwhile is found.
 */
async function stallForOpenSessions(reader: Reader, purchases: OpenPurchase[]): Promise<Map<Refresh, unknown>> {
  const stalled = new Map<Refresh, unknown>();
  const loose = purchases.flatMap(({ purchase, owner }) => {
    const invoice = looseInvoiceOf(purchase);
    return invoice && isJustPaid(invoice) ? [{ invoice, owner }] : [];
  });
  const waiting = new HookledgerError(
    "object_busy",
    "The Checkout session that may have made this invoice is still open.",
  );
  for (const [account, invoices] of groupBy(loose, ({ owner }) => owner.ref.account)) {
    try {
      const open = await lookUp(reader, account, OPEN_SESSIONS);
      for (const { invoice, owner } of invoices)
        if (open.some((session) => mayHaveMade(session, invoice))) stalled.set(owner, waiting);
    } catch (error) {
      for (const { owner } of invoices) stalled.set(owner, error);
    }
  }
  return stalled;
}

/**
 * Reads what else is needed to decide the purchases among `refreshes`, above all the charge, by a read that started after
 * the event. What the batch holds already, or what the mirror has from such a read, is not read again.
 * A purchase that cannot be completed is deferred whole, so that nothing ships on half the facts.
 */
export async function readPurchases(
  db: Queryable,
  reader: Reader,
  { watermark, installedAt }: { watermark: number; installedAt: Date },
  refreshes: Refresh[],
): Promise<BatchRead> {
  const isUndecided = ({ found, requests }: Refresh): boolean =>
    found !== undefined &&
    needsParts(found.data, requests.every(({ cause }) => cause === "backfill") ? installedAt : null);
  const undecided = new Set(await dropDecided(db, refreshes.filter(isUndecided), installedAt));
  if (undecided.size === 0) return { read: refreshes, deferred: [] };

  const byKey = new Map(refreshes.map((refresh) => [refresh.key, refresh]));
  const justRead = (): Member[] =>
    [...byKey.values()].flatMap(({ key, found }) =>
      found ? [{ key, data: found.data, readWatermark: watermark }] : [],
    );
  const joinIds = distinct([...undecided].flatMap(({ found }) => (found ? joinIdsOf(found.data) : [])));
  const mirrored = await loadMembers(db, joinIds, justRead());
  const deadline = performance.now() + LOOK_UP_FOR_MS;
  const made = new Set<string>();

  function keep(lookup: PendingLookup, objects: StripeObject[]): void {
    const { ref, requests } = lookup.owner;
    addParts(byKey, objects.filter(lookup.belongs ?? (() => true)), ref.account, relatedRequest(requests));
  }

  async function run(lookups: [PendingLookup, ...PendingLookup[]]): Promise<void> {
    const { account } = lookups[0].owner.ref;
    const answers = await lookUpTogether(reader, account, lookups);
    const runOne = async (lookup: PendingLookup): Promise<void> => {
      const answer = answers.get(lookup.value);
      if (!answer && performance.now() > deadline) return void stalled.set(lookup.owner, undefined);
      try {
        keep(lookup, answer ?? (await lookUp(reader, account, lookup)));
      } catch (error) {
        stalled.set(lookup.owner, error);
      }
    };
    await pMap(lookups, runOne, { concurrency: 8 });
  }

  function openPurchases(): OpenPurchase[] {
    return purchasesOf([...justRead(), ...mirrored.filter(({ key }) => !byKey.has(key))]).flatMap((purchase) => {
      const members = purchase.members.flatMap(({ key }) => byKey.get(key) ?? []);
      const owners = members.filter((refresh) => undecided.has(refresh));
      return owners[0] ? [{ purchase, members, owners, owner: owners[0] }] : [];
    });
  }

  function lookupsFor({ purchase, owners, owner }: OpenPurchase): PendingLookup[] {
    if (owners.some((refresh) => stalled.has(refresh))) return [];
    const since = owners
      .flatMap(({ requests }) => requests)
      .reduce((newest, { id }) => Math.max(newest, id ?? watermark), 0);
    return missingParts(purchase, since)
      .map((lookup) => ({ ...lookup, owner }))
      .filter((lookup) => !made.has(nameOf(lookup)));
  }

  /** Binds a complete purchase's refreshes to one commit, or takes an incomplete one out of the batch. */
  function conclude({ members, owners, owner }: OpenPurchase): Deferral[] {
    const failed = owners.find((refresh) => stalled.has(refresh));
    if (!failed) {
      for (const refresh of members) refresh.purchase = owner.key;
      return [];
    }
    for (const refresh of members)
      if (undecided.has(refresh) || !refreshes.includes(refresh)) byKey.delete(refresh.key);
    return owners.map((object) => ({ object, error: stalled.get(failed) }));
  }

  const stalled = await stallForOpenSessions(reader, openPurchases());
  // Each part can name another: a session its invoice, that its charge, and that its dispute.
  for (;;) {
    const open = openPurchases();
    const lookups = open.flatMap(lookupsFor);
    if (lookups.length === 0) {
      const deferred = open.flatMap(conclude);
      return { read: [...byKey.values()], deferred };
    }
    for (const lookup of lookups) made.add(nameOf(lookup));
    const kinds = groupBy(lookups, ({ type, field, owner }) => `${type} ${field} ${owner.ref.account}`);
    await pMap(kinds.values(), run, { concurrency: 8 });
  }
}
