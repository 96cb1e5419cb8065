import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import type { EventFacts } from "../../pipeline/ledger/sync-request.ts";
import { eventFacts } from "../../pipeline/ledger/sync-request.ts";
import { takeWatermark } from "../../pipeline/mirror/fences.ts";
import type { Refresh } from "../../pipeline/mirror/refresh.ts";
import type { Batch, Outcome } from "../engine/batch.ts";
import { commitAndRollBack } from "../rehearsal/dry-commit.ts";
import { predictAll, tally, withRelated } from "../rehearsal/preview.ts";
import { readFresh } from "../scan/read-fresh.ts";
import type { ReplayBatch } from "./item.ts";
import { nextSelected, optionsFor, type Selected } from "./item.ts";

interface Cursor {
  after: string;
  reads: number;
}

const AT_ONCE = 100;

async function loadEvents(
  db: Queryable,
  items: Selected[],
  missed: Envelope[],
): Promise<Map<string | undefined, EventFacts>> {
  const stored = await db.$queryRaw<{ event: EventFacts }[]>`
    SELECT ${eventFacts()} AS event FROM hookledger.events e
    WHERE id = ANY(${items.flatMap(({ eventId }) => eventId ?? [])}::text[])`;
  const listed = missed.map((envelope) => ({
    ...envelope,
    objectPath: envelope.path,
    createdAt: envelope.created * 1000,
    deliveredAt: null,
  }));
  return new Map([...listed, ...stored.map(({ event }) => event)].map((event) => [event.id, event]));
}

/** Reads the items' objects, with their purchases, and gives each the requests that the replay will make. */
async function refreshesFor(
  batch: ReplayBatch,
  items: Selected[],
  missed: Envelope[],
  watermark: number,
): Promise<Refresh[]> {
  const { pipeline, run } = batch;
  const { selection } = run.request;
  const events = await loadEvents(pipeline.db, items, missed);
  const byKey = groupBy(items, ({ objectKey }) => objectKey);
  const mirrored = await pipeline.db.mirroredObject.findMany({
    where: { key: { in: [...byKey.keys()] } },
    select: { key: true, listedAt: true },
  });
  const times = new Map([
    ...missed.map(({ objectKey, listedAt }) => [objectKey, listedAt] as const),
    ...mirrored.map(({ key, listedAt }) => [key, listedAt === null ? null : Number(listedAt)] as const),
  ]);
  const refreshes = await readFresh(
    batch,
    [...byKey.keys()].map((key) => ({ key, listedAt: times.get(key) })),
  );
  for (const refresh of refreshes) {
    const own = byKey.get(refresh.key) ?? [];
    const requestFor = (item: Selected) => ({ background: true, runId: run.id, event: events.get(item.eventId) });
    const recovered = selection.consumers ? [] : own.filter(({ missed }) => missed);
    refresh.requests = [
      ...recovered.map((item) => ({ ...requestFor(item), cause: "reconcile" as const })),
      ...own.map((item) => ({ ...requestFor(item), cause: "replay" as const, options: optionsFor(selection, item) })),
    ];
  }
  return withRelated(batch, refreshes, watermark);
}

/** Finds out what replaying the next few selected items would do. */
export async function dryRunNext(batch: Batch<Cursor, "replay">): Promise<Outcome> {
  const { pipeline, run, reader, cursor } = batch;
  const { preview } = run.report;
  const { selected = 0 } = run.counts;
  if (!preview || preview.rehearsed >= selected) return "done";
  const rows = await nextSelected(pipeline.db, run.id, cursor.after, AT_ONCE);
  if (rows.length === 0) return "done";
  const items = rows.map(({ data }) => data);
  const missed = items.flatMap((item): Envelope[] => (item.missed ? [JSON.parse(item.missed)] : []));
  const readsBefore = reader.reads;
  const watermark = await takeWatermark(pipeline.db);
  const { changes, tasks } = await commitAndRollBack(
    batch,
    await refreshesFor(batch, items, missed, watermark),
    missed,
    watermark,
  );
  const types = new Map(items.map(({ eventId, type }) => [eventId, type]));
  const predictions = await predictAll(batch, tasks, (task) => types.get(task.eventId ?? ""));

  Object.assign(cursor, { after: rows.at(-1)?.key, reads: (cursor.reads ?? 0) + reader.reads - readsBefore });
  preview.rehearsed += rows.length;
  preview.reads = Math.ceil(((cursor.reads ?? 0) * selected) / preview.rehearsed);
  batch.fraction = preview.rehearsed / selected;
  await transact(pipeline.db, async (tx) => {
    await tally(tx, run.id, preview, predictions, changes);
    await batch.save(tx);
  });
  return "more";
}
