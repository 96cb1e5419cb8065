import { transact } from "../../core/db/transact.ts";
import { type NewSync, requestSyncs } from "../../pipeline/ledger/sync-queue.ts";
import type { Batch, Outcome } from "../engine/batch.ts";
import { itemsAfter } from "../engine/items.ts";
import type { FieldDifference } from "../records/finding.ts";
import { ignoredAmong } from "./record-findings.ts";

const AT_ONCE = 1000;

/** How a stale object is read again, unless it is as the repair of a finding. */
export type Stale = Pick<NewSync, "cause" | "listedAt">;

interface Broken {
  objectKey: string;
  check: string;
  kind: string;
  cause: string | null;
  differences: unknown;
}

function syncFor({ objectKey: key, check, kind, cause, differences }: Broken): Omit<NewSync, "background"> {
  if (check === "mirror") return { key, cause: cause === "before_installation" ? "backfill" : "drift" };
  if (kind !== "unfinished") return { key, cause: "repair" };
  // These handlers have a task for the purchase already, so it is not history to them, however old it is.
  const consumers = (differences as FieldDifference[]).map(({ path }) => path);
  return { key, cause: "repair", options: { consumers, history: true } };
}

/** Has each object that a scan found stale read again. */
export async function repairMirror(batch: Batch<{ after: string }>): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  const stale = run.dryRun
    ? []
    : await itemsAfter<Stale | null>(pipeline.db, { runId: run.id, list: "stale" }, cursor.after, AT_ONCE);
  if (stale.length === 0) return "done";
  const ignored = await ignoredAmong(
    pipeline.db,
    stale.map(({ key }) => key),
  );
  await requestSyncs(
    pipeline.db,
    stale
      .filter(({ key }) => !ignored.has(key))
      .map(({ key, data }) => ({ key, cause: "drift", ...data, background: true, runId: run.id })),
  );
  cursor.after = stale.at(-1)?.key;
  return "more";
}

/** Has each finding's object read again, which runs its handlers and sends destinations a correction. */
export async function requestRepairs(batch: Batch<{ after: string }>): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  const items = await itemsAfter(pipeline.db, { runId: run.id, list: "findings" }, cursor.after, AT_ONCE);
  if (items.length === 0) return "done";
  const findings = await pipeline.db.finding.findMany({
    where: { id: { in: items.map(({ key }) => BigInt(key)) }, state: "open" },
  });
  cursor.after = items.at(-1)?.key;
  await transact(pipeline.db, async (tx) => {
    await batch.save(tx);
    await requestSyncs(
      tx,
      findings.map((finding) => ({ ...syncFor(finding), background: true, runId: run.id })),
    );
  });
  return "more";
}

export async function sumUpRepairs(batch: Batch): Promise<Outcome> {
  const { pipeline, run } = batch;
  const [counts] = await pipeline.db.$queryRaw<[{ repaired: number; open: number }]>`
    SELECT count(*) FILTER (WHERE state = 'repaired')::int AS repaired, count(*) FILTER (WHERE state = 'open')::int AS open
    FROM hookledger.run_items JOIN hookledger.findings ON id = key::bigint WHERE run_id = ${run.id} AND list = 'findings'`;
  Object.assign(run.counts, counts);
  if (counts.open > 0) {
    batch.gap(
      `Findings that are still open: ${counts.open}. No handler or destination fixed them, so they need a change in your own system.`,
    );
  }
  return "done";
}
