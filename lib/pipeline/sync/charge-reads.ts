import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { Visit } from "../mirror/refresh.ts";

/** Puts a batch's Stripe reads down to the runs that asked for its objects, each by its share of them. */
export async function chargeReadsToRuns(db: Queryable, visits: readonly Visit[], reads: number): Promise<void> {
  const askers = visits.flatMap(({ requests }) => distinct(requests.map(({ runId }) => runId)));
  for (const [id, asked] of groupBy(askers, (runId) => runId)) {
    await db.run.updateMany({
      where: { id },
      data: { reads: { increment: Math.round((reads * asked.length) / visits.length) } },
    });
  }
}
