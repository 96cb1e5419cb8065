import pMap from "p-map";
import { groupBy } from "../../core/collections.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { isHookledgerError } from "../../core/errors.ts";
import type { StripeObject } from "../../stripe/object.ts";
import type { Reader } from "../../stripe/reader.ts";
import { loadTriggers, type Trigger } from "../consumers/triggers.ts";
import type { ReadResult, Refresh } from "../mirror/refresh.ts";
import { type Deferral, type DueObject, eventsOf, foundResult } from "../mirror/refresh.ts";
import type { Pipeline } from "../pipeline.ts";
import { noteConnectedAccounts, noteDisconnection } from "./connected-accounts.ts";
import { listWanted, type Wanted } from "./list-windows.ts";
import { withoutForeign } from "./ownership.ts";
import { PAYOUT_PAGE, readPayoutPage } from "./payout-transactions.ts";
import { readOne } from "./read-one.ts";
import { followThinEvents } from "./thin-events.ts";
import { isUnreadable, resultIfUnneeded } from "./unreadable.ts";

const SIDE_BY_SIDE = 8;
/** Retrieves stop starting after this long. What is left is planned again, with whatever has arrived since. */
const RETRIEVE_FOR_MS = 2000;

export interface BatchRead {
  read: Refresh[];
  deferred: Deferral[];
}

function wantedOf({ ref, requests }: DueObject): Wanted[] {
  const listedAt = requests.reduce((newest, request) => Math.max(newest, request.listedAt ?? -1), -1);
  const created = requests.find((request) => request.created)?.created ?? null;
  return listedAt < 0 ? [] : [{ id: ref.id, listedAt, created }];
}

/**
 * Reads objects from Stripe in as few requests as it can. One that fails does not touch the others.
 * Each result is added to `batch` as soon as it is there.
 */
export async function readBatch(
  pipeline: Pipeline,
  reader: Reader,
  installation: Installation,
  objects: DueObject[],
  batch: BatchRead = { read: [], deferred: [] },
): Promise<BatchRead> {
  const { db } = pipeline;
  const disconnected = await noteConnectedAccounts(db, objects);
  const hasThinEvents = objects.some((object) => eventsOf(object).some((event) => event.format === "thin"));
  let loading: Promise<Trigger[]> | undefined;
  function triggers(): Promise<Trigger[]> {
    loading ??= loadTriggers(db);
    return loading;
  }
  const context = { triggers: hasThinEvents ? await triggers() : [], ownAccount: installation.accountId };
  const listsDeadline = performance.now() + (pipeline.settings.work.leaseSeconds * 1000) / 3;
  const accountOf = ({ ref }: DueObject): string => (ref.type === "account" ? ref.id : ref.account);

  function withoutAccess({ ref }: DueObject, account: string): ReadResult {
    if (ref.type === "application" || ref.type === "event") return { outcome: "no_object" };
    return { outcome: "ignored", reason: `The account ${account} has disconnected` };
  }

  /** Null when its syncs have moved to another object. */
  async function read(object: DueObject, listed: StripeObject | undefined): Promise<ReadResult | null> {
    const account = accountOf(object);
    try {
      if (!disconnected.has(account)) {
        if ((await followThinEvents(db, reader, context, object)) === "refiled") return null;
        if (object.ref.type === PAYOUT_PAGE) {
          batch.read.push(...(await readPayoutPage(db, reader, object)));
          return { outcome: "no_object" };
        }
        if (!listed) return await readOne(db, reader, object, installation);
      }
    } catch (error) {
      // Whoever reads without a lease is waiting for this very object, and is told of the refusal.
      const unneeded = object.lease && isUnreadable(error) && resultIfUnneeded(await triggers(), object, error);
      if (unneeded) return unneeded;
      if (!account || !isHookledgerError(error, "account_disconnected")) throw error;
      disconnected.add(account);
      await noteDisconnection(db, account);
    }
    return listed ? foundResult(listed) : withoutAccess(object, account);
  }

  async function readGroup(group: [DueObject, ...DueObject[]]): Promise<void> {
    if (performance.now() > listsDeadline) return void batch.deferred.push(...group.map((object) => ({ object })));
    const { ref: first } = group[0];
    const search = { also: group.map(({ ref }) => ref.id), deadline: listsDeadline };
    const listed = disconnected.has(first.account)
      ? undefined
      : await listWanted(db, reader, first, group.flatMap(wantedOf), search);
    const listedAs = ({ ref }: DueObject): StripeObject | undefined => listed?.get(ref.id);
    const deadline = performance.now() + RETRIEVE_FOR_MS;

    async function readIfInTime(object: DueObject): Promise<unknown> {
      const needsStripe = !listedAs(object) || hasThinEvents;
      if (needsStripe && (reader.outage || performance.now() >= deadline)) return batch.deferred.push({ object });
      return read(object, listedAs(object))
        .then((result) => result && withoutForeign(db, reader, object, result))
        .then(
          (result) => (result ? batch.read.push({ ...object, ...result }) : batch.deferred.push({ object })),
          (error: unknown) => batch.deferred.push({ object, error }),
        );
    }
    const listedFirst = group.toSorted((a, b) => Number(!listedAs(a)) - Number(!listedAs(b)));
    await pMap(listedFirst, readIfInTime, { concurrency: SIDE_BY_SIDE });
  }

  const groups = groupBy(objects, ({ ref }) => `${ref.type} ${ref.account}`);
  await pMap(groups.values(), readGroup, { concurrency: SIDE_BY_SIDE });
  return batch;
}
