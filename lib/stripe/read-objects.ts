import pMap from "p-map";
import { idAt, type StripeList, type StripeObject } from "./object.ts";
import { customerOfEntitlements, customerOfSingleton, ENTITLEMENTS, type ObjectRef } from "./object-ref.ts";
import { OBJECT_TYPES, type Query } from "./object-types.ts";
import type { Reader } from "./reader.ts";

export const PAGE_SIZE = 100;

const PARENT = /\{(\w+)\}/;

function withParent(path: string | undefined, object: object): string | undefined {
  const field = path?.match(PARENT)?.[1];
  if (!path || !field) return path;
  const parent = idAt(object, field);
  // The id may come from a payload, and must not lead to another address.
  return parent && /^\w+$/.test(parent) ? path.replace(PARENT, parent) : undefined;
}

/** Where its type's entry says that an object is. A nested object needs a `copy` of it, which names its parent. */
export function retrievePath(ref: ObjectRef, copy: object = {}): string | null {
  const known = OBJECT_TYPES.get(ref.type);
  if (!known) return null;
  if (known.singleton) return withParent(known.path, { customer: customerOfSingleton(ref) }) ?? null;
  const path = withParent(known.path, copy) ?? withParent(known.otherPath, copy);
  return path ? `${path}/${encodeURIComponent(ref.id)}` : null;
}

/** Where to retrieve an object: by its type's entry, else where a thin event said, else under its last known parent. */
export async function findPath(
  ref: ObjectRef,
  eventPath: string | null | undefined,
  lastKnown: () => Promise<object | undefined>,
): Promise<string | null> {
  return retrievePath(ref) ?? eventPath ?? (OBJECT_TYPES.has(ref.type) ? retrievePath(ref, await lastKnown()) : null);
}

/** Pages through each nested list, so that a list and a retrieve give the same JSON for the same state. */
export async function completeNestedLists(
  reader: Reader,
  account: string,
  object: StripeObject,
): Promise<StripeObject> {
  for (const [field, addressOf] of Object.entries(OBJECT_TYPES.get(object.object)?.nested ?? {})) {
    const list = object[field] as StripeList | null | undefined;
    const [path, filter] = addressOf(object.id);
    while (list?.has_more) {
      const query = { ...filter, limit: PAGE_SIZE, starting_after: list.data.at(-1)?.id };
      const page = await reader.get<StripeList>({ type: object.object, account, path, query });
      list.data.push(...page.data);
      list.has_more = page.has_more && page.data.length > 0;
    }
  }
  return object;
}

/** One whole object. A deleted customer comes back as Stripe's stub, with `deleted: true`. */
export async function retrieve(reader: Reader, ref: ObjectRef, path: string): Promise<StripeObject> {
  const { id, type, account } = ref;
  const known = OBJECT_TYPES.get(type);
  const object =
    type === ENTITLEMENTS
      ? { id, object: type, customer: customerOfEntitlements(id), entitlements: { data: [], has_more: true } }
      : await reader.get({ type, account, path, query: { expand: known?.expand } });
  return completeNestedLists(reader, account, known?.singleton ? { ...object, id } : object);
}

/** One page, newest first, as Stripe sent it. Complete the nested lists of the objects that you keep. */
export function listPage(reader: Reader, type: string, account: string, query: Query): Promise<StripeList> {
  const known = OBJECT_TYPES.get(type);
  if (!known) throw new TypeError(`No entry for the type ${type}`);
  const expand = known.expand?.map((field) => `data.${field}`);
  return reader.get<StripeList>({ type, account, path: known.path, query: { limit: PAGE_SIZE, ...query, expand } });
}

/** One page of whole objects. */
export async function listObjects(reader: Reader, type: string, account: string, query: Query): Promise<StripeList> {
  const page = await listPage(reader, type, account, query);
  await pMap(page.data, (object) => completeNestedLists(reader, account, object), { concurrency: 8 });
  return page;
}
