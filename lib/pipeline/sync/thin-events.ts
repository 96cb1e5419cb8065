import type { Database } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import { GENERATION_FAILURE, matchesType, plainType } from "../../stripe/event-types.ts";
import { dig, textAt } from "../../stripe/object.ts";
import { entitlementsOf, keyOf, type ObjectRef, refOf } from "../../stripe/object-ref.ts";
import { EVENT_OBJECTS, OBJECT_TYPES } from "../../stripe/object-types.ts";
import { fetchEvent } from "../../stripe/read-events.ts";
import { retrievePath } from "../../stripe/read-objects.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { Trigger } from "../consumers/triggers.ts";
import { envelopeOf } from "../ledger/envelope.ts";
import { answerSyncs, requestSyncs } from "../ledger/sync-queue.ts";
import type { EventFacts } from "../ledger/sync-request.ts";
import { type DueObject, eventsOf } from "../mirror/refresh.ts";

/** The thin `entitlement_added` and `_removed` point to the customer. */
function changesEntitlements({ type }: EventFacts, { ref }: DueObject): boolean {
  return ref.type === "customer" && type.startsWith("v1.entitlements.active_entitlement_summary.");
}

/** It names no object, though its snapshot twin carries one that can be retrieved, such as a bank account. */
function hidesItsObject({ type }: EventFacts, { ref }: DueObject): boolean {
  const carried = EVENT_OBJECTS.get(plainType(type)) ?? [];
  return ref.type === "event" && type !== "v1.invoice.upcoming" && carried.some((name) => OBJECT_TYPES.has(name));
}

/** The object for which Stripe failed to make an event. */
function impactedObject(fetched: object, ownAccount: string | null): ObjectRef | null {
  // By type and id, since the url may be an address in the Dashboard.
  const id = textAt(fetched, "data.impact.related_object.id");
  const type = textAt(fetched, "data.impact.related_object.type");
  const account = textAt(fetched, "data.impact.context")?.split("/").at(-1) ?? "";
  return id && type ? { id, type, account: account === ownAccount ? "" : account } : null;
}

/** Files an event under the object that its twin carries, with the syncs that wait for it. Says whether there is one. */
async function fileUnderTwin(
  db: Database,
  reader: Reader,
  event: EventFacts,
  { requests }: DueObject,
): Promise<boolean> {
  const twin = event.twinId ? await fetchEvent(reader, "event", event.account, event.twinId) : {};
  const envelope = envelopeOf(twin);
  if (!envelope) return false;
  const ref = { ...refOf(envelope.objectKey), account: event.account };
  const objectPath = retrievePath(ref, Object(dig(twin, "data.object")));
  if (!objectPath) return false;
  const { objectId, objectType, customerId } = envelope;
  const key = keyOf(ref);
  await transact(db, async (tx) => {
    const gone = await answerSyncs(
      tx,
      requests.flatMap(({ id }) => id ?? []),
    );
    await tx.event.update({
      where: { id: event.id },
      data: { objectKey: key, objectId, objectType, objectPath, customerId },
    });
    const waiting = requests.filter(({ id }) => id !== undefined && !gone.has(id));
    await requestSyncs(
      tx,
      waiting.map(({ cause, background, runId, options }) => ({
        key,
        eventId: event.id,
        cause,
        background,
        runId,
        options,
      })),
    );
  });
  return true;
}

/**
 * Fetches the thin events whose notification is not enough: to learn a twin's id, whose they are, or which object to
 * sync. Returns "refiled" if the object's syncs have moved to another, so that nothing is left to read.
 */
export async function followThinEvents(
  db: Database,
  reader: Reader,
  { triggers, ownAccount }: { triggers: readonly Trigger[]; ownAccount: string | null },
  object: DueObject,
): Promise<"refiled" | undefined> {
  for (const event of eventsOf(object).filter(({ format }) => format === "thin")) {
    if (changesEntitlements(event, object)) {
      const key = keyOf(entitlementsOf(object.ref.id, event.account));
      await requestSyncs(db, [{ key, cause: "related", background: false }]);
    }
    const isFailure = event.type === GENERATION_FAILURE;
    const mayHaveTwin =
      event.type.startsWith("v1.") &&
      triggers.some(({ kind, types }) => kind === "event" && matchesType(types, event.type));
    if (!isFailure && !mayHaveTwin && !hidesItsObject(event, object)) continue;
    const fetched = await fetchEvent(reader, "v2.core.event", event.account, event.id);
    event.twinId = textAt(fetched, "snapshot_event") ?? undefined;
    if (hidesItsObject(event, object) && (await fileUnderTwin(db, reader, event, object))) return "refiled";
    const customerId = object.ref.type === "event" && textAt(fetched, "data.customer");
    if (customerId) await db.event.update({ where: { id: event.id }, data: { customerId } });
    const impacted = isFailure && impactedObject(fetched, ownAccount);
    if (impacted) await requestSyncs(db, [{ key: keyOf(impacted), cause: "repair", background: false }]);
  }
}
