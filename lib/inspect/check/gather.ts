import { distinct } from "../../core/collections.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { inWords } from "../../core/text/words.ts";
import { confirmHolds } from "../../pipeline/deployment/holds.ts";
import { takeWatermark } from "../../pipeline/mirror/fences.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { lookUp } from "../../pipeline/sync/look-up.ts";
import { commitPage } from "../../pipeline/sync/read-now.ts";
import { type StripeObject, secondsAt } from "../../stripe/object.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import type { Query } from "../../stripe/object-types.ts";
import { listObjects, PAGE_SIZE } from "../../stripe/read-objects.ts";

/** Collects objects from Stripe for one commit, and notes whatever it could not read. */
export interface Gathering {
  /** The newest page. */
  list(type: string, query: Query): Promise<StripeObject[]>;
  find(type: string, field: string, value: string): Promise<StripeObject[]>;
  /** Returns whether the mirror changed. */
  commit(): Promise<boolean>;
  /** Where the look was not complete, in sentences. */
  readonly notes: string[];
}

export async function startGathering(pipeline: Pipeline, account: string): Promise<Gathering> {
  const { db } = pipeline;
  const { everything: hold, installation } = await confirmHolds(pipeline);
  if (hold) throw new HookledgerError("held", hold.message);
  const reader = pipeline.stripe.reader({ purpose: "live", background: false });
  const watermark = await takeWatermark(db);
  const found = new Map<string, StripeObject>();
  const notes = new Set<string>();

  async function keep(type: string, reading: Promise<StripeObject[]>): Promise<StripeObject[]> {
    const objects = await reading.catch((error: unknown) => {
      if (!isHookledgerError(error, "not_found", "permission_missing")) throw error;
      if (error.code === "permission_missing") notes.add(`The key may not read ${inWords(type)}s.`);
      return [];
    });
    for (const object of objects) found.set(keyOf({ id: object.id, type: object.object, account }), object);
    return objects;
  }

  async function newest(type: string, query: Query): Promise<StripeObject[]> {
    const page = await listObjects(reader, type, account, query);
    if (page.has_more) notes.add(`Only the newest ${PAGE_SIZE} ${inWords(type)}s were read.`);
    return page.data;
  }

  async function commit(): Promise<boolean> {
    const mirrored = await db.mirroredObject.findMany({
      where: { key: { in: [...found.keys()] } },
      select: { key: true },
    });
    // What is older than the installation was never missed, so destinations get no correction for it.
    const isNews = (key: string): boolean =>
      mirrored.some((row) => row.key === key) ||
      ((secondsAt(found.get(key), "created") ?? 0) + 1) * 1000 > installation.installedAt.getTime();
    const [news, history] = [[...found.keys()].filter(isNews), [...found.keys()].filter((key) => !isNews(key))];
    const changed: string[] = [];
    for (const [cause, keys] of [
      ["check", news],
      ["related", history],
    ] as const) {
      const page = { watermark, installation, account, objects: distinct(keys.map((key) => found.get(key))) };
      if (keys.length > 0)
        changed.push(...(await commitPage(pipeline, reader, { ...page, request: { cause, background: false } })));
    }
    const putOff = await db.sync.count({ where: { objectKey: { in: news }, cause: "check" } });
    if (putOff > 0) notes.add("Some objects are still being read.");
    await pipeline.wake();
    return changed.length > 0;
  }

  return {
    list: (type, query) => keep(type, newest(type, query)),
    find: (type, field, value) => keep(type, lookUp(reader, account, { type, field, value })),
    commit,
    get notes() {
      return [...notes];
    },
  };
}
