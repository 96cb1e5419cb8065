import pMap from "p-map";
import { groupBy } from "../../core/collections.ts";
import { refOf } from "../../stripe/object-ref.ts";
import { confirmHolds } from "../deployment/holds.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import { takeWatermark } from "../mirror/fences.ts";
import { refreshOf } from "../mirror/refresh.ts";
import type { Pipeline } from "../pipeline.ts";
import { commitRefreshes } from "./commit.ts";
import { listWanted, type Wanted, WORTH_A_PAGE } from "./list-windows.ts";
import { readRelated } from "./read-related.ts";

/** Reads again those of these mirrored objects that lists give cheaply, and leaves the rest. Returns how many it read. */
export async function listAgain(pipeline: Pipeline, keys: string[], request: SyncRequest): Promise<number> {
  if (keys.length < WORTH_A_PAGE) return 0;
  const { db } = pipeline;
  const { installation, everything: hold, stripeWaitMs } = await confirmHolds(pipeline);
  if (hold || stripeWaitMs > 0) return 0;
  const { background } = request;
  const reader = pipeline.stripe.reader({ purpose: background ? "background" : "live", background });
  const context = { installation, watermark: await takeWatermark(db) };
  const wanted = await db.$queryRaw<(Wanted & { key: string })[]>`
    SELECT key, id, listed_at::float8 AS "listedAt",
      CASE WHEN jsonb_typeof(data -> 'created') = 'number' THEN (data -> 'created')::float8 END AS created
    FROM hookledger.objects WHERE key = ANY(${keys}::text[]) AND listed_at IS NOT NULL`;
  const groups = groupBy(wanted, ({ key }) => `${refOf(key).type} ${refOf(key).account}`);
  const listed = await pMap(groups.values(), async (group) => {
    const { type, account } = refOf(group[0].key);
    const objects = await listWanted(db, reader, { type, account }, group);
    return [...objects.values()].map((data) => refreshOf(data, account, request));
  });
  const { read } = await readRelated(db, reader, context, listed.flat());
  const { deferred } = await commitRefreshes(pipeline, context, read);
  return read.length - deferred.length;
}
