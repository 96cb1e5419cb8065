import { transact } from "../../core/db/transact.ts";
import { parentsOf } from "../../pipeline/mirror/links.ts";
import type { Refresh } from "../../pipeline/mirror/refresh.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import type { Batch, Outcome } from "../engine/batch.ts";
import { addItems, hasItems, itemsAfter } from "../engine/items.ts";
import { waitForFlights } from "../engine/settle.ts";
import type { FindingCause } from "../records/finding.ts";
import { resumeListAt } from "../scan/checkpoints.ts";
import { EVENT_LISTS, RETENTION_SECONDS, readEventPage } from "../scan/list-events.ts";
import { readFresh, readingRoom } from "../scan/read-fresh.ts";
import { advanceScan, type ScanCursor } from "../scan/scan.ts";
import { disagreement, loadMirrorSide, type Mirrored } from "./compare.ts";
import { type Disagreement, recordFindings } from "./record-findings.ts";
import { type Suspicion, suspectsOf } from "./suspect.ts";

/** Waits for changes in flight, then looks among the events that reconciliation has yet to compare for the suspects' own. */
export async function lookForTheirEvents(batch: Batch<ScanCursor & { waited: boolean }>): Promise<Outcome> {
  const { pipeline, installation, run } = batch;
  const { db } = pipeline;
  if (!(await hasItems(db, suspectsOf(batch)))) return "done";
  return (
    waitForFlights(batch) ??
    advanceScan(batch, {
      async sourcesOf(account) {
        const suspect = await db.runItem.findFirst({
          where: { ...suspectsOf(batch), key: { endsWith: `|${account}` } },
        });
        const since = await resumeListAt(db, "snapshot", account, installation.installedAt);
        const from = Math.max(since, Math.floor(pipeline.now().getTime() / 1000) - RETENTION_SECONDS);
        return suspect ? [{ account, type: EVENT_LISTS.snapshot, from }] : [];
      },
      read: (slice) =>
        readEventPage(batch, slice, async (unknown) => {
          await db.$executeRaw`
            UPDATE hookledger.run_items SET data = data || '{"hasMissedEvent": true}'
            WHERE run_id = ${run.id} AND list = 'suspects' AND key = ANY(${unknown.map(({ objectKey }) => objectKey)}::text[])`;
        }),
    })
  );
}

function likelyCause(refresh: Refresh, mirrored: Mirrored, suspicion: Suspicion | undefined): FindingCause {
  if (refresh.outcome === "ignored") return "unknown_to_key";
  if (mirrored.hasDeadSync) return "event_dead";
  return suspicion?.hasMissedEvent ? "event_never_received" : "no_event";
}

/** A refund or a dispute changes its charge, which may be too old for the daily scan. */
function chargesBehind({ ref, found }: Refresh): string[] {
  const charges = found ? parentsOf(found.data).filter(({ type }) => type === "charge") : [];
  return charges.map((charge) => keyOf({ ...charge, account: ref.account }));
}

/**
 * A suspect becomes a finding if a fresh read still disagrees, and nothing has read the object into the mirror since it
 * fell under suspicion or is about to. Its repair is a sync like any other.
 */
export async function confirmSuspects(batch: Batch<{ after: string }>): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  const { db } = pipeline;
  const suspects = await itemsAfter<Suspicion>(db, suspectsOf(batch), cursor.after, readingRoom(batch));
  if (suspects.length === 0) return "done";
  const suspicions = new Map(suspects.map(({ key, data }) => [key, data]));
  const isQuiet = (mirrored: Mirrored | undefined): mirrored is Mirrored =>
    mirrored !== undefined &&
    !mirrored.isInFlight &&
    mirrored.readWatermark < (suspicions.get(mirrored.key)?.watermark ?? 0);

  const before = await loadMirrorSide(db, [...suspicions.keys()]);
  const quiet = suspects.filter(({ key }) => isQuiet(before.get(key)));
  const refreshes = await readFresh(
    batch,
    quiet.map(({ key, data }) => ({ key, listedAt: data.listedAt })),
  );
  const after = await loadMirrorSide(
    db,
    refreshes.map(({ key }) => key),
  );
  const disagreements: Disagreement[] = [];
  const stale: string[] = [];
  for (const refresh of refreshes) {
    const mirrored = after.get(refresh.key);
    const difference = isQuiet(mirrored) && disagreement(mirrored, refresh.found);
    if (!difference) continue;
    disagreements.push({ ...difference, cause: likelyCause(refresh, mirrored, suspicions.get(refresh.key)) });
    stale.push(refresh.key, ...(run.request.recentSince === undefined ? [] : chargesBehind(refresh)));
  }

  cursor.after = suspects.at(-1)?.key;
  batch.count({ inFlight: suspects.length - disagreements.length });
  await transact(db, async (tx) => {
    await batch.save(tx);
    await recordFindings(tx, run.id, "mirror", disagreements);
    // Held back until every suspect is confirmed, since repairing one reads the rest of its purchase too.
    await addItems(
      tx,
      { runId: run.id, list: "stale" },
      stale.map((key) => ({ key })),
    );
  });
  return "more";
}
