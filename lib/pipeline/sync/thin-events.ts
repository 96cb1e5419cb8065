import type { Database } from "../../core/db/client.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { GENERATION_FAILURE, matchesType, plainType } from "../../stripe/event-types.ts";
import { idAt, textAt } from "../../stripe/object.ts";
import { entitlementsOf, keyOf, type ObjectRef } from "../../stripe/object-ref.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { Trigger } from "../consumers/triggers.ts";
import { requestSyncs } from "../ledger/sync-queue.ts";
import type { EventFacts } from "../ledger/sync-request.ts";
import { type DueObject, eventsOf } from "../mirror/refresh.ts";

function isAboutEntitlements(event: EventFacts): boolean {
  return plainType(event.type).startsWith("entitlements.active_entitlement_summary.");
}

/** Stripe keeps events for 30 days. A later replay goes by the notification alone. */
function fetchEvent(reader: Reader, type: "event" | "v2.core.event", account: string, id: string): Promise<object> {
  const path = `${type === "event" ? "/v1" : "/v2/core"}/events/${encodeURIComponent(id)}`;
  return reader.get({ type, account, path }).catch((error: unknown) => {
    if (isHookledgerError(error, "not_found")) return {};
    throw error;
  });
}

/** The thin `entitlement_added` and `_removed` are about the customer. Of `updated`, only the snapshot twin names it. */
async function entitlementsBehind(reader: Reader, event: EventFacts, { ref }: DueObject): Promise<ObjectRef | null> {
  if (ref.type === "customer") return entitlementsOf(ref.id, event.account);
  if (!event.twinId) return null;
  const customer = idAt(await fetchEvent(reader, "event", event.account, event.twinId), "data.object.customer");
  return customer ? entitlementsOf(customer, event.account) : null;
}

/** The object for which Stripe failed to make an event. */
function impactedObject(fetched: object, ownAccount: string | null): ObjectRef | null {
  // By type and id, since the url may be an address in the Dashboard.
  const id = textAt(fetched, "data.impact.related_object.id");
  const type = textAt(fetched, "data.impact.related_object.type");
  const account = textAt(fetched, "data.impact.context")?.split("/").at(-1) ?? "";
  return id && type ? { id, type, account: account === ownAccount ? "" : account } : null;
}

/** Fetches the thin events whose notification is not enough: to learn a twin's id, or which object to sync. */
export async function followThinEvents(
  db: Database,
  reader: Reader,
  { triggers, ownAccount }: { triggers: readonly Trigger[]; ownAccount: string | null },
  object: DueObject,
): Promise<void> {
  for (const event of eventsOf(object).filter(({ format }) => format === "thin")) {
    const namesObject = event.type === GENERATION_FAILURE || isAboutEntitlements(event);
    const mayHaveTwin =
      event.type.startsWith("v1.") &&
      triggers.some(({ kind, types }) => kind === "event" && matchesType(types, event.type));
    if (!namesObject && !mayHaveTwin) continue;
    const fetched = await fetchEvent(reader, "v2.core.event", event.account, event.id);
    event.twinId = textAt(fetched, "snapshot_event") ?? undefined;
    if (!namesObject) continue;
    const isFailure = event.type === GENERATION_FAILURE;
    const ref = isFailure ? impactedObject(fetched, ownAccount) : await entitlementsBehind(reader, event, object);
    const cause = isFailure ? "repair" : "related";
    if (ref) await requestSyncs(db, [{ key: keyOf(ref), cause, background: false }]);
  }
}
