import { isDeepStrictEqual } from "node:util";
import type { Queryable } from "../../core/db/client.ts";
import type { Effect } from "../../core/db/generated/client.ts";
import { storedKeys } from "../erasure/hashed-keys.ts";
import type { Task } from "../tasks/task.ts";

/** How a person has narrowed a redo. */
export interface RedoChoice {
  /** Only the effects whose input is not what was stored. */
  onlyChanged?: boolean;
  /** Only the effects with these keys. */
  keys?: string[];
}

export function findEffect(db: Queryable, consumer: string, key: string): Promise<Effect | null> {
  return db.effect.findFirst({ where: { consumer, key: { in: storedKeys(key) } } });
}

/** Whether `input` differs from what the effect ran with, the order of fields aside. An erased input is not known to. */
export function hasChanged(effect: Effect, key: string, input: string | null): boolean {
  const parsed = (text: string | null): unknown => (text === null ? undefined : JSON.parse(text));
  return effect.key === key && !isDeepStrictEqual(parsed(effect.input), parsed(input));
}

/** Why a redo leaves out an effect that has run, if it does. */
export function whyLeftOut(
  { onlyChanged, keys }: RedoChoice,
  effect: Effect,
  key: string,
  input: string | null,
): "unchosen" | "unchanged" | null {
  if (keys && !keys.includes(key)) return "unchosen";
  return onlyChanged && !hasChanged(effect, key, input) ? "unchanged" : null;
}

/** The task as it stands towards one effect: without its redo, if that leaves the effect out. */
export async function narrowRedo(db: Queryable, task: Task, key: string, input: string | null): Promise<Task> {
  if (task.redoId === null) return task;
  const [run] = await db.$queryRaw<{ choice: RedoChoice }[]>`
    SELECT request -> 'selection' AS choice FROM hookledger.runs WHERE id = ${task.redoId}`;
  const effect = await findEffect(db, task.consumer, key);
  return effect && whyLeftOut(run?.choice ?? {}, effect, key, input) ? { ...task, redoId: null } : task;
}
