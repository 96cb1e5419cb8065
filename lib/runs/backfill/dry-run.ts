import { groupBy } from "../../core/collections.ts";
import { transact } from "../../core/db/transact.ts";
import { loadTriggers } from "../../pipeline/consumers/triggers.ts";
import { CUSTOMER_PARTS, isCustomerHandler, ownerOf } from "../../pipeline/customers/parts.ts";
import { takeWatermark } from "../../pipeline/mirror/fences.ts";
import { type Refresh, refreshOf } from "../../pipeline/mirror/refresh.ts";
import type { Batch } from "../engine/batch.ts";
import { addItems } from "../engine/items.ts";
import { commitAndRollBack } from "../rehearsal/dry-commit.ts";
import { emptyPreview, predictAll, tally, withRelated } from "../rehearsal/preview.ts";
import type { ListedPage } from "../scan/scan-objects.ts";

const UNLISTED =
  "A dry run covers what Stripe's lists show. The backfill also fetches what they hide, such as inline prices and the objects of test clocks.";

/**
 * A backfill runs customer handlers at its end, from the mirror. A dry run stores nothing, so it asks for them to run
 * where it first meets a customer, which has the rest of that customer read. Returns those customers.
 */
async function askForCustomers({ pipeline: { db }, run }: Batch, refreshes: Refresh[]): Promise<string[]> {
  const parts = refreshes.filter(({ ref }) => CUSTOMER_PARTS.includes(ref.type));
  const consumers = parts.length > 0 ? (await loadTriggers(db)).filter(isCustomerHandler).map(({ name }) => name) : [];
  if (consumers.length === 0) return [];
  const unmet = groupBy(parts, (refresh) => ownerOf(refresh) ?? "");
  const met = await db.runItem.findMany({
    where: { runId: run.id, list: "customers", key: { in: [...unmet.keys()] } },
  });
  for (const { key } of met) unmet.delete(key);
  for (const [first] of unmet.values())
    first.requests.push({ cause: "replay", background: true, runId: run.id, options: { consumers } });
  return [...unmet.keys()];
}

/** Takes a page through the real commit, rolls that back, and adds to the preview what would have followed. */
export async function rehearsePage(batch: Batch, { account, objects }: ListedPage): Promise<void> {
  const { pipeline, run, installation } = batch;
  const refreshes = objects.map((data) =>
    refreshOf(data, account, { cause: "backfill", background: true, runId: run.id }),
  );
  const customers = await askForCustomers(batch, refreshes);
  const read = await withRelated(batch, refreshes, await takeWatermark(pipeline.db));
  // Nothing is kept, so it does no harm if a live read has overtaken the page.
  const { changes, tasks } = await commitAndRollBack(batch, read, [], await takeWatermark(pipeline.db));
  const effects = await predictAll(batch, tasks);
  run.report.preview ??= emptyPreview(installation.projectFingerprint);
  const { preview } = run.report;
  preview.objects += objects.length;
  preview.rehearsed += objects.length;
  preview.reads++;
  batch.note(UNLISTED);
  await transact(pipeline.db, async (tx) => {
    await addItems(
      tx,
      { runId: run.id, list: "customers" },
      customers.map((key) => ({ key })),
    );
    await tally(tx, run.id, preview, effects, changes);
    await batch.save(tx);
  });
}
