import { setTimeout as sleep } from "node:timers/promises";
import type { Core } from "../../core/core.ts";
import type { Database } from "../../core/db/client.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { transact } from "../../core/db/transact.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { keyOf, type ObjectRef } from "../../stripe/object-ref.ts";
import type { Reader } from "../../stripe/reader.ts";
import { confirmHolds } from "../deployment/holds.ts";
import { withoutErased } from "../erasure/hooks.ts";
import { requestSyncs } from "../ledger/sync-queue.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import { passFences, takeWatermark } from "../mirror/fences.ts";
import { dueObject, type Refresh, reasonIgnored, refreshOf } from "../mirror/refresh.ts";
import { writeMirror } from "../mirror/write-mirror.ts";
import type { Pipeline } from "../pipeline.ts";
import { type Committed, commitRefreshes } from "./commit.ts";
import { readBatch } from "./read-batch.ts";
import { readRelated } from "./read-related.ts";

const TRIES = 5;

async function commitWithRelated(
  core: Core,
  reader: Reader,
  context: { watermark: number; installation: Installation },
  refreshes: Refresh[],
): Promise<Committed> {
  const whole = await readRelated(core.db, reader, context, refreshes);
  const { changed, deferred } = await commitRefreshes(core, context, whole.read);
  return { changed, deferred: [...whole.deferred, ...deferred] };
}

export interface Page {
  /** From `takeWatermark`, before the page was requested. */
  watermark: number;
  installation: Installation;
  account: string;
  objects: StripeObject[];
  request: SyncRequest;
}

/**
 * Commits a scan's page by the path that events take. An object that the fence turns away is made due instead,
 * so it is covered either way. Returns the keys of the objects that changed.
 */
export async function commitPage(core: Core, reader: Reader, page: Page): Promise<string[]> {
  const { account, request } = page;
  const refreshes = page.objects.map((data) => refreshOf(data, account, request));
  const { changed, deferred } = await commitWithRelated(core, reader, page, refreshes);
  await requestSyncs(
    core.db,
    deferred.map(({ object }) => ({ ...request, key: object.key })),
  );
  return changed;
}

/**
 * Stores reads that hold no news, so that nothing follows from them. The fence turns one away if the mirror has taken
 * another read since `watermark`, and that one is newer.
 */
export async function mirrorQuietly(db: Database, refreshes: Refresh[], watermark: number): Promise<void> {
  if (refreshes.length === 0) return;
  await transact(db, async (tx) => {
    const { accepted, before } = await withoutErased(tx, await passFences(tx, refreshes, watermark));
    await writeMirror(tx, accepted, before);
  });
}

export interface ReadNow {
  /** Keys of the objects that changed. */
  changed: string[];
  /** Why an object was not mirrored, by its key. */
  missing: Map<string, string>;
}

/** Reads a few objects and commits them before it returns, for a person or a task that is waiting. */
export async function readNow(pipeline: Pipeline, refs: readonly ObjectRef[], request: SyncRequest): Promise<ReadNow> {
  const { installation, everything: hold, stripeWaitMs } = await confirmHolds(pipeline);
  if (hold) throw new HookledgerError("held", hold.message);
  if (stripeWaitMs > 0) throw new HookledgerError("stripe_unavailable", installation.stripeError ?? "");
  const { background } = request;
  const reader = pipeline.stripe.reader({ purpose: background ? "background" : "live", background });
  const result: ReadNow = { changed: [], missing: new Map() };
  let left = [...new Map(refs.map((ref) => [keyOf(ref), ref])).values()];

  for (let tried = 0; left.length > 0; tried++) {
    if (tried === TRIES) throw new HookledgerError("object_busy", "It is being read already. Try again in a moment.");
    if (tried > 0) await sleep(50 * 2 ** tried);
    const watermark = await takeWatermark(pipeline.db);
    const batch = await readBatch(
      pipeline,
      reader,
      installation,
      left.map((ref) => dueObject(ref, request)),
    );
    const committed = await commitWithRelated(pipeline, reader, { watermark, installation }, batch.read);
    const deferred = [...batch.deferred, ...committed.deferred];
    const failure = deferred.find(({ error }) => error !== undefined && !isHookledgerError(error, "overtaken"));
    if (failure) throw failure.error;
    result.changed.push(...committed.changed);
    for (const refresh of batch.read) {
      const { key, ref, found } = refresh;
      if (!found)
        result.missing.set(key, reasonIgnored(refresh) ?? `Stripe has no ${ref.type} ${ref.id} that can be retrieved`);
    }
    left = left.filter((ref) => deferred.some(({ object }) => object.key === keyOf(ref)));
  }
  return result;
}
