import type { Actor } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { type Failure, type FailureGroup, listFailureGroups, listFailures } from "../../pipeline/failures/groups.ts";
import { listUnknownEffects, type UnknownEffect } from "../../pipeline/failures/unknown-effects.ts";
import { masked } from "../views/mask.ts";

export interface Failures {
  groups: FailureGroup[];
  /** How many more groups there are than are listed. */
  unlisted: number;
  /** The members of the group that was asked for or, failing that, of the first. */
  open: { id: string; members: Failure[] } | null;
  effects: UnknownEffect[];
}

export async function readFailures(db: Database, actor: Actor, groupId: string): Promise<Failures> {
  const [groups, effects] = await Promise.all([listFailureGroups(db, actor), listUnknownEffects(db, actor)]);
  const { id } = groups.find((group) => group.id === groupId) ?? groups[0] ?? {};
  const open = id ? { id, members: await listFailures(db, actor, id) } : null;
  return masked({ groups, unlisted: (groups[0]?.outOf ?? 0) - groups.length, open, effects });
}
