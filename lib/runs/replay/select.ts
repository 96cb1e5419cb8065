import { Prisma } from "../../core/db/generated/client.ts";
import { allOf, type Sql, sql } from "../../core/db/sql.ts";
import { loadTriggers, type Trigger } from "../../pipeline/consumers/triggers.ts";
import { FAILURES } from "../../pipeline/failures/groups.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import { seenTypes } from "../../pipeline/ledger/seen-types.ts";
import { matchesType } from "../../stripe/event-types.ts";
import type { Batch, Outcome } from "../engine/batch.ts";
import { addItems, itemsAfter } from "../engine/items.ts";
import { SELECTED } from "../engine/replayed.ts";
import type { Selection } from "../records/replay.ts";
import { secondsOf, type Window } from "../records/window.ts";
import { emptyPreview } from "../rehearsal/preview.ts";
import { itemFor, type ReplayBatch } from "./item.ts";

const PURCHASE_TYPES = ["checkout.session", "invoice", "payment_intent", "charge", "refund", "dispute"];

/** Patterns become the names that the ledger has, which an index finds. */
function isOfTypes(patterns: string[], seen: string[]): Sql {
  return sql`e.type = ANY(${seen.filter((type) => matchesType(patterns, type))}::text[])`;
}

/** Which events are of any use to a consumer: by their type and format, or by their object's type. */
function interestOf({
  kind,
  types,
  formats,
}: Trigger): { types: string[]; formats: string[] } | { objectTypes: string[] } {
  if (kind === "event" || kind === "destination") return { types, formats };
  return { objectTypes: kind === "fulfillment" ? PURCHASE_TYPES : types };
}

async function chosenTriggers({ pipeline, run }: Batch): Promise<Trigger[]> {
  return (await loadTriggers(pipeline.db)).filter(({ name }) => run.request.selection?.consumers?.includes(name));
}

/** Keeps those of the events that were never received for which the filters hold. A dry run takes nothing in. */
export async function selectMissed(batch: Batch, missed: Envelope[]): Promise<void> {
  const { pipeline, run } = batch;
  const { types = ["*"], consumers } = run.request.selection ?? {};
  const interests = consumers && (await chosenTriggers(batch)).map(interestOf);
  const isWanted = ({ type, format, objectType }: Envelope): boolean =>
    matchesType(types, type) &&
    (interests?.some((its) =>
      "types" in its
        ? matchesType(its.types, type) && its.formats.includes(format)
        : its.objectTypes.includes(objectType ?? ""),
    ) ??
      true);
  const added = await addItems(pipeline.db, { runId: run.id, list: SELECTED }, missed.filter(isWanted).map(itemFor));
  batch.count({ missed: added.length });
}

/** Whether the event `e` is of any use to the consumer. */
function concerns(trigger: Trigger, seen: string[]): Sql {
  const its = interestOf(trigger);
  return "types" in its
    ? sql`(${isOfTypes(its.types, seen)} AND e.format = ANY(${its.formats}))`
    : sql`e.object_type = ANY(${its.objectTypes})`;
}

/** What the selection asks of the event `e`. */
function eventConditions(
  { eventId, types, states, by }: Selection,
  window: Window | undefined,
  seen: string[],
): (Sql | false | "" | undefined)[] {
  const created = window && by !== "attempted" && secondsOf(window);
  return [
    eventId && sql`e.id = ${eventId}`,
    types && isOfTypes(types, seen),
    states && sql`e.state = ANY(${states})`,
    created && sql`e.created >= to_timestamp(${created.from}) AND e.created < to_timestamp(${created.to + 1})`,
  ];
}

/** Rows of event_id, object_key and consumer, if the selection goes by failures or attempts. A failed sync has no consumer. */
function throughTasks({ failureGroup, held, release, by }: Selection, window: Window | undefined): Sql | null {
  const attempted = by === "attempted" && window;
  const byAttempts = Boolean(attempted || release);
  const matches = allOf(
    attempted && sql`a.started_at >= ${new Date(attempted.from)} AND a.started_at < ${new Date(attempted.to)}`,
    release && sql`a.release = ${release}`,
  );
  if (failureGroup || held) {
    const wasAttempted = sql`EXISTS (
      SELECT FROM hookledger.attempts a
      WHERE (f.consumer IS NOT NULL AND a.task_id = f.id OR f.consumer IS NULL AND a.event_id = f.event_id) AND ${matches})`;
    return sql`SELECT event_id, object_key, consumer FROM ${FAILURES} f
      WHERE ${allOf(failureGroup && sql`group_id = ${failureGroup}`, held && sql`state = 'held'`, byAttempts && wasAttempted)}`;
  }
  if (!byAttempts) return null;
  return sql`
    SELECT coalesce(a.event_id, t.event_id, (SELECT min(event_id) FROM hookledger.task_events WHERE task_id = t.id)) AS event_id,
      t.object_key, t.consumer
    FROM hookledger.attempts a LEFT JOIN hookledger.tasks t ON t.id = a.task_id WHERE ${matches}`;
}

