import { sql } from "../../core/db/sql.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { requestUnmirrored } from "../../pipeline/ledger/sync-queue.ts";
import { takeWatermark } from "../../pipeline/mirror/fences.ts";
import { ENTITLEMENTS, entitlementsOf, keyOf } from "../../stripe/object-ref.ts";
import { OBJECT_TYPES, TEST_CLOCKS } from "../../stripe/object-types.ts";
import { readOptionalList } from "../../stripe/optional-list.ts";
import { listObjects } from "../../stripe/read-objects.ts";
import type { Batch, Outcome, Step } from "../engine/batch.ts";
import { SETTLE } from "../engine/settle.ts";
import { importPage } from "../scan/import-page.ts";

/** Where objects that no list shows are named: their type, the type that names them, and a JSON path within that. */
const MENTIONS = [
  ["price", "subscription", "$.items.data[*].price.id"],
  ["payment_method", "subscription", "$.default_payment_method"],
  ["mandate", "setup_intent", "$.mandate"],
] as const;
const CLOCK_BOUND = [...OBJECT_TYPES].flatMap(([type, { list }]) =>
  list?.hides === TEST_CLOCKS && type !== "customer" ? [type] : [],
);

export function covers({ run }: Batch, type: string): boolean {
  return (run.request.types?.includes(type) ?? true) && !run.report.unreadTypes?.includes(type);
}

/** The customers of test clocks, and deleted ones, are known only from the objects that belong to them. */
async function requestCustomers(batch: Batch): Promise<Outcome> {
  if (covers(batch, "customer")) {
    await requestUnmirrored(
      batch.pipeline.db,
      batch.run.id,
      sql`SELECT customer_id || '|customer|' || account FROM hookledger.objects WHERE NOT deleted`,
    );
  }
  return "done";
}

/** A list shows the objects of a test clock only when their customer is named. */
async function listOfTestClocks(batch: Batch<{ after: string }>): Promise<Outcome> {
  const { pipeline, installation, reader, cursor } = batch;
  if (installation.livemode) return "done";
  const [customer] = await pipeline.db.$queryRaw<{ key: string; id: string; account: string }[]>`
    SELECT key, id, account FROM hookledger.objects
    WHERE type = 'customer' AND NOT deleted AND data ->> 'test_clock' IS NOT NULL AND key > ${cursor.after ?? ""}
    ORDER BY key LIMIT 1`;
  if (!customer) return "done";
  const { account } = customer;
  for (const type of CLOCK_BOUND.filter((name) => covers(batch, name))) {
    const query = { ...OBJECT_TYPES.get(type)?.list?.passes?.[0], customer: customer.id };
    for (let after: string | undefined, more = true; more; ) {
      const watermark = await takeWatermark(pipeline.db);
      const page = await listObjects(reader, type, account, { ...query, starting_after: after }).catch(
        (error: unknown) => {
          if (!isHookledgerError(error, "permission_missing", "account_disconnected")) throw error;
          batch.gap(`The ${type} objects of test clocks were not read. ${error.message}`);
          return { data: [], has_more: false };
        },
      );
      await importPage(batch, { account, type, objects: page.data, watermark });
      batch.count({ objects: page.data.length });
      [after, more] = [page.data.at(-1)?.id, page.has_more];
    }
  }
  cursor.after = customer.key;
  return "more";
}

/** Entitlements take a read for each customer, so they are read only where there is a sign that the account has any. */
export async function usesEntitlements({ pipeline, reader }: Batch): Promise<boolean> {
  if (await pipeline.db.mirroredObject.findFirst({ where: { type: ENTITLEMENTS }, select: { key: true } })) return true;
  const features = { type: ENTITLEMENTS, path: "/v1/entitlements/features", query: { limit: 1 } };
  return (await readOptionalList(reader, features)).length > 0;
}

async function requestMentioned(batch: Batch): Promise<Outcome> {
  for (const [type, by, path] of MENTIONS.filter(([name]) => covers(batch, name))) {
    await requestUnmirrored(
      batch.pipeline.db,
      batch.run.id,
      sql`
        SELECT (named #>> '{}') || ${`|${type}|`} || account FROM hookledger.objects, jsonb_path_query(data, ${path}::jsonpath) named
        WHERE type = ${by} AND NOT deleted AND jsonb_typeof(named) = 'string' AND status NOT IN ('canceled', 'incomplete_expired')`,
    );
  }
  if (batch.run.request.types?.includes(ENTITLEMENTS) ?? (await usesEntitlements(batch))) {
    const suffix = keyOf(entitlementsOf("", ""));
    await requestUnmirrored(
      batch.pipeline.db,
      batch.run.id,
      sql`
        SELECT customer_id || ${suffix} || account FROM hookledger.subscription_statuses
        WHERE status NOT IN ('canceled', 'incomplete_expired')`,
    );
  }
  return "done";
}

const ACTIVITY = "Fetching what lists hide";

export const UNLISTED_STEPS: Step[] = [
  { activity: ACTIVITY, advance: requestCustomers },
  { ...SETTLE, weight: 2 },
  { activity: ACTIVITY, advance: listOfTestClocks },
  { activity: ACTIVITY, advance: requestMentioned },
];
