import { type Actor, hasRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import {
  FAILURES,
  type FailingHandler,
  type Failure,
  type FailureGroup,
  listFailingHandlers,
  listFailureGroups,
  listFailures,
} from "../../pipeline/failures/groups.ts";
import { listUnknownEffects, type UnknownEffect } from "../../pipeline/failures/unknown-effects.ts";
import { masked } from "../views/mask.ts";
import { type Who, whoseAre } from "./affected.ts";

/** `affected` are the people behind its newest members. */
export type GroupRow = FailureGroup & { affected: Who[] };
export type FailureRow = Failure & { who?: Who };
export type UnknownEffectRow = UnknownEffect & { who?: Who };

export interface Failures {
  groups: GroupRow[];
  /** How many more groups there are than are listed. */
  unlisted: number;
  /** The members of the group that was asked for or, failing that, of the first. */
  open: { id: string; members: FailureRow[]; stack: string | null } | null;
  /** Those whose failures are spread over several groups. */
  handlers: FailingHandler[];
  effects: UnknownEffectRow[];
}

/** Of the newest failure in a group of tasks. */
async function stackOfGroup(db: Database, id: string): Promise<string | null> {
  const [newest] = await db.$queryRaw<{ stack: string | null }[]>`
    SELECT stack FROM hookledger.attempts WHERE task_id = (
      SELECT id FROM ${FAILURES} f WHERE group_id = ${id} AND consumer IS NOT NULL ORDER BY last_at DESC LIMIT 1)
    ORDER BY id DESC LIMIT 1`;
  return newest?.stack ?? null;
}

export async function readFailures(db: Database, actor: Actor, groupId: string): Promise<Failures> {
  const [groups, effects] = await Promise.all([listFailureGroups(db, actor), listUnknownEffects(db, actor)]);
  const { id } = groups.find((group) => group.id === groupId) ?? groups[0] ?? {};
  const [members, handlers, stack] = await Promise.all([
    id ? listFailures(db, actor, id) : Promise.resolve<Failure[]>([]),
    groups.length > 1 ? listFailingHandlers(db, actor) : [],
    id && hasRole(actor, "engineer") ? stackOfGroup(db, id) : null,
  ]);
  const people = await whoseAre(db, [
    ...groups.flatMap(({ newestKeys }) => newestKeys),
    ...[...members, ...effects].map(({ objectKey }) => objectKey),
  ]);
  const withWho = <Row extends { objectKey: string }>(row: Row): Row => ({ ...row, who: people.get(row.objectKey) });
  const behind = (keys: string[]): Who[] => [
    ...new Map(keys.flatMap((key) => people.get(key) ?? []).map((who) => [who.customerId ?? who.email, who])).values(),
  ];
  const isSpread = ({ name, shown }: FailingHandler): boolean =>
    !groups.some(({ consumer, state, count }) => consumer === name && state !== "held" && count >= shown.count);
  return masked({
    groups: groups.map((group) => ({ ...group, affected: behind(group.newestKeys) })),
    unlisted: (groups[0]?.outOf ?? 0) - groups.length,
    open: id ? { id, members: members.map(withWho), stack } : null,
    handlers: handlers.filter(isSpread),
    effects: effects.map(withWho),
  });
}