/** Rows of event_id, type, created, object_key, customer_id and consumers. */
async function selectedRows(batch: ReplayBatch): Promise<Sql> {
  const { pipeline, run, installation } = batch;
  const { selection, window } = run.request;
  const { objectId, consumers } = selection;
  const seen = await seenTypes(pipeline.db);
  const conditions = eventConditions(selection, window, seen);
  const tasks = throughTasks(selection, window);
  if (tasks) {
    const isTheirs = sql`EXISTS (SELECT FROM hookledger.objects WHERE key = w.object_key AND ${objectId} IN (id, customer_id))`;
    return sql`
      SELECT e.id, e.type, e.created, coalesce(e.object_key, w.object_key), e.customer_id,
        CASE WHEN count(consumer) = count(*) THEN array_agg(DISTINCT consumer) END
      FROM (${tasks}) w LEFT JOIN hookledger.events e ON e.id = w.event_id
      WHERE ${allOf(
        ...conditions,
        consumers && sql`consumer = ANY(${consumers})`,
        objectId && sql`(${objectId} IN (e.object_id, e.customer_id) OR ${isTheirs})`,
      )}
      GROUP BY 1, 4`;
  }
  const triggers = await chosenTriggers(batch);
  // An event of another mode or account would only be ignored again.
  const isOurs = sql`e.livemode = ${installation.livemode} AND (e.state <> 'ignored' OR e.context IS NULL
    OR e.context = ${installation.accountId ?? ""} OR e.account IN (SELECT id FROM hookledger.connected_accounts))`;
  const events = sql`
    SELECT e.id, e.type, e.created, e.object_key, e.customer_id, NULL::text[] FROM hookledger.events e
    WHERE ${allOf(
      isOurs,
      ...conditions,
      objectId && sql`(e.object_id = ${objectId} OR e.customer_id = ${objectId})`,
      consumers && sql`(${Prisma.join([sql`false`, ...triggers.map((trigger) => concerns(trigger, seen))], " OR ")})`,
    )}`;
  if (!objectId || conditions.some(Boolean)) return events;
  return sql`${events} UNION ALL
    SELECT NULL, NULL, NULL, key, customer_id, NULL FROM hookledger.objects o WHERE (id = ${objectId} OR customer_id = ${objectId})
      AND NOT EXISTS (SELECT FROM hookledger.events WHERE object_id = o.id)`;
}

/**
 * Writes down, in one statement, all that the replay is to cover. Nothing that comes later is part of it. A customer's
 * items follow each other, oldest first, and customers are in the order of their oldest.
 */
async function writeSelection(batch: ReplayBatch): Promise<void> {
  const { id } = batch.run;
  const padded = (seconds: Sql): Sql => sql`lpad(floor(${seconds})::bigint::text, 12, '0')`;
  await batch.pipeline.db.$executeRaw`
    WITH missed AS (
      DELETE FROM hookledger.run_items WHERE run_id = ${id} AND list = ${SELECTED} RETURNING data
    ), items (created, owner, data) AS (
      SELECT coalesce(extract(epoch FROM created), 0), coalesce(customer_id, key),
        jsonb_strip_nulls(jsonb_build_object('objectKey', key, 'eventId', id, 'type', type, 'consumers', consumers))
      FROM (${await selectedRows(batch)}) s (id, type, created, key, customer_id, consumers)
      UNION ALL
      SELECT coalesce(data ->> 'created', '0')::numeric, coalesce(data ->> 'customerId', data ->> 'objectKey'), data FROM missed
      WHERE NOT EXISTS (SELECT FROM hookledger.events WHERE id = data ->> 'eventId')
    )
    INSERT INTO hookledger.run_items (run_id, list, key, data)
    SELECT ${id}, ${SELECTED}, concat_ws(' ', ${padded(sql`min(created) OVER (PARTITION BY owner)`)} || left(md5(owner), 16),
      ${padded(sql`created`)}, coalesce(data ->> 'eventId', data ->> 'objectKey')), data
    FROM items ON CONFLICT DO NOTHING`;
}

export async function select(batch: ReplayBatch): Promise<Outcome> {
  const { pipeline, run, installation } = batch;
  const { db } = pipeline;
  const [first] = await itemsAfter(db, { runId: run.id, list: SELECTED }, undefined, 1);
  // After a crash, the selection may have been written already.
  if (!/^\w{28} /.test(first?.key ?? "")) await writeSelection(batch);
  const types = await db.$queryRaw<{ type: string | null; count: number; missed: number }[]>`
    SELECT data ->> 'type' AS type, count(*)::int, count(data -> 'missed')::int AS missed
    FROM hookledger.run_items WHERE run_id = ${run.id} AND list = ${SELECTED} GROUP BY 1 ORDER BY 1`;
  if (run.counts.missed) run.counts.missed = types.reduce((sum, { missed }) => sum + missed, 0);
  const selected = types.reduce((sum, { count }) => sum + count, 0);
  const objects = types.find(({ type }) => type === null)?.count ?? 0;
  run.counts.selected = selected;
  run.report.preview = {
    ...emptyPreview(installation.projectFingerprint),
    events: selected - objects,
    objects,
    eventsByType: Object.fromEntries(types.flatMap(({ type, count }) => (type ? [[type, count]] : []))),
  };
  return "done";
}
