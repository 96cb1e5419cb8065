import { noteDirectDelivery } from "../../pipeline/forwarding/direct.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import type { Batch, Outcome, Step } from "../engine/batch.ts";
import { addItems, itemsAfter } from "../engine/items.ts";
import { waitForFlights } from "../engine/settle.ts";
import type { Run } from "../records/run.ts";
import { secondsOf } from "../records/window.ts";
import { eventsCheckpoint, resumeListAt, settledUntil } from "./checkpoints.ts";
import { EVENT_LISTS, RETENTION_SECONDS, readEventPage, unknownAmong } from "./list-events.ts";
import { advanceScan, type ScanCursor } from "./scan.ts";
import type { Source } from "./slices.ts";
import { endpointsFor, subscribedFor, usesThinEvents } from "./subscriptions.ts";
import { noteUse } from "./used-types.ts";

type Take = (batch: Batch, missed: Envelope[]) => Promise<void>;

/** A window of `30d` is a moment too long by the time that its run starts. */
const SLACK_SECONDS = 60;
const YOUNG_AT_ONCE = 200;

/** The oldest second for which Stripe still had events when the run started. */
export function oldestKept({ startedAt }: Run): number {
  return Math.floor(startedAt.getTime() / 1000) - RETENTION_SECONDS - SLACK_SECONDS;
}

export function isBeyondRetention(run: Run): boolean {
  return run.request.window !== undefined && secondsOf(run.request.window).from < oldestKept(run);
}

async function sourcesOf(batch: Batch, account: string): Promise<Source[]> {
  const { pipeline, run } = batch;
  const { window, formats, starts } = run.request;
  if (!window) return [];
  const { from: first, to } = secondsOf(window);
  const from = Math.max(starts?.[account] ?? first, oldestKept(run));
  if (from > to) return [];
  if (!formats) await endpointsFor(batch);
  const listed =
    formats ?? ((await usesThinEvents(pipeline.db)) ? (["snapshot", "thin"] as const) : (["snapshot"] as const));
  return listed.map((format) => ({ account, type: EVENT_LISTS[format], from, to }));
}

/** A pass moves a list's checkpoint if it has taken in all that was missing from there on. */
async function moveCheckpoint({ pipeline, run, installation }: Batch, { account, type }: Source): Promise<void> {
  const { starts, window } = run.request;
  if (run.dryRun || !window) return;
  const format = type === EVENT_LISTS.thin ? "thin" : "snapshot";
  if (!starts && secondsOf(window).from > (await resumeListAt(pipeline.db, format, account, installation.installedAt)))
    return;
  const through = new Date(Math.min(Date.parse(window.to), settledUntil(pipeline, run.startedAt) * 1000));
  await pipeline.db.$executeRaw`
    INSERT INTO hookledger.checkpoints AS c (name, at, through)
    VALUES (${eventsCheckpoint(format, account)}, ${run.startedAt}, ${through})
    ON CONFLICT (name) DO UPDATE SET at = excluded.at, through = greatest(c.through, excluded.through)`;
}

function compareLists(batch: Batch<ScanCursor>, take: Take): Promise<Outcome> {
  const { pipeline, run } = batch;
  const subscribed = subscribedFor(batch);

  async function sort(unknown: Envelope[], listed: number): Promise<void> {
    const meant: Envelope[] = [];
    for (const event of unknown) if (await subscribed(event)) meant.push(event);
    await noteUse(pipeline.db, unknown);
    const youngSince = pipeline.now().getTime() / 1000 - pipeline.settings.work.inFlightSeconds;
    const young = meant.filter(({ created }) => created + 1 > youngSince);
    await addItems(
      pipeline.db,
      { runId: run.id, list: "young" },
      young.map((data) => ({ key: data.id, data: JSON.stringify(data) })),
    );
    const missed = unknown.filter((event) => meant.includes(event) && !young.includes(event));
    if (missed.length > 0) await take(batch, missed);
    batch.count({ listed, unsubscribed: unknown.length - meant.length, missed: 0 });
  }

  return advanceScan(batch, {
    sourcesOf: (account) => sourcesOf(batch, account),
    read: (slice) => readEventPage(batch, slice, sort),
    finished: (source) => moveCheckpoint(batch, source),
  });
}

/** An event that was seconds old may have been on its way. It counts as missed only if it has still not come. */
async function awaitYoung(batch: Batch<{ waited: boolean; after: string }>, take: Take): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  const young = await itemsAfter<string>(pipeline.db, { runId: run.id, list: "young" }, cursor.after, YOUNG_AT_ONCE);
  if (young.length === 0) return "done";
  const wait = waitForFlights(batch);
  if (wait) return wait;
  const missed = await unknownAmong(
    pipeline.db,
    young.map(({ data }): Envelope => JSON.parse(data)),
  );
  if (missed.length > 0) await take(batch, missed);
  cursor.after = young.at(-1)?.key;
  return "more";
}

/** Finds the events of the run's window that Stripe was meant to deliver and the ledger lacks. `take` counts them. */
export function findMissedEvents(takeThem: Take): Step[] {
  const noted = new WeakMap<Batch, Promise<void>>();
  const take: Take = async (batch, missed) => {
    if (!noted.has(batch)) noted.set(batch, noteDirectDelivery(batch.pipeline, batch.reader));
    await noted.get(batch);
    await takeThem(batch, missed);
  };
  return [
    { activity: "Comparing Stripe's events with the ledger", weight: 8, advance: (batch) => compareLists(batch, take) },
    { activity: "Waiting for events that may be on their way", advance: (batch) => awaitYoung(batch, take) },
  ];
}
