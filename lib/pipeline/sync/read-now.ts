import { setTimeout as sleep } from "node:timers/promises";
import type { Installation } from "../../core/db/generated/client.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { confirmHolds } from "../deployment/holds.ts";
import type { Runtime } from "../../instance/instance.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { keyOf, type ObjectRef } from "../../stripe/object-ref.ts";
import { createReader, type Reader } from "../../stripe/reader.ts";
import { type Committed, commitVisits } from "./commit.ts";
import { takeMark } from "../mirror/fences.ts";
import { readBatch } from "./read-batch.ts";
import { readPurchases } from "./read-purchases.ts";
import { requestSyncs } from "../ledger/sync-queue.ts";
import { type Request, type Visit, visitTo } from "../mirror/refresh.ts";

const TRIES = 5;

async function commitWithPurchases(
  runtime: Runtime,
  reader: Reader,
  context: { mark: number; installation: Installation },
  visits: Visit[],
): Promise<Committed> {
  const { mark, installation } = context;
  const whole = await readPurchases(runtime.db, reader, { mark, installedAt: installation.installedAt }, visits);
  const { changed, setbacks } = await commitVisits(runtime, context, whole.read);
  return { changed, setbacks: [...whole.setbacks, ...setbacks] };
}

export interface Page {
  /** From `takeMark`, before the page was requested. */
  mark: number;
  installation: Installation;
  account: string;
  objects: StripeObject[];
  request: Request;
}

/**
 * Commits a scan's page by the path that events take. An object that the fence turns away is made due instead,
 * so it is covered either way. Returns the keys of the objects that changed.
 */
export async function commitPage(runtime: Runtime, reader: Reader, page: Page): Promise<string[]> {
  const { account, request } = page;
  const visits = page.objects.map((data) => visitTo({ id: data.id, type: data.object, account }, request, data));
  const { changed, setbacks } = await commitWithPurchases(runtime, reader, page, visits);
  await requestSyncs(
    runtime.db,
    setbacks.map(({ visit }) => ({ ...request, key: visit.key })),
  );
  return changed;
}

export interface ReadNow {
  /** Keys of the objects that changed. */
  changed: string[];
  /** Why an object was not mirrored, by its key. */
  missing: Map<string, string>;
}

/** Reads a few objects and commits them before it returns, for a person or a task that is waiting. */
export async function readNow(runtime: Runtime, refs: readonly ObjectRef[], request: Request): Promise<ReadNow> {
  const { installation, everything: hold, stripeWaitMs } = await confirmHolds(runtime);
  if (hold) throw new HookledgerError("held", hold.message);
  if (stripeWaitMs > 0) throw new HookledgerError("stripe_unavailable", installation.stripeError ?? "");
  const { background } = request;
  const reader = createReader(runtime, { purpose: background ? "background" : "live", background });
  const result: ReadNow = { changed: [], missing: new Map() };
  let left = [...new Map(refs.map((ref) => [keyOf(ref), ref])).values()];

  for (let tried = 0; left.length > 0; tried++) {
    if (tried === TRIES) throw new HookledgerError("object_busy", "It is being read already. Try again in a moment.");
    if (tried > 0) await sleep(50 * 2 ** tried);
    const mark = await takeMark(runtime.db);
    const batch = await readBatch(
      runtime,
      reader,
      installation,
      left.map((ref) => visitTo(ref, request)),
    );
    const committed = await commitWithPurchases(runtime, reader, { mark, installation }, batch.read);
    const setbacks = [...batch.setbacks, ...committed.setbacks];
    const failure = setbacks.find(({ error }) => error !== undefined && !isHookledgerError(error, "overtaken"));
    if (failure) throw failure.error;
    result.changed.push(...committed.changed);
    for (const { key, ref, found, ignored } of batch.read) {
      if (!found) result.missing.set(key, ignored ?? `Stripe has no ${ref.type} ${ref.id} that can be retrieved`);
    }
    left = left.filter((ref) => setbacks.some(({ visit }) => visit.key === keyOf(ref)));
  }
  return result;
}
