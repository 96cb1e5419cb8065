import pMap from "p-map";
import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import { messageOf } from "../../core/errors.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import type { Batch, Outcome } from "../engine/batch.ts";
import { addItems, itemsAfter } from "../engine/items.ts";
import { readFresh } from "../scan/read-fresh.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
import { takeMark } from "../../pipeline/mirror/fences.ts";
import { readPurchases } from "../../pipeline/sync/read-purchases.ts";
import type { EventFacts, Request, Visit } from "../../pipeline/mirror/refresh.ts";
import { ordersFor, SELECTED, type Selected } from "./item.ts";
import { type RehearsedCommit, rehearseCommit } from "./dry-commit.ts";
import { type Foreseen, foresee, rehearseTask } from "./dry-task.ts";
import type { ReplayPreview } from "../records/replay.ts";

interface Cursor {
  after: string;
  reads: number;
}

const AT_ONCE = 100;
/** A rehearsal takes as many Stripe reads as the replay will, so that of a large one stops here. */
const MOST_REHEARSED = 10_000;
const EXAMPLES_OF_A_VERDICT = 10;
const EXAMPLES_OF_CHANGES = 50;
const HANDLERS_AT_ONCE = 4;

async function loadEvents(
  db: Queryable,
  items: Selected[],
  missed: Envelope[],
): Promise<Map<string | undefined, EventFacts>> {
  const stored = await db.$queryRaw<EventFacts[]>`
    SELECT id, type, format, account, context, livemode, object_path AS "objectPath",
      extract(epoch FROM created)::float8 * 1000 AS "createdAt",
      extract(epoch FROM greatest(
        CASE WHEN source = 'webhook' THEN received_at END, (SELECT max(received_at) FROM hookledger.deliveries WHERE event_id = e.id)
      ))::float8 * 1000 AS "deliveredAt"
    FROM hookledger.events e WHERE id = ANY(${items.flatMap(({ eventId }) => eventId ?? [])}::text[])`;
  const listed = missed.map((envelope) => ({
    ...envelope,
    objectPath: envelope.path,
    createdAt: envelope.created * 1000,
    deliveredAt: null,
  }));
  return new Map([...listed, ...stored].map((event) => [event.id, event]));
}

/** Reads the items' objects, with their purchases, and gives each the requests that the replay will make. */
async function visitsFor(batch: Batch, items: Selected[], missed: Envelope[], mark: number): Promise<Visit[]> {
  const { runtime, run, reader, installation } = batch;
  const events = await loadEvents(runtime.db, items, missed);
  const byKey = groupBy(items, ({ objectKey }) => objectKey);
  const mirrored = await runtime.db.mirroredObject.findMany({
    where: { key: { in: [...byKey.keys()] } },
    select: { key: true, listedAt: true },
  });
  const times = new Map([
    ...missed.map(({ objectKey, listedAt }) => [objectKey, listedAt] as const),
    ...mirrored.map(({ key, listedAt }) => [key, listedAt === null ? null : Number(listedAt)] as const),
  ]);
  const visits = await readFresh(
    batch,
    [...byKey.keys()].map((key) => ({ key, listedAt: times.get(key) })),
  );
  for (const visit of visits) {
    visit.requests = (byKey.get(visit.key) ?? []).flatMap((item): Request[] => {
      const request = { background: true, runId: run.id, event: events.get(item.eventId) };
      const replay: Request = { ...request, cause: "replay", orders: ordersFor(run.request.selection ?? {}, item) };
      return item.missed ? [{ ...request, cause: "reconcile" }, replay] : [replay];
    });
  }
  const whole = await readPurchases(runtime.db, reader, { mark, installedAt: installation.installedAt }, visits);
  for (const { visit, error } of whole.setbacks) {
    if (shouldWait(error)) throw error;
    batch.gap(
      `The purchase of ${visit.ref.id} was not rehearsed. ${error ? messageOf(error) : "Reading it took too long."}`,
    );
  }
  return whole.read;
}

/** Adds to the preview what no earlier part of the rehearsal has come upon. */
async function tally(
  tx: Queryable,
  runId: string,
  preview: ReplayPreview,
  effects: Foreseen[],
  changes: RehearsedCommit["changes"],
): Promise<void> {
  const keys = [...effects.map(({ identity }) => fingerprint([identity], 32)), ...changes.map(({ key }) => key)];
  const fresh = new Set(
    await addItems(
      tx,
      { runId, list: "foreseen" },
      [...new Set(keys)].map((key) => ({ key })),
    ),
  );
  for (const { identity, ...effect } of effects) {
    if (!fresh.delete(fingerprint([identity], 32))) continue;
    const verdicts = preview.verdicts[effect.consumer];
    const count = (verdicts?.[effect.verdict] ?? 0) + 1;
    preview.verdicts[effect.consumer] = { ...verdicts, [effect.verdict]: count };
    if (count <= EXAMPLES_OF_A_VERDICT) preview.effects.push(effect);
  }
  for (const { key, ...change } of changes) {
    if (fresh.delete(key) && ++preview.changedObjects <= EXAMPLES_OF_CHANGES) preview.changes.push(change);
  }
}

/** Finds out what replaying the next few selected items would do. */
export async function rehearse(batch: Batch<Cursor>): Promise<Outcome> {
  const { runtime, run, reader, cursor } = batch;
  const { preview } = run.report;
  const { selected = 0 } = run.counts;
  if (!preview || preview.rehearsed >= selected) return "done";
  if (preview.rehearsed >= MOST_REHEARSED) {
    batch.note(
      `Changes and effects are shown for the oldest ${preview.rehearsed} of the ${selected} selected. The replay covers them all.`,
    );
    return "done";
  }
  const rows = await itemsAfter<Selected>(runtime.db, { runId: run.id, list: SELECTED }, cursor.after, AT_ONCE);
  if (rows.length === 0) return "done";
  const items = rows.map(({ data }) => data);
  const missed = items.flatMap((item): Envelope[] => (item.missed ? [JSON.parse(item.missed)] : []));
  const readsBefore = reader.reads;
  const mark = await takeMark(runtime.db);
  const { changes, tasks, history } = await rehearseCommit(
    batch,
    await visitsFor(batch, items, missed, mark),
    missed,
    mark,
  );
  const types = new Map(items.map(({ eventId, type }) => [eventId, type]));
  const effects = [
    ...(
      await pMap(tasks, (task) => rehearseTask(batch, task, types.get(task.eventId ?? "")), {
        concurrency: HANDLERS_AT_ONCE,
      })
    ).flat(),
    ...history.map((task) =>
      foresee(task, "history", types.get(task.eventId ?? "") ?? task.kind, `history ${task.occasion}`),
    ),
  ];

  Object.assign(cursor, { after: rows.at(-1)?.key, reads: (cursor.reads ?? 0) + reader.reads - readsBefore });
  preview.rehearsed += rows.length;
  preview.reads = Math.ceil(((cursor.reads ?? 0) * selected) / preview.rehearsed);
  batch.fraction = preview.rehearsed / Math.min(selected, MOST_REHEARSED);
  await transact(runtime.db, async (tx) => {
    await tally(tx, run.id, preview, effects, changes);
    await batch.save(tx);
  });
  return "more";
}
