import type { Core } from "../../core/core.ts";
import type { Database } from "../../core/db/client.ts";
import { storable } from "../../core/db/json.ts";
import { persist } from "../../core/db/persist.ts";
import { HookledgerError } from "../../core/errors.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import { withoutClientSecret } from "../../stripe/client-secrets.ts";
import type { Once } from "../consumers/context.ts";
import type { Task } from "../tasks/task.ts";

/** How a handler changes the world. A dry run passes its own. */
export interface Effects {
  write(name: string, change: () => unknown): Promise<void>;
  once: Once;
}

export interface StoredEffect {
  state: string;
  idempotencyKey: string;
  input: string | null;
  result: string | null;
  redoId: string | null;
}

const MAX_KEY_LENGTH = 500;
const MAX_JSON_LENGTH = 1024 * 1024;

function refuse(message: string): never {
  throw new HookledgerError("invalid_effect", message, { permanent: true });
}

export function checkedKey(key: unknown): string {
  if (typeof key === "string" && key !== "" && key.length <= MAX_KEY_LENGTH) return storable(key);
  return refuse(`The key of once() must be text of 1 to ${MAX_KEY_LENGTH} characters.`);
}

function encode(value: unknown): string | null {
  const text = JSON.stringify(value, withoutClientSecret) ?? null;
  return text === null || text.length <= MAX_JSON_LENGTH ? text : refuse("The input of once() is over 1 MB of JSON.");
}

export function decode<T>(text: string | null): T {
  return text === null ? (undefined as T) : JSON.parse(text);
}

/** Whether a task that carries `redoId` runs this effect anew, under a new idempotency key. */
export function isRedo(effect: Pick<StoredEffect, "state" | "redoId">, redoId: string | null): boolean {
  return redoId !== null && effect.redoId !== redoId && (effect.state === "done" || effect.state === "failed");
}

function leaseLost(): HookledgerError {
  return new HookledgerError("lease_lost", "The task's lease ran out, so it was stopped before its next effect.");
}

interface Existing extends StoredEffect {
  lease: string | null;
  isHeld: boolean;
  isStale: boolean;
}

/** Returns the effect as done, or as started by this task and no other. */
async function begin(
  db: Database,
  task: Task,
  key: string,
  input: string | null,
): Promise<StoredEffect & { resumed?: boolean }> {
  const { consumer, redoId } = task;
  const idempotencyKey = `hookledger_${fingerprint([consumer, key, redoId], 48)}`;
  const fresh = { state: "started", idempotencyKey, input, result: null, redoId };
  const inserted = await db.$executeRaw`
    INSERT INTO hookledger.effects (consumer, key, state, idempotency_key, input, task_id, redo_id, lease, held_until)
    SELECT ${consumer}, ${key}, 'started', ${idempotencyKey}, ${input}, id, ${redoId}, lease, leased_until
    FROM hookledger.tasks WHERE id = ${task.id} AND lease = ${task.lease} AND leased_until > now()
    ON CONFLICT DO NOTHING`;
  if (inserted > 0) return fresh;

  const [existing] = await db.$queryRaw<Existing[]>`
    SELECT state, idempotency_key AS "idempotencyKey", input, result, redo_id AS "redoId", lease,
      coalesce(held_until > now(), false) AS "isHeld", started_at < now() - interval '24 hours' AS "isStale"
    FROM hookledger.effects WHERE consumer = ${consumer} AND key = ${key}`;
  if (!existing) throw leaseLost();
  const redo = isRedo(existing, redoId);
  if (existing.state === "done" && !redo) return existing;
  const busy = new HookledgerError("effect_busy", `Another attempt is running the effect "${key}".`);
  if (existing.isHeld) throw busy;

  const resumed = existing.state === "started";
  const unchanged = { consumer, key, state: existing.state, lease: existing.lease };
  if (existing.state === "unknown" || (resumed && existing.isStale)) {
    await db.effect.updateMany({ where: unchanged, data: { state: "unknown", taskId: task.id } });
    const message = `The effect "${key}" was cut off more than 24 hours ago, and its idempotency key may have been forgotten. Find out whether it happened, and settle it under Failures.`;
    throw new HookledgerError("effect_unknown", message, { permanent: true });
  }
  const next = redo ? fresh : { ...existing, state: "started", input: existing.input ?? input, resumed };
  const taken = await db.$executeRaw`
    UPDATE hookledger.effects e
    SET state = 'started', idempotency_key = ${next.idempotencyKey}, input = ${next.input}, result = NULL,
      redo_id = ${next.redoId}, task_id = t.id, lease = t.lease, held_until = t.leased_until, finished_at = NULL,
      started_at = CASE WHEN ${resumed} THEN started_at ELSE now() END
    FROM hookledger.tasks t
    WHERE t.id = ${task.id} AND t.lease = ${task.lease} AND t.leased_until > now()
      AND e.consumer = ${consumer} AND e.key = ${key} AND e.state = ${existing.state}
      AND e.lease IS NOT DISTINCT FROM ${existing.lease}`;
  if (taken === 0) throw busy;
  return next;
}

function encodeResult(result: unknown): string | null {
  try {
    return encode(result);
  } catch {
    // The effect happened, and must be recorded as done even if what it returned cannot be.
    return null;
  }
}

/** The real `write` and `once` of one attempt. Each first makes sure that the attempt still holds its lease. */
export function createEffects(core: Core, task: Task, signal: AbortSignal): Effects {
  const { db } = core;
  return {
    async write(_name, change) {
      signal.throwIfAborted();
      const leased = await db.$executeRaw`
        SELECT FROM hookledger.tasks WHERE id = ${task.id} AND lease = ${task.lease} AND leased_until > now()`;
      if (leased === 0) throw leaseLost();
      await change();
    },

    async once(givenKey, input, run) {
      signal.throwIfAborted();
      const key = checkedKey(givenKey);
      const effect = await begin(db, task, key, encode(input));
      if (effect.state === "done") return decode(effect.result);
      const where = { consumer: task.consumer, key, idempotencyKey: effect.idempotencyKey, state: { not: "done" } };
      let result: string | null;
      try {
        result = encodeResult(await run(decode(effect.input), effect.idempotencyKey));
      } catch (error) {
        // A failure says nothing of an earlier try that was cut off, nor does being aborted say how this one ended.
        const state = effect.resumed || signal.aborted ? "started" : "failed";
        await persist(() =>
          db.effect.updateMany({ where: { ...where, lease: task.lease }, data: { state, heldUntil: null } }),
        );
        throw error;
      }
      // With or without the lease: it has happened.
      await persist(() =>
        db.effect.updateMany({ where, data: { state: "done", result, heldUntil: null, finishedAt: core.now() } }),
      );
      return decode(result);
    },
  };
}
