import { isDeepStrictEqual } from "node:util";
import { type Sql, sql } from "../../core/db/sql.ts";
import { asMirrored } from "../../pipeline/erasure/erased.ts";
import { takeWatermark } from "../../pipeline/mirror/fences.ts";
import type { Refresh } from "../../pipeline/mirror/refresh.ts";
import { refreshOf } from "../../pipeline/mirror/refresh.ts";
import { mirrorQuietly } from "../../pipeline/sync/read-now.ts";
import { type StripeObject, secondsAt, textAt } from "../../stripe/object.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import { listedAt, OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { Batch, Outcome } from "../engine/batch.ts";
import { addItems, type Item, type List } from "../engine/items.ts";
import { CONNECTED_ACCOUNTS } from "../records/accounts.ts";
import { importPage } from "../scan/import-page.ts";
import { readFresh, readingRoom } from "../scan/read-fresh.ts";
import type { ListedPage } from "../scan/scan-objects.ts";
import { type Differing, missedAmong } from "./announced.ts";
import { disagreement, loadMirrorSide, type Mirrored } from "./compare.ts";
import { canStillChange } from "./daily.ts";
import { closeFindings, type Disagreement, ignoredAmong, recordFindings } from "./record-findings.ts";
import type { Stale } from "./repair.ts";

export interface Suspicion {
  /** Taken before the read that disagreed. */
  watermark: number;
  listedAt: number | null;
  /** Stripe lists an event for the object that the ledger lacks. */
  hasMissedEvent?: boolean;
}

export function suspectsOf({ run }: Batch): List {
  return { runId: run.id, list: "suspects" };
}

function countSide({ run }: Batch, side: "stripe" | "mirror", object: StripeObject): void {
  run.report.sides ??= {};
  const statuses = run.report.sides[object.object] ?? {};
  const status = textAt(object, "status") ?? "";
  const counts = statuses[status] ?? { stripe: 0, mirror: 0 };
  run.report.sides[object.object] = { ...statuses, [status]: { ...counts, [side]: counts[side] + 1 } };
}

function predatesInstallation({ installation }: Batch, { found }: Refresh, mirrored: Mirrored): boolean {
  const created = secondsAt(found?.data, "created");
  return (
    !mirrored.data &&
    !mirrored.hasDeadSync &&
    created !== null &&
    (created + 1) * 1000 <= installation.installedAt.getTime()
  );
}

/** What the endpoint should have been told of is a suspect. The rest is only read again, with the repairs. */
async function noteDiffering(batch: Batch, differing: Differing[], watermark: number): Promise<void> {
  const { pipeline, run } = batch;
  const missed = await missedAmong(batch, differing);
  const suspects: Item<Suspicion>[] = [];
  const unannounced: Item<Stale>[] = [];
  for (const { refresh } of differing) {
    const { key, found } = refresh;
    if (missed.has(key)) suspects.push({ key, data: { watermark, listedAt: listedAt(found?.data) } });
    else unannounced.push({ key, data: { cause: "scan", listedAt: listedAt(found?.data) } });
  }
  await addItems(pipeline.db, suspectsOf(batch), suspects);
  await addItems(pipeline.db, { runId: run.id, list: "stale" }, unannounced);
  if (unannounced.length > 0) batch.count({ unannounced: unannounced.length });
}

