import type { Database, Queryable } from "../../core/db/client.ts";
import type { Sql } from "../../core/db/sql.ts";
import { sql } from "../../core/db/sql.ts";
import { HookledgerError } from "../../core/errors.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import { storedKeys } from "../erasure/hashed-keys.ts";
import type { Task } from "../tasks/task.ts";

export interface StoredEffect {
  state: string;
  idempotencyKey: string;
  input: string | null;
  result: string | null;
  resultProblem?: string | null;
  /** The input and result of the completed run that this one redoes. */
  previous?: string | null;
  redoId: string | null;
}

/** Whether a task that carries `redoId` runs this effect anew, under a new idempotency key. */
export function isRedo(effect: Pick<StoredEffect, "state" | "redoId">, redoId: string | null): boolean {
  return redoId !== null && effect.redoId !== redoId && (effect.state === "done" || effect.state === "failed");
}

export function leaseLost(): HookledgerError {
  return new HookledgerError("lease_lost", "The task's lease ran out, so it was stopped before its next effect.");
}

export function idempotencyKeyOf({ consumer, redoId }: Task, key: string): string {
  return `hookledger_${fingerprint([consumer, key, redoId], 48)}`;
}

/** Leaves an effect that was cut off to a person. */
export function markUnknown(db: Queryable, task: Task, key: string): Promise<number> {
  return db.$executeRaw`
    UPDATE hookledger.effects SET state = 'unknown', task_id = ${task.id}
    WHERE consumer = ${task.consumer} AND key = ANY(${storedKeys(key)}::text[]) AND state IN ('started', 'unknown')
      AND coalesce(held_until <= now(), true)`;
}

interface Existing extends StoredEffect {
  key: string;
  lease: string | null;
  isHeld: boolean;
  isStale: boolean;
}

/** Returns the effect as done, or as started by this task and no other. */
export async function beginEffect(
  db: Database,
  task: Task,
  key: string,
  input: string | null,
): Promise<StoredEffect & { resumed?: boolean }> {
  const { consumer, redoId } = task;
  const idempotencyKey = idempotencyKeyOf(task, key);
  const fresh = { state: "started", idempotencyKey, input, result: null, redoId };
  const keys = storedKeys(key);
  // The lock makes a rename either wait for this key and carry it over, or end this attempt.
  const inserted = await db.$executeRaw`
    INSERT INTO hookledger.effects (consumer, key, state, idempotency_key, input, task_id, redo_id, lease, held_until)
    SELECT consumer, ${key}, 'started', ${idempotencyKey}, ${input}, id, ${redoId}, lease, leased_until
    FROM hookledger.tasks WHERE id = ${task.id} AND lease = ${task.lease} AND leased_until > now() AND consumer = ${consumer}
      AND NOT EXISTS (SELECT FROM hookledger.effects WHERE consumer = ${consumer} AND key = ANY(${keys}::text[]))
    FOR KEY SHARE
    ON CONFLICT DO NOTHING`;
  if (inserted > 0) return fresh;

  const [existing] = await db.$queryRaw<Existing[]>`
    SELECT key, state, idempotency_key AS "idempotencyKey", input, result, result_problem AS "resultProblem", redo_id AS "redoId", lease,
      hookledger.previous_run(effects) AS previous,
      coalesce(held_until > now(), false) AS "isHeld", started_at < now() - interval '24 hours' AS "isStale"
    FROM hookledger.effects WHERE consumer = ${consumer} AND key = ANY(${keys}::text[])`;
  if (!existing) throw leaseLost();
  const redo = isRedo(existing, redoId);
  if (existing.state === "done" && !redo) return existing;
  const busy = effectBusy(key);
  if (existing.isHeld) throw busy;

  const resumed = existing.state === "started";
  if (existing.state === "unknown" || (resumed && existing.isStale)) {
    await markUnknown(db, task, key);
    const message = `The effect "${key}" was cut off more than 24 hours ago, and its idempotency key may have been forgotten. Find out whether it happened, and settle it under Failures.`;
    throw new HookledgerError("effect_unknown", message, { permanent: true });
  }
  const next = redo
    ? { ...fresh, previous: existing.previous }
    : { ...existing, state: "started", input: existing.input ?? input, resumed };
  const taken = await db.$executeRaw`
    UPDATE hookledger.effects e
    SET state = 'started', idempotency_key = ${next.idempotencyKey}, input = ${next.input}, result = NULL,
      previous = hookledger.previous_run(e),
      redo_id = ${next.redoId}, task_id = t.id, lease = t.lease, held_until = t.leased_until, finished_at = NULL,
      started_at = CASE WHEN ${resumed} THEN started_at ELSE now() END
    FROM hookledger.tasks t
    WHERE t.id = ${task.id} AND t.lease = ${task.lease} AND t.leased_until > now()
      AND e.consumer = ${consumer} AND e.key = ${existing.key} AND e.state = ${existing.state}
      AND e.lease IS NOT DISTINCT FROM ${existing.lease}`;
  if (taken === 0) throw busy;
  return next;
}

export function effectBusy(key: string): HookledgerError {
  return new HookledgerError("effect_busy", `Another attempt is running the effect "${key}".`);
}

/** One try at an effect. */
export interface EffectTry {
  task: Task;
  key: string;
  idempotencyKey: string;
}

/** By the task too, in case the handler has been renamed since the effect began. */
function rowOf({ task, key, idempotencyKey }: EffectTry): Sql {
  return sql`(consumer = ${task.consumer} OR task_id = ${task.id}) AND key = ANY(${storedKeys(key)}::text[]) AND idempotency_key = ${idempotencyKey} AND state <> 'done'`;
}

/** Keeps other attempts from an effect that is still running, also after its task's lease has ended. */
export function holdEffect(db: Queryable, effect: EffectTry, seconds: number): Promise<number> {
  return db.$executeRaw`
    UPDATE hookledger.effects SET held_until = greatest(held_until, now() + ${seconds}::float8 * interval '1 second')
    WHERE ${rowOf(effect)} AND lease = ${effect.task.lease} AND held_until IS NOT NULL`;
}

export function releaseEffect(db: Queryable, effect: EffectTry, state: "started" | "failed"): Promise<number> {
  return db.$executeRaw`
    UPDATE hookledger.effects SET state = ${state}, held_until = NULL WHERE ${rowOf(effect)} AND lease = ${effect.task.lease}`;
}

/** With or without the lease: it has happened. */
export function completeEffect(
  db: Queryable,
  effect: EffectTry,
  { result, resultProblem = null }: StoredResult,
): Promise<number> {
  return db.$executeRaw`
    UPDATE hookledger.effects
    SET state = 'done', result = ${result}, result_problem = ${resultProblem}, previous = NULL, held_until = NULL, finished_at = clock_timestamp()
    WHERE ${rowOf(effect)}`;
}

export type StoredResult = Pick<StoredEffect, "result" | "resultProblem">;
