import type { Queryable } from "../../core/db/client.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { plainType } from "../../stripe/event-types.ts";
import { dig, type StripeObject } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { findPath, retrieve } from "../../stripe/read-objects.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { ReadResult } from "../mirror/refresh.ts";
import { type DueObject, eventsOf, foundResult } from "../mirror/refresh.ts";

/** The mirror's copy or, for an object that was gone before we first read it, its newest payload. */
async function lastKnown(db: Queryable, object: DueObject): Promise<StripeObject | undefined> {
  const mirrored = await db.mirroredObject.findUnique({ where: { key: object.key }, select: { data: true } });
  if (mirrored) return mirrored.data as StripeObject;
  const event = await db.event.findFirst({
    where: { id: { in: eventsOf(object).map(({ id }) => id) }, format: "snapshot", payload: { not: null } },
    orderBy: { created: "desc" },
  });
  return event?.payload ? (dig(JSON.parse(event.payload), "data.object") as StripeObject) : undefined;
}

export async function isMirrored(db: Queryable, { key }: DueObject): Promise<boolean> {
  return (await db.mirroredObject.count({ where: { key } })) > 0;
}

function isReportedDeleted(object: DueObject): boolean {
  return eventsOf(object).some((event) => plainType(event.type).endsWith(".deleted"));
}

/** A sandbox deletes old subscriptions with their invoices and payments. Any other event says that the object is there. */
async function isClearedFromSandbox(db: Queryable, object: DueObject): Promise<boolean> {
  return (eventsOf(object).length === 0 || isReportedDeleted(object)) && (await isMirrored(db, object));
}

/** The same 404 comes from a deleted object and from asking the wrong account. Only some types can be deleted. */
function mayBeDeleted(object: DueObject, last: StripeObject | undefined): boolean {
  const { deletable } = OBJECT_TYPES.get(object.ref.type) ?? {};
  if (deletable === "always") return true;
  if (deletable === "as_draft" && last?.status === "draft") return true;
  return isReportedDeleted(object) && (deletable !== undefined || !OBJECT_TYPES.has(object.ref.type));
}

export async function readOne(
  db: Queryable,
  reader: Reader,
  object: DueObject,
  { livemode }: { livemode: boolean },
): Promise<ReadResult> {
  const { ref } = object;
  const eventPath = eventsOf(object).find((event) => event.objectPath)?.objectPath;
  const path = await findPath(ref, eventPath, () => lastKnown(db, object));
  if (!path) return { outcome: "no_object" };
  const data = await retrieve(reader, ref, path).catch((error: unknown) => {
    if (isHookledgerError(error, "not_found")) return null;
    throw error;
  });
  if (data && data.deleted !== true) return foundResult(data);
  const last = await lastKnown(db, object);
  if (!data && !mayBeDeleted(object, last) && (livemode || !(await isClearedFromSandbox(db, object)))) {
    const reason = `Stripe has no ${ref.type} ${ref.id}, and this type cannot be deleted. It probably belongs to a different account or sandbox than the key`;
    return { outcome: "ignored", reason };
  }
  if (!last && !data && eventsOf(object).length === 0) return { outcome: "no_object" };
  return foundResult(last ?? { id: ref.id, object: ref.type, deleted: true }, true);
}
