import { randomUUID } from "node:crypto";
import type { Queryable } from "../../core/db/client.ts";
import type { Trigger } from "../consumers/triggers.ts";
import type { CustomerNews } from "../customers/derive.ts";
import { isCustomerHandler } from "../customers/parts.ts";
import { requestSyncs } from "../ledger/sync-queue.ts";
import { leadOf } from "../ledger/sync-request.ts";
import { eventIdsOf, originOf, requestsFor } from "./plan-rules.ts";
import type { PlannedTask } from "./task.ts";

/** A change reaches every customer handler, whoever asked for the read. A rerun reaches those that it names. */
export function planCustomerTasks(triggers: readonly Trigger[], news: CustomerNews): PlannedTask[] {
  const { key, isWhole, changed } = news;
  if (!isWhole) return [];
  return triggers.filter(isCustomerHandler).flatMap((trigger): PlannedTask[] => {
    const reruns = requestsFor(trigger, news.reruns);
    if (!changed && reruns.length === 0) return [];
    return [
      {
        ...originOf(trigger, leadOf(reruns.length > 0 ? reruns : news.requests)),
        kind: "customer",
        // One batch can commit a customer twice, and the first task may have run by the second time.
        dedupeKey: `${key} ${randomUUID()}`,
        objectKey: key,
        eventIds: eventIdsOf(changed ? requestsFor(trigger, news.requests) : reruns),
      },
    ];
  });
}

/** No handler runs on part of a customer. The read that makes them whole plans their tasks. */
export function requestWholeCustomers(tx: Queryable, news: readonly CustomerNews[]): Promise<void> {
  return requestSyncs(
    tx,
    news.flatMap(({ key, isWhole, requests }) => {
      const { background, runId } = leadOf(requests);
      return isWhole ? [] : [{ key, cause: "related", background, runId } as const];
    }),
  );
}
