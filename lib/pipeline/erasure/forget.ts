import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { refOf } from "../../stripe/object-ref.ts";
import { redactSyncErrors } from "../ledger/sync-queue.ts";
import { linksNotIn, linksOf } from "../mirror/links.ts";
import { redactTasks } from "../tasks/task-queue.ts";
import { scrub, scrubDifferences, scrubPayload } from "./scrub.ts";

/** In place of text that a handler wrote, which may say anything. */
export const ERASED = "[erased]";

/** A payload keeps its shape, so that its event can still be handled, forwarded and replayed. */
export async function forgetPayloads(tx: Queryable, eventIds: string[]): Promise<void> {
  const events = await tx.$queryRaw<{ id: string; payload: string }[]>`
    SELECT id, payload FROM hookledger.events WHERE id = ANY(${eventIds}::text[]) AND payload IS NOT NULL`;
  const rows = events.map(({ id, payload }) => ({ id, payload: scrubPayload(payload) }));
  await tx.$executeRaw`
    WITH attempts AS (
      UPDATE hookledger.attempts SET message = ${ERASED} WHERE event_id = ANY(${eventIds}::text[]) AND message <> ${ERASED}
    )
    UPDATE hookledger.events e
    SET payload = r.payload, ignored_reason = CASE WHEN ignored_reason LIKE 'Dismissed by %' THEN ${ERASED} ELSE ignored_reason END
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS r (id text, payload text)
    WHERE e.id = r.id AND (e.payload <> r.payload OR ignored_reason LIKE 'Dismissed by %')`;
}

const FORGOTTEN_EFFECT = sql`key = hookledger.hashed_key(key), input = NULL, result = NULL, result_problem = NULL,
  previous = CASE WHEN previous IS NOT NULL THEN '{}' END`;

/** What handlers said and stored about these objects. An effect's key stays as a hash, or it would run again. */
export async function forgetHandlerText(tx: Queryable, keys: string[]): Promise<void> {
  const handled = sql`
    SELECT id FROM hookledger.tasks WHERE object_key = ANY(${keys}::text[])
      AND (kind NOT IN ('forward', 'correction') OR state = 'dismissed')`;
  // `= ANY(ARRAY(…))` keeps the planner on the indexes of both tables.
  await tx.$executeRaw`
    WITH attempts AS (
      UPDATE hookledger.attempts SET message = ${ERASED}, stack = NULL
      WHERE task_id = ANY(ARRAY(${handled})) AND message <> ${ERASED}
    )
    UPDATE hookledger.effects SET ${FORGOTTEN_EFFECT}
    WHERE task_id = ANY(ARRAY(${handled}))
      AND (key <> hookledger.hashed_key(key) OR coalesce(input, result, result_problem, nullif(previous, '{}')) IS NOT NULL)`;
  await redactTasks(tx, handled, ERASED);
}

/** An effect that is keyed by an e-mail address is about that person, whichever object's task ran it. */
export async function forgetEffectsKeyedBy(tx: Queryable, addresses: string[]): Promise<void> {
  if (addresses.length === 0) return;
  // Whether PostgreSQL folds the case of a letter beyond ASCII depends on its locale.
  const literal = (sign: string): string => (sign > "~" ? `(${sign}|${sign.toUpperCase()})` : `\\${sign}`);
  const escaped = addresses.map((address) => address.replace(/[^a-z\d]/gu, literal));
  const pattern = `(?<![[:alnum:]])(${escaped.join("|")})(?![[:alnum:]]|\\.[[:alpha:]])`;
  // The first condition is that of a partial index.
  await tx.$executeRaw`
    UPDATE hookledger.effects SET ${FORGOTTEN_EFFECT}
    WHERE strpos(key, '@') > 0 AND key ~* ${pattern}`;
  await tx.$executeRaw`
    UPDATE hookledger.runs SET report = jsonb_set(report, '{preview,effects}', (
      SELECT coalesce(jsonb_agg(item), '[]') FROM jsonb_array_elements(report #> '{preview,effects}') item WHERE item::text !~* ${pattern}))
    WHERE dry_run AND report #>> '{preview,effects}' ~* ${pattern}`;
}

async function forgetDifferences(tx: Queryable, table: Sql, where: Sql): Promise<void> {
  const found = await tx.$queryRaw<{ id: string; differences: { path: string }[] }[]>`
    SELECT id::text, differences FROM ${table} WHERE ${where} AND differences <> '[]'`;
  const rows = found.map(({ id, differences }) => ({ id, differences: scrubDifferences(differences) }));
  await tx.$executeRaw`
    UPDATE ${table} t SET differences = r.differences
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS r (id bigint, differences jsonb)
    WHERE t.id = r.id AND t.differences <> r.differences`;
}