/** Compares reads with the mirror, and notes the suspects. Returns the objects that were never mirrored since they are older than we are. */
async function compare(batch: Batch, refreshes: Refresh[], watermark: number): Promise<Map<Refresh, Disagreement>> {
  const { db } = batch.pipeline;
  const mirror = await loadMirrorSide(
    db,
    refreshes.map(({ key }) => key),
  );
  const agreed: string[] = [];
  const moved: Refresh[] = [];
  const differing: Differing[] = [];
  const older = new Map<Refresh, Disagreement>();
  for (const refresh of refreshes) {
    const { key, found } = refresh;
    const mirrored = mirror.get(key);
    const difference = mirrored && disagreement(mirrored, found);
    if (!difference) {
      agreed.push(key);
      if (found && mirrored?.data && !isDeepStrictEqual(mirrored.data, found.data)) moved.push(refresh);
    } else if (predatesInstallation(batch, refresh, mirrored))
      older.set(refresh, { ...difference, cause: "before_installation" });
    else differing.push({ refresh, mirrored });
  }
  await noteDiffering(batch, differing, watermark);
  if (!batch.run.dryRun) await mirrorQuietly(db, moved, watermark);
  await closeFindings(db, "mirror", "Stripe and the mirror agree again", sql`object_key = ANY(${agreed}::text[])`);
  for (const { found } of refreshes) if (found && !found.deleted) countSide(batch, "stripe", found.data);
  for (const { data, deleted } of mirror.values()) if (data && !deleted) countSide(batch, "mirror", data);
  batch.count({ objects: refreshes.length });
  return older;
}

/**
 * An object from before the installation cannot be a change in flight, and is no news to a destination, so it comes in
 * as a backfill would bring it. The daily scan does that without a finding: nothing went wrong.
 */
export async function comparePage(batch: Batch, page: ListedPage): Promise<void> {
  const { pipeline, run } = batch;
  const { account, objects, watermark } = page;
  const refreshes = objects.map((data) => refreshOf(data, account, { cause: "drift", background: true }));
  await addItems(
    pipeline.db,
    { runId: run.id, list: "seen" },
    refreshes.map(({ ref }) => ({ key: keyOf(ref) })),
  );
  const older = await compare(batch, (await asMirrored(pipeline.db, refreshes)).refreshes, watermark);
  if (older.size === 0) return;
  if (!run.schedule) await recordFindings(pipeline.db, run.id, "mirror", [...older.values()]);
  if (run.dryRun) return;
  const ignored = await ignoredAmong(
    pipeline.db,
    [...older.keys()].map(({ key }) => key),
  );
  const wanted = [...older.keys()].flatMap(({ key, found }) => (found && !ignored.has(key) ? found.data : []));
  await importPage(batch, { ...page, objects: wanted });
}

/** Whether the run covers the account of the mirrored object `o`. */
function isOfCoveredAccount({ run }: Batch): Sql {
  const { accounts } = run.request;
  const isConnected = sql`o.account IN (SELECT id FROM ${CONNECTED_ACCOUNTS} a)`;
  if (!Array.isArray(accounts)) return accounts ? isConnected : sql`(o.account = '' OR ${isConnected})`;
  return sql`o.account = ANY(${accounts})`;
}

/** Absence from a list proves nothing, so what the mirror has and no list showed is retrieved. */
export async function retrieveUnlisted(batch: Batch<{ after: string }>): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  const types = (run.request.types ?? [...OBJECT_TYPES.keys()]).filter(
    (type) => !run.report.unreadTypes?.includes(type),
  );
  const unlisted = await pipeline.db.$queryRaw<{ key: string }[]>`
    SELECT key FROM hookledger.objects o
    WHERE key > ${cursor.after ?? ""} AND NOT deleted AND type = ANY(${types}) AND changed_at < ${batch.createdAt}
      AND ${isOfCoveredAccount(batch)} AND ${canStillChange(batch)}
      AND NOT EXISTS (SELECT FROM hookledger.run_items WHERE run_id = ${run.id} AND list = 'seen' AND key = o.key)
    ORDER BY key LIMIT ${readingRoom(batch)}`;
  if (unlisted.length === 0) return "done";
  const watermark = await takeWatermark(pipeline.db);
  const refreshes = await readFresh(batch, unlisted);
  const gone = await pipeline.db.connectedAccount.findMany({
    where: { id: { in: refreshes.flatMap(({ ref }) => [ref.account, ref.id]) }, disconnectedAt: { not: null } },
  });
  await compare(
    batch,
    refreshes.filter(({ ref }) => !gone.some(({ id }) => id === ref.account || id === ref.id)),
    watermark,
  );
  cursor.after = unlisted.at(-1)?.key;
  return "more";
}
