import type { Instance } from "../../instance/instance.ts";
import { idAt } from "../../stripe/object.ts";
import { ENTITLEMENTS } from "../../stripe/object-ref.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { Simulator, StripeObject } from "../simulator/index.ts";

export interface Comparison {
  /** For each type: how many objects the simulator made events about, and how many of those the mirror has right. */
  types: { type: string; expected: number; equal: number }[];
  /** One sentence for each object that the mirror lacks or has wrong. */
  disagreements: string[];
}

function faultOf(simulator: Simulator, id: string, copy?: { data: unknown; deleted: boolean }): string | undefined {
  const exists = simulator.get(id) !== undefined;
  if (!copy) return exists ? "is missing from the mirror" : undefined;
  if (copy.deleted === exists) return exists ? "is wrongly marked deleted" : "does not exist in the simulator";
  const isCurrent = simulator.versionsOf(copy.data as StripeObject).includes(simulator.history(id).length - 1);
  return copy.deleted || isCurrent ? undefined : "differs from the simulator's";
}

/** Holds every object that had an event, and every object in the mirror, against the simulator's own state. */
export async function compareMirror(simulator: Simulator, { db }: Pick<Instance, "db">): Promise<Comparison> {
  // A customer's entitlements are a summary that we assemble, with no one object behind it.
  const mirror = await db.mirroredObject.findMany({ where: { type: { not: ENTITLEMENTS } } });
  const copies = new Map(mirror.map((copy) => [copy.id, copy]));
  const typeById = new Map(mirror.map(({ id, type }) => [id, type]));
  for (const { data } of simulator.events) {
    const id = idAt(data.object, "id");
    if (id && OBJECT_TYPES.has(data.object.object)) typeById.set(id, data.object.object);
  }
  const objects = [...typeById].map(([id, type]) => ({ id, type, fault: faultOf(simulator, id, copies.get(id)) }));
  return {
    types: [...new Set(typeById.values())].sort().map((type) => {
      const ofType = objects.filter((object) => object.type === type);
      return { type, expected: ofType.length, equal: ofType.filter(({ fault }) => !fault).length };
    }),
    disagreements: objects.flatMap(({ id, fault }) => (fault ? `${id} ${fault}.` : [])),
  };
}