/** Findings, copies of the team's own rows, and the examples that a replay's dry run shows. */
export async function forgetComparisons(tx: Queryable, ids: string[]): Promise<void> {
  await forgetDifferences(
    tx,
    sql`hookledger.findings`,
    sql`object_id = ANY(${ids}::text[]) AND check_name NOT IN ('fulfillment', 'access')`,
  );
  const others = (list: string): Sql => sql`(
    SELECT coalesce(jsonb_agg(item), '[]') FROM jsonb_array_elements(report -> 'preview' -> ${list}::text) item
    WHERE item ->> 'objectId' <> ALL(${ids}::text[]))`;
  await tx.$executeRaw`
    WITH copies AS (
      DELETE FROM hookledger.team_rows WHERE object_id = ANY(${ids}::text[])
    ), reasons AS (
      UPDATE hookledger.findings SET resolution = ${ERASED} WHERE object_id = ANY(${ids}::text[]) AND state = 'ignored'
    )
    UPDATE hookledger.runs
    SET report = jsonb_set(jsonb_set(report, '{preview,changes}', ${others("changes")}), '{preview,effects}', ${others("effects")})
    WHERE schedule IS NULL AND jsonb_path_query_array(report, '$.preview.*[*].objectId') ?| ${ids}::text[]`;
}

/** The mirror's copy of these objects, and all that was made from it. It is no change at Stripe, so no handler runs. */
export async function forgetObjects(tx: Queryable, keys: string[]): Promise<void> {
  const ids = keys.map((key) => refOf(key).id);
  // A commit that holds one of these finishes first, and any later one sees the erasure.
  await tx.$executeRaw`SELECT FROM hookledger.fences WHERE key = ANY(${keys}::text[]) ORDER BY key FOR UPDATE`;
  const objects = await tx.mirroredObject.findMany({ where: { key: { in: keys } }, select: { key: true, data: true } });
  const rows = objects.map(({ key, data }) => ({ key, data: scrub(data) }));
  const terms = objects.flatMap(({ key, data }) =>
    linksNotIn(linksOf(data as StripeObject), linksOf(scrub(data as StripeObject)), key),
  );
  await tx.$executeRaw`
    WITH unlinked AS (
      DELETE FROM hookledger.links l USING jsonb_to_recordset(${json(terms)}::jsonb) AS r (term text, kind text, key text)
      WHERE (l.term, l.kind, l.object_key) = (r.term, r.kind, r.key)
    ), purchases AS (
      UPDATE hookledger.fulfillments
      SET line_items = (SELECT jsonb_agg(line || '{"description": null}') FROM jsonb_array_elements(line_items) line)
      WHERE id = ANY(${ids}::text[]) AND line_items @? '$[*].description ? (@ != null)'
    )
    UPDATE hookledger.objects o SET data = r.data
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS r (key text, data jsonb)
    WHERE o.key = r.key AND o.data <> r.data`;
  await redactSyncErrors(tx, keys, ERASED);
  await forgetDifferences(tx, sql`hookledger.changes`, sql`object_key = ANY(${keys}::text[])`);
  await forgetHandlerText(tx, keys);
}

/** Runs hold the envelopes of events that were never received: those that may be on their way, and a dry run's. */
export async function forgetHeldEvents(tx: Queryable, ids: string[]): Promise<void> {
  const items = await tx.$queryRaw<{ runId: string; list: string; key: string; envelope: string }[]>`
    SELECT run_id AS "runId", list, key, envelope FROM hookledger.run_items, LATERAL (
      SELECT CASE jsonb_typeof(data) WHEN 'string' THEN data #>> '{}' ELSE data ->> 'missed' END AS envelope
    ) held
    WHERE list IN ('young', 'selected') AND (substring(envelope FROM '"customerId":"([^"]*)"') = ANY(${ids}::text[])
      OR substring(envelope FROM '"objectId":"([^"]*)"') = ANY(${ids}::text[]))`;
  const rows = items.map((item) => {
    const envelope = JSON.parse(item.envelope);
    return { ...item, envelope: JSON.stringify({ ...envelope, payload: scrubPayload(envelope.payload) }) };
  });
  await tx.$executeRaw`
    UPDATE hookledger.run_items i
    SET data = CASE jsonb_typeof(data) WHEN 'string' THEN to_jsonb(envelope) ELSE jsonb_set(data, '{missed}', to_jsonb(envelope)) END
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS r ("runId" text, list text, key text, envelope text)
    WHERE (i.run_id, i.list, i.key) = (r."runId", r.list, r.key)`;
}
