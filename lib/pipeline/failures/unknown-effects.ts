import { audited } from "../../auth/audited.ts";
import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { HookledgerError } from "../../core/errors.ts";
import type { Pipeline } from "../pipeline.ts";
import { retryTasks } from "../tasks/task-queue.ts";

export interface UnknownEffect {
  consumer: string;
  key: string;
  idempotencyKey: string;
  /** JSON text. */
  input: string | null;
  objectKey: string;
  startedAt: Date;
}

/** Effects that were cut off too long ago to be run again blind. */
export async function listUnknownEffects(db: Database, actor: Actor): Promise<UnknownEffect[]> {
  requireRole(actor, "support");
  return db.$queryRaw<UnknownEffect[]>`
    SELECT e.consumer, key, idempotency_key AS "idempotencyKey", input, object_key AS "objectKey", started_at AS "startedAt"
    FROM hookledger.effects e JOIN hookledger.tasks t ON t.id = task_id
    WHERE e.state = 'unknown' ORDER BY started_at LIMIT 100`;
}

/** Records what a person found out, and lets the task go on: past the effect if it happened, through it if not. */
export async function settleEffect(
  pipeline: Pipeline,
  actor: Actor,
  { consumer, key, happened }: { consumer: string; key: string; happened: boolean },
): Promise<void> {
  const operation = {
    actor,
    role: "engineer",
    action: "effect.settle",
    subject: consumer,
    details: { key, happened },
  } as const;
  await audited(pipeline.db, operation, async (tx) => {
    const [effect] = await tx.effect.updateManyAndReturn({
      where: { consumer, key, state: "unknown" },
      data: happened ? { state: "done", finishedAt: pipeline.now() } : { state: "failed" },
    });
    if (!effect)
      throw new HookledgerError("not_found", "That effect is not waiting for a person. It may be settled already.");
    const waiting = await tx.task.findMany({
      where: { consumer, state: "dead", errorCode: "effect_unknown" },
      select: { id: true },
    });
    await retryTasks(
      tx,
      waiting.map(({ id }) => id),
    );
  });
  await pipeline.wake();
}
