import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { DueObject } from "../mirror/refresh.ts";

/** Puts a batch's Stripe reads down to the runs that asked for its objects, each by its share of them. */
export async function chargeReadsToRuns(db: Queryable, objects: readonly DueObject[], reads: number): Promise<void> {
  const askers = objects.flatMap(({ requests }) => distinct(requests.map(({ runId }) => runId)));
  for (const [id, asked] of groupBy(askers, (runId) => runId)) {
    await db.run.updateMany({
      where: { id },
      data: { reads: { increment: Math.round((reads * asked.length) / objects.length) } },
    });
  }
}
