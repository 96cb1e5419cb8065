import { dig, type StripeObject, secondsAt } from "./object.ts";
import type { ObjectRef } from "./object-ref.ts";
import type { ObjectType, SdkType } from "./table/object-type.ts";
import { COMMON_TYPES, OTHER_TYPES } from "./table/overrides.ts";
import { SDK_EVENTS, SDK_TYPES } from "./table/sdk.generated.ts";

export type { ObjectType, Query } from "./table/object-type.ts";
export { TEST_CLOCKS } from "./table/overrides.ts";

type Generated = typeof SDK_TYPES;

/** The `object` value of a type that is mirrored. */
export type MirroredType =
  | keyof typeof COMMON_TYPES
  | { [Type in keyof Generated]: Generated[Type] extends { path: string } ? Type : never }[keyof Generated];

/** Every event type of the SDK, thin ones with their `v1.` or `v2.`, and the types of object that it can be about. */
export const EVENT_OBJECTS: ReadonlyMap<string, readonly string[]> = new Map(Object.entries(SDK_EVENTS));

const SNAPSHOT_EVENTS = [...EVENT_OBJECTS].filter(([event]) => !/^v[12]\./.test(event));

function entryOf(type: string): [string, ObjectType][] {
  const generated: Record<string, SdkType> = SDK_TYPES;
  const common: Record<string, Partial<ObjectType>> = COMMON_TYPES;
  const { path, ...entry } = { ...generated[type], ...(common[type] ?? OTHER_TYPES[type]) };
  const list = entry.list && !common[type] ? { ...entry.list, whenUsed: true as const } : entry.list;
  const events = SNAPSHOT_EVENTS.flatMap(([event, types]) => (types.includes(type) ? event : []));
  return path ? [[type, { prefixes: [], ...entry, path, list, events }]] : [];
}

/** The types that are mirrored: all that the SDK's events are about and Stripe can retrieve, and a few without events. */
export const OBJECT_TYPES: ReadonlyMap<string, ObjectType> = new Map(
  Object.keys({ ...COMMON_TYPES, ...SDK_TYPES }).flatMap(entryOf),
);

/** The types that only events carry, because Stripe cannot retrieve them. */
export const PAYLOAD_TYPES: readonly string[] = Object.keys(SDK_TYPES).filter((type) => !OBJECT_TYPES.has(type));

/** The object that an id stands for, going by its prefix. */
export function refForId(id: string, account = ""): ObjectRef | null {
  const matches = [...OBJECT_TYPES].flatMap(([type, { prefixes }]) =>
    prefixes.filter((prefix) => id.startsWith(`${prefix}_`)).map((prefix) => ({ type, prefix })),
  );
  const [best] = matches.sort((a, b) => b.prefix.length - a.prefix.length);
  return best ? { id, type: best.type, account } : null;
}

/** The time by which a list of its type is narrowed to reach this object. */
export function listedAt(object: unknown): number | null {
  const listedBy = OBJECT_TYPES.get(String(dig(object, "object")))?.listedBy;
  return listedBy ? listedBy.timeOf(object) : secondsAt(object, "created");
}

/** Whether it is in a status that it should never leave. */
export function isTerminal(object: StripeObject): boolean {
  return OBJECT_TYPES.get(object.object)?.terminal?.includes(String(object.status)) ?? false;
}

/** What the names of a type's events begin with. */
export function familyOf(type: string): string {
  return OBJECT_TYPES.get(type)?.updatedEvent?.replace(/\.updated$/, "") ?? type;
}
