import type { Queryable } from "../../core/db/client.ts";
import type { MirroredObject } from "../../core/db/generated/client.ts";
import { storable } from "../../core/db/json.ts";
import { keyOf, type ObjectRef, refOf } from "../../stripe/object-ref.ts";

/** An id, and what sets it apart where several objects share it. */
export interface Wanted {
  id: string;
  type?: string;
  account?: string;
}

/** What a page is about. `object` is null while events name it but no read of Stripe has succeeded. */
export interface Subject {
  ref: ObjectRef;
  object: MirroredObject | null;
}

const MAX_NAMESAKES = 50;

/** The objects with this id, the deployment's own first. Owners choose some ids, so there can be several. */
export async function findSubjects(db: Queryable, wanted: Wanted): Promise<Subject[]> {
  const [id, type, account] = [wanted.id, wanted.type, wanted.account].map((text) => text && storable(text));
  if (!id) return [];
  const where = { id, type, account: type === "account" || id.startsWith("acct_") ? undefined : account };
  const objects = await db.mirroredObject.findMany({ where, orderBy: { key: "asc" }, take: MAX_NAMESAKES });
  if (objects.length > 0) {
    return objects
      .sort((a, b) => a.account.localeCompare(b.account))
      .map((object) => ({ ref: refOf(object.key), object }));
  }
  const [named] = await db.$queryRaw<{ key: string | null; account: string }[]>`
    (SELECT object_key AS key, account FROM hookledger.events WHERE object_id = ${id} ORDER BY received_at LIMIT 1)
    UNION ALL
    (SELECT null, account FROM hookledger.events WHERE customer_id = ${id} ORDER BY received_at LIMIT 1)`;
  if (!named) return [];
  const ref = refOf(named.key ?? keyOf({ id, type: "customer", account: named.account }));
  return [{ ref: { ...ref, id }, object: null }];
}
