import type { Queryable } from "../../core/db/client.ts";
import {
  type Endpoint,
  loadEndpoints,
  rememberedEndpoints,
  type Subscribed,
  subscribedBy,
} from "../../pipeline/consumers/subscribed.ts";
import type { Batch } from "../engine/batch.ts";

/** Maximum age of the cached endpoint list in scheduled runs. The daily look back asks again, and finds what a change let slip. */
const KEEP_MS = 2 * 86_400_000;

/** Our endpoints, as Stripe describes them. */
export function endpointsFor({ pipeline, reader, run }: Batch): Promise<Endpoint[]> {
  const keepMs = run.schedule && run.schedule !== "look-back" ? KEEP_MS : 0;
  return loadEndpoints(pipeline, reader, new Date(run.startedAt.getTime() - keepMs));
}

/** Asks Stripe no sooner than it is asked itself. Where it has to guess, the run says so. */
export function subscribedFor(batch: Batch): Subscribed {
  return subscribedBy(batch.pipeline.db, async () => {
    const endpoints = await endpointsFor(batch);
    if (endpoints.some(({ assumed }) => assumed)) {
      batch.note("The key may not read webhook endpoints, so events of every type count as missed.");
    } else if (endpoints.length === 0) {
      batch.note(
        "Stripe lists no endpoint for this deployment, so an event counts as missed only if its type is needed or has been delivered before. Until the first delivery, every type counts.",
      );
    }
    return endpoints;
  });
}

/** By what Stripe last said of our endpoints, or else by whether any thin event but a ping has ever come. */
export async function usesThinEvents(db: Queryable): Promise<boolean> {
  if ((await rememberedEndpoints(db)).some(({ format }) => format === "thin")) return true;
  const delivered = await db.$executeRaw`
    SELECT FROM hookledger.events WHERE type >= 'v1' AND type < 'v3' AND format = 'thin' AND type NOT LIKE '%.ping' LIMIT 1`;
  return delivered > 0;
}
