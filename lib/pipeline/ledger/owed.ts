// A replay for some handlers can take in an event that was never received. The other handlers are still owed it.

import type { Queryable } from "../../core/db/client.ts";
import { dismissSyncs, requestSyncs } from "./sync-queue.ts";

/** Takes back the syncs of events that this transaction has just recorded, until the next reconciliation. */
export async function leaveForReconciliation(tx: Queryable, eventIds: string[]): Promise<void> {
  const syncs = await tx.sync.findMany({ where: { eventId: { in: eventIds } }, select: { id: true } });
  await dismissSyncs(
    tx,
    syncs.map(({ id }) => id),
  );
  await tx.owedEvent.createMany({ data: eventIds.map((eventId) => ({ eventId })) });
}

/** Makes the owed events due for every handler and destination. Returns how many there were. */
export async function requestOwed(tx: Queryable, runId: string): Promise<number> {
  const owed = await tx.$queryRaw<{ eventId: string; key: string }[]>`
    DELETE FROM hookledger.owed_events USING hookledger.events e WHERE e.id = event_id
    RETURNING event_id AS "eventId", object_key AS key`;
  await requestSyncs(
    tx,
    owed.map((event) => ({ ...event, cause: "reconcile", background: true, runId })),
  );
  return owed.length;
}
