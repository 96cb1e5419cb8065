import { Prisma } from "../../core/db/generated/client.ts";
import { allOf, type Sql, sql } from "../../core/db/sql.ts";
import { loadTriggers, type Trigger } from "../../pipeline/consumers/triggers.ts";
import { FAILURES } from "../../pipeline/failures/groups.ts";
import { seenTypes } from "../../pipeline/ledger/seen-types.ts";
import { matchesType } from "../../stripe/event-types.ts";
import type { Outcome } from "../engine/batch.ts";
import { SELECTED } from "../engine/replayed.ts";
import type { Selection } from "../records/replay.ts";
import { secondsOf, type Window } from "../records/window.ts";
import { emptyPreview } from "../rehearsal/preview.ts";
import type { ReplayBatch } from "./item.ts";

const PURCHASE_TYPES = ["checkout.session", "invoice", "payment_intent", "charge", "refund", "dispute"];

/** Patterns become the names that the ledger has, which an index finds. */
function isOfTypes(patterns: string[], seen: string[]): Sql {
  return sql`e.type = ANY(${seen.filter((type) => matchesType(patterns, type))}::text[])`;
}

/** Whether the event `e` is of any use to the consumer. */
function concerns({ kind, types, formats }: Trigger, seen: string[]): Sql {
  if (kind === "event" || kind === "destination")
    return sql`(${isOfTypes(types, seen)} AND e.format = ANY(${formats}))`;
  return sql`e.object_type = ANY(${kind === "fulfillment" ? PURCHASE_TYPES : types})`;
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

/** Rows of event_id, type, created, object_key and consumers. */
async function selectedRows({ pipeline, run, installation }: ReplayBatch): Promise<Sql> {
  const { selection, window } = run.request;
  const { objectId, consumers } = selection;
  const seen = await seenTypes(pipeline.db);
  const conditions = eventConditions(selection, window, seen);
  const tasks = throughTasks(selection, window);
  if (tasks) {
    const isTheirs = sql`EXISTS (SELECT FROM hookledger.objects WHERE key = w.object_key AND ${objectId} IN (id, customer_id))`;
    return sql`
      SELECT e.id, e.type, e.created, coalesce(e.object_key, w.object_key),
        CASE WHEN count(consumer) = count(*) THEN array_agg(DISTINCT consumer) END
      FROM (${tasks}) w LEFT JOIN hookledger.events e ON e.id = w.event_id
      WHERE ${allOf(
        ...conditions,
        consumers && sql`consumer = ANY(${consumers})`,
        objectId && sql`(${objectId} IN (e.object_id, e.customer_id) OR ${isTheirs})`,
      )}
      GROUP BY 1, 4`;
  }
  const triggers = (await loadTriggers(pipeline.db)).filter(({ name }) => consumers?.includes(name));
  // An event of another mode or account would only be ignored again.
  const isOurs = sql`e.livemode = ${installation.livemode} AND (e.state <> 'ignored' OR e.context IS NULL
    OR e.context = ${installation.accountId ?? ""} OR e.account IN (SELECT id FROM hookledger.connected_accounts))`;
  const events = sql`
    SELECT e.id, e.type, e.created, e.object_key, NULL::text[] FROM hookledger.events e
    WHERE ${allOf(
      isOurs,
      ...conditions,
      objectId && sql`(e.object_id = ${objectId} OR e.customer_id = ${objectId})`,
      consumers && sql`(${Prisma.join([sql`false`, ...triggers.map((trigger) => concerns(trigger, seen))], " OR ")})`,
    )}`;
  if (!objectId || conditions.some(Boolean)) return events;
  return sql`${events} UNION ALL
    SELECT NULL, NULL, NULL, key, NULL FROM hookledger.objects o WHERE (id = ${objectId} OR customer_id = ${objectId})
      AND NOT EXISTS (SELECT FROM hookledger.events WHERE object_id = o.id)`;
}

/** Writes down, in one statement, all that the replay is to cover. Nothing that comes later is part of it. */
export async function select(batch: ReplayBatch): Promise<Outcome> {
  const { pipeline, run, installation } = batch;
  const { db } = pipeline;
  await db.$executeRaw`
    INSERT INTO hookledger.run_items (run_id, list, key, data)
    SELECT ${run.id}, ${SELECTED}, lpad(coalesce(floor(extract(epoch FROM created)), 0)::bigint::text, 12, '0') || ' ' || coalesce(id, key),
      jsonb_strip_nulls(jsonb_build_object('objectKey', key, 'eventId', id, 'type', type, 'consumers', consumers))
    FROM (${await selectedRows(batch)}) s (id, type, created, key, consumers)
    ON CONFLICT DO NOTHING`;
  const types = await db.$queryRaw<{ type: string | null; count: number }[]>`
    SELECT data ->> 'type' AS type, count(*)::int FROM hookledger.run_items WHERE run_id = ${run.id} AND list = ${SELECTED}
    GROUP BY 1 ORDER BY 1`;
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
