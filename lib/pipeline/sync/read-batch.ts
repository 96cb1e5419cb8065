import pMap from "p-map";
import { groupBy } from "../../core/collections.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { isHookledgerError } from "../../core/errors.ts";
import type { Runtime } from "../../instance/instance.ts";
import type { Reader } from "../../stripe/reader.ts";
import { loadTriggers } from "../consumers/triggers.ts";
import { noteConnectedAccounts, noteDisconnection } from "./connected-accounts.ts";
import { listWhileItPays, planWindows, type Wanted } from "./list-windows.ts";
import { readOne } from "./read-one.ts";
import { followThinEvents } from "./thin-events.ts";
import { eventsOf, type Setback, type Visit } from "../mirror/refresh.ts";

const SIDE_BY_SIDE = 8;
/** Retrieves stop starting after this long. What is left is planned again, with whatever has arrived since. */
const RETRIEVE_FOR_MS = 2000;

export interface Batch {
  read: Visit[];
  setbacks: Setback[];
}

function wantedOf({ ref, requests }: Visit): Wanted[] {
  const listedAt = requests.reduce((newest, request) => Math.max(newest, request.listedAt ?? -1), -1);
  const created = requests.find((request) => request.created)?.created ?? null;
  return listedAt < 0 ? [] : [{ id: ref.id, listedAt, created }];
}

/** Finds by lists what lists find more cheaply. The visits are of one type and account. */
async function readByLists(
  runtime: Runtime,
  reader: Reader,
  visits: [Visit, ...Visit[]],
  deadline: number,
): Promise<void> {
  const { type, account } = visits[0].ref;
  const byId = new Map(visits.map((visit) => [visit.ref.id, visit]));
  const isWanted = ({ id }: { id: string }): boolean => byId.has(id) && !byId.get(id)?.found;
  const windows = await planWindows(runtime.db, type, account, visits.flatMap(wantedOf));
  const readWindow = async ({ query, ids }: (typeof windows)[number]): Promise<void> => {
    if (performance.now() > deadline) return;
    const { objects } = await listWhileItPays(reader, { type, account, query, count: ids.length, isWanted });
    for (const data of objects) Object.assign(byId.get(data.id) ?? {}, { found: { data, deleted: false } });
  };
  // Retrieving singly follows a list that fails, and puts any error on the object that it belongs to.
  await pMap(windows, (window) => readWindow(window).catch(() => {}), { concurrency: 2 * SIDE_BY_SIDE });
}

/** Reads the visits' objects from Stripe in as few requests as it can. One that fails does not touch the others. */
export async function readBatch(
  runtime: Runtime,
  reader: Reader,
  installation: Installation,
  visits: Visit[],
): Promise<Batch> {
  const { db } = runtime;
  const batch: Batch = { read: [], setbacks: [] };
  const disconnected = await noteConnectedAccounts(db, visits);
  const hasThinEvents = visits.some((visit) => eventsOf(visit).some((event) => event.format === "thin"));
  const context = { triggers: hasThinEvents ? await loadTriggers(db) : [], ownAccount: installation.accountId };
  const listsDeadline = performance.now() + (runtime.settings.HOOKLEDGER_LEASE_SECONDS * 1000) / 3;
  const accountOf = ({ ref }: Visit): string => (ref.type === "account" ? ref.id : ref.account);

  async function finishReading(visit: Visit): Promise<void> {
    const account = accountOf(visit);
    try {
      if (!disconnected.has(account)) {
        await followThinEvents(runtime, reader, context, visit);
        if (!visit.found) await readOne(db, reader, visit);
      }
    } catch (error) {
      if (!account || !isHookledgerError(error, "account_disconnected"))
        return void batch.setbacks.push({ visit, error });
      disconnected.add(account);
      await noteDisconnection(db, account);
    }
    const isReadable = visit.ref.type !== "application" && visit.ref.type !== "event";
    if (disconnected.has(account) && isReadable && !visit.found)
      visit.ignored = `The account ${account} has disconnected`;
    batch.read.push(visit);
  }

  async function readGroup(group: [Visit, ...Visit[]]): Promise<void> {
    if (performance.now() > listsDeadline) return void batch.setbacks.push(...group.map((visit) => ({ visit })));
    if (!disconnected.has(group[0].ref.account)) await readByLists(runtime, reader, group, listsDeadline);
    const deadline = performance.now() + RETRIEVE_FOR_MS;
    const hasItsTurn = (visit: Visit): boolean =>
      (visit.found !== undefined && !hasThinEvents) || (!reader.outage && performance.now() < deadline);
    await pMap(
      group.toSorted((a, b) => Number(!a.found) - Number(!b.found)),
      (visit) => (hasItsTurn(visit) ? finishReading(visit) : void batch.setbacks.push({ visit })),
      { concurrency: SIDE_BY_SIDE },
    );
  }

  const groups = groupBy(visits, ({ ref }) => `${ref.type} ${ref.account}`);
  await pMap(groups.values(), readGroup, { concurrency: SIDE_BY_SIDE });
  return batch;
}
