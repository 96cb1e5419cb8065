// A handler acts on a read of Stripe that is under a minute old, and a retry on one made since it became due.

import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import { loadMembers } from "../billing/load-members.ts";
import { purchasesOf } from "../billing/purchase.ts";
import type { Pipeline } from "../pipeline.ts";
import { listAgain } from "../sync/list-again.ts";
import type { Task } from "../tasks/task.ts";

const FRESH_FOR_SECONDS = 60;
/** Few enough that a quick handler gets through them while they are fresh, and many enough to fill pages. */
const LOOK_AHEAD = 2000;

interface Suspect {
  id: bigint;
  objectKey: string;
  fulfillmentId: string | null;
  freshSince: Date;
  isStale: boolean;
}

/** The keys of each purchase's charges and disputes, which are what can stop it, with when they were read. */
async function loadDecisive(db: Queryable, ids: string[]): Promise<Map<string, { key: string; readAt: number }[]>> {
  const members = await loadMembers(db, ids);
  const keys = members.flatMap(({ key, data }) => (data.object === "charge" || data.object === "dispute" ? [key] : []));
  if (keys.length === 0) return new Map();
  const fences = await db.$queryRaw<{ key: string; checkedAt: Date | null }[]>`
    SELECT key, checked_at AS "checkedAt" FROM hookledger.fences WHERE key = ANY(${keys}::text[])`;
  const reads = new Map(fences.map(({ key, checkedAt }) => [key, { key, readAt: checkedAt?.getTime() ?? 0 }]));
  return new Map(
    purchasesOf(members).flatMap(({ joinIds, members }) => {
      const decisive = members.flatMap(({ key }) => reads.get(key) ?? []);
      return joinIds.map((id) => [id, decisive]);
    }),
  );
}

async function staleAmong(db: Queryable, ids: Sql): Promise<Map<bigint, string[]>> {
  // A later event can have kept an invoice fresh while its charge aged, so a fulfilment that is not new is a suspect too.
  const suspects = await db.$queryRaw<Suspect[]>`
    SELECT t.id, t.object_key AS "objectKey", t.fulfillment_id AS "fulfillmentId", "freshSince",
      checked_at < "freshSince" OR verified IS FALSE AS "isStale"
    FROM hookledger.tasks t
    CROSS JOIN greatest(now() - ${FRESH_FOR_SECONDS} * interval '1 second', CASE WHEN t.error_code IS NOT NULL THEN t.due_at END) "freshSince"
    JOIN LATERAL (SELECT checked_at FROM hookledger.fences WHERE key = t.object_key LIMIT 1) f ON true
    JOIN LATERAL (SELECT FROM hookledger.objects WHERE key = t.object_key AND NOT deleted LIMIT 1) o ON true
    LEFT JOIN LATERAL (SELECT verified, changed_at FROM hookledger.fulfillments WHERE id = t.fulfillment_id LIMIT 1) p ON true
    WHERE t.id = ANY(${ids}) AND (checked_at < "freshSince" OR NOT verified OR changed_at < "freshSince")`;
  const decisive = await loadDecisive(db, distinct(suspects.map(({ fulfillmentId }) => fulfillmentId)));
  return new Map(
    suspects.flatMap(({ id, objectKey, fulfillmentId, freshSince, isStale }) => {
      const aged = (decisive.get(fulfillmentId ?? "") ?? []).filter(({ readAt }) => readAt < freshSince.getTime());
      const keys = [...(isStale ? [objectKey] : []), ...aged.map(({ key }) => key)];
      return keys.length > 0 ? [[id, keys]] : [];
    }),
  );
}

/** The keys of the objects that must be read again before each task runs. A task that needs none is left out. */
export async function findStale(db: Queryable, tasks: readonly Task[]): Promise<Map<bigint, string[]>> {
  // Any change to a customer makes a new task, so waiting does not make one stale.
  const ids = tasks.flatMap(({ id, kind }) => (kind === "customer" ? [] : [id]));
  return ids.length > 0 ? staleAmong(db, sql`${ids}::bigint[]`) : new Map();
}

async function listStale(pipeline: Pipeline, { consumer, background }: Task): Promise<number> {
  const next = sql`ARRAY(
    SELECT id FROM hookledger.tasks WHERE consumer = ${consumer} AND state = 'running'
    UNION ALL (
      SELECT id FROM hookledger.tasks
      WHERE consumer = ${consumer} AND state IN ('pending', 'retrying') AND due_at <= now()
      ORDER BY background, due_at LIMIT ${LOOK_AHEAD}))`;
  const stale = await staleAmong(pipeline.db, next);
  return listAgain(pipeline, distinct([...stale.values()].flat()), { cause: "related", background });
}

/**
 * Makes a function that refreshes, by the page, the objects of a stale task and of those that wait behind it. It only
 * saves reads: what it leaves stale is retrieved by each task. So it never fails, and stops trying once lists do not pay.
 */
export function lookAhead(pipeline: Pipeline): (task: Task) => Promise<void> {
  const { running, log } = pipeline;
  let pays = true;
  return async (task) => {
    if (!pays) return;
    // One at a time, so that handlers of the same objects share the pages.
    running.listing = running.listing.then(async () => {
      pays = await listStale(pipeline, task).then(Boolean, (error: unknown) => {
        log.warn({ error, consumer: task.consumer }, "cannot list the objects of waiting tasks");
        return false;
      });
    });
    await running.listing;
  };
}
