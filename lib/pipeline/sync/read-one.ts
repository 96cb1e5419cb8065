import type { Queryable } from "../../core/db/client.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { plainType } from "../../stripe/event-types.ts";
import { dig, type StripeObject } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { retrieve, retrievePath } from "../../stripe/read-objects.ts";
import type { Reader } from "../../stripe/reader.ts";
import { eventsOf, type Visit } from "../mirror/refresh.ts";

/** The mirror's copy or, for an object that was gone before we first read it, its newest payload. */
async function lastKnown(db: Queryable, visit: Visit): Promise<StripeObject | undefined> {
  const mirrored = await db.mirroredObject.findUnique({ where: { key: visit.key }, select: { data: true } });
  if (mirrored) return mirrored.data as StripeObject;
  const event = await db.event.findFirst({
    where: { id: { in: eventsOf(visit).map(({ id }) => id) }, format: "snapshot", payload: { not: null } },
    orderBy: { created: "desc" },
  });
  return event?.payload ? (dig(JSON.parse(event.payload), "data.object") as StripeObject) : undefined;
}

/** The same 404 comes from a deleted object and from asking the wrong account. Only some types can be deleted. */
function mayBeDeleted(visit: Visit, last: StripeObject | undefined): boolean {
  const { deletable } = OBJECT_TYPES.get(visit.ref.type) ?? {};
  if (deletable === "always") return true;
  if (deletable === "as_draft" && last?.status === "draft") return true;
  const reported = eventsOf(visit).some((event) => plainType(event.type).endsWith(".deleted"));
  return reported && (deletable !== undefined || !OBJECT_TYPES.has(visit.ref.type));
}

/** Retrieves the visit's object, and notes on the visit what was found. */
export async function readOne(db: Queryable, reader: Reader, visit: Visit): Promise<void> {
  const { ref } = visit;
  const path = retrievePath(ref, eventsOf(visit).find((event) => event.objectPath)?.objectPath);
  if (!path) return;
  const data = await retrieve(reader, ref, path).catch((error: unknown) => {
    if (isHookledgerError(error, "not_found")) return null;
    throw error;
  });
  if (data && data.deleted !== true) {
    visit.found = { data, deleted: false };
    return;
  }
  const last = await lastKnown(db, visit);
  if (!data && !mayBeDeleted(visit, last)) {
    visit.ignored = `Stripe has no ${ref.type} ${ref.id}, and one cannot have been deleted. It probably belongs to another account or sandbox than the key's`;
  } else if (last || data || eventsOf(visit).length > 0) {
    visit.found = { data: last ?? { id: ref.id, object: ref.type, deleted: true }, deleted: true };
  }
}
