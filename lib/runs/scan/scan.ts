import { setTimeout as sleep } from "node:timers/promises";
import { distinct } from "../../core/collections.ts";
import { type HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { noteDisconnection } from "../../pipeline/sync/connected-accounts.ts";
import { isRefused } from "../../stripe/read-errors.ts";
import type { Batch, Outcome } from "../engine/batch.ts";
import { connectedAccounts } from "../records/accounts.ts";
import { cutSlice, fractionRead, type PageEnd, type Slice, type Source, shrinkPages } from "./slices.ts";

/** A page that has been read. */
export interface ScannedPage extends PageEnd {
  /** Does the work that the page calls for. */
  take(): Promise<void>;
}

/** Some of Stripe's lists, and what to do with their pages. */
export interface Scan {
  sourcesOf(account: string): Source[] | Promise<Source[]>;
  read(slice: Slice): Promise<ScannedPage>;
  /** Whether a list that Stripe refused leaves no gap. */
  doWithout?(slice: Slice, refusal: HookledgerError): Promise<boolean>;
  /** Called when a list has been read to its end. */
  finished?(source: Source): Promise<void>;
}

export interface ScanCursor {
  /** The last account whose lists have been begun. */
  account: string;
  lists: number;
  slices: Slice[];
}

/** Enough pages in flight to use half an endpoint's rate limit when each takes a second. */
const SIDE_BY_SIDE = 12;
/** Pages that are being stored at once. The other database connections stay free for live events. */
const STORING = 2;
const ACCOUNTS_AT_ONCE = 20;
/** With fewer reads left than this, a scheduled check reads one page at a time, since each cut can waste a read. */
const PLENTY_OF_READS = 1000;
const YIELD_MS = 25;
const YIELDS = 8;

/** The deployment's own account comes first and alone, since its lists name the connected ones. */
async function nextAccounts({ pipeline, run }: Batch, after: string | undefined): Promise<string[]> {
  const { accounts } = run.request;
  if (Array.isArray(accounts)) {
    const next = after === undefined ? 0 : accounts.indexOf(after) + 1;
    return accounts.slice(next, next + ACCOUNTS_AT_ONCE);
  }
  return after === undefined && !accounts ? [""] : connectedAccounts(pipeline.db, after ?? "", ACCOUNTS_AT_ONCE);
}

/** Stands back for a moment while live events are waiting, but not for good. */
async function yieldToLiveWork({ pipeline }: Batch): Promise<void> {
  for (let yields = 0; yields < YIELDS; yields++) {
    const waiting = await pipeline.db
      .$executeRaw`SELECT FROM hookledger.syncs WHERE NOT background AND due_at <= now() LIMIT 1`;
    if (waiting === 0) return;
    await sleep(YIELD_MS);
  }
}

/** Whether the error ends this one list. It then becomes a gap or a note, and the other lists go on. */
async function endsList(batch: Batch, scan: Scan, slice: Slice, error: unknown): Promise<boolean> {
  const { account, type } = slice.source;
  if (account && isHookledgerError(error, "account_disconnected")) {
    await noteDisconnection(batch.pipeline.db, account);
    batch.note(`The account ${account} has disconnected, and was left out.`);
    return true;
  }
  if (!isRefused(error)) return false;
  batch.run.report.unreadTypes = distinct([...(batch.run.report.unreadTypes ?? []), type]);
  if (await scan.doWithout?.(slice, error)) return true;
  batch.gap(`The ${type} list${account && ` of ${account}`} was not read. ${error.message}`);
  return true;
}

async function readSlices(batch: Batch<ScanCursor>, scan: Scan, slices: Slice[]): Promise<void> {
  const width = batch.readsLeft() > PLENTY_OF_READS ? SIDE_BY_SIDE : 1;
  const reading = new Map<Slice, Promise<void>>();
  const stores: Promise<unknown>[] = [];
  const failures: unknown[] = [];
  const drop = (unwanted: (other: Slice) => boolean): unknown =>
    slices.splice(0, Infinity, ...slices.filter((other) => !unwanted(other)));

  function store(page: ScannedPage): Promise<void> {
    const before = stores.length < STORING ? undefined : stores.shift();
    const stored = Promise.resolve(before)
      .then(() => yieldToLiveWork(batch))
      .then(page.take);
    stores.push(Promise.allSettled([stored]));
    return stored;
  }

  async function readPage(slice: Slice): Promise<void> {
    const isSibling = (other: Slice): boolean => other.list === slice.list;
    try {
      const page = await scan.read(slice);
      await store(page);
      if (!slices.includes(slice)) return;
      if (page.next) slices.push(...cutSlice(slice, page, slices.length < width));
      else {
        drop((other) => other === slice);
        if (!slices.some(isSibling)) await scan.finished?.(slice.source);
      }
    } catch (error) {
      // The object that the cursor names may have been deleted since. The slice's own end says where it stood.
      if (slice.after && !slice.retried && isHookledgerError(error, "stripe_refused", "not_found")) {
        Object.assign(slice, { after: undefined, retried: true });
      } else if (await endsList(batch, scan, slice, error)) drop(isSibling);
      else if (!(isHookledgerError(error, "stripe_error") && shrinkPages(slice))) throw error;
    }
    // Connected accounts come after the deployment's own, and their number is not known until then.
    batch.fraction = batch.cursor.account ? 0 : fractionRead(slices, batch.cursor.lists ?? 1);
    await batch.save();
  }

  for (;;) {
    for (const slice of slices) {
      if (reading.size >= width || failures.length > 0 || !batch.mayGoOn()) break;
      if (reading.has(slice)) continue;
      const page = readPage(slice).catch((error: unknown) => void failures.push(error));
      reading.set(
        slice,
        page.finally(() => reading.delete(slice)),
      );
    }
    if (reading.size === 0) break;
    await Promise.race(reading.values());
  }
  if (failures.length > 0) throw failures[0];
}

/** Reads the lists of each account that the run covers, in slices of time side by side, for as long as the batch lasts. */
export async function advanceScan(batch: Batch<ScanCursor>, scan: Scan): Promise<Outcome> {
  const { cursor } = batch;
  if (!cursor.slices?.length) {
    const accounts = await nextAccounts(batch, cursor.account);
    if (accounts.length === 0) return "done";
    const sources: Source[] = [];
    for (const account of accounts) sources.push(...(await scan.sourcesOf(account)));
    cursor.slices = sources.map((source, list) => ({ source, list, from: source.from ?? 0, to: source.to, pages: 0 }));
    Object.assign(cursor, { account: accounts.at(-1), lists: sources.length });
  }
  await readSlices(batch, scan, cursor.slices);
  return "more";
}
