import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { isHookledgerError } from "../../core/errors.ts";
import type { Destination } from "../../pipeline/consumers/consumer.ts";
import { composeForward, loadOutgoing, type Outgoing } from "../../pipeline/forwarding/forward.ts";
import { loadMirrored } from "../../pipeline/mirror/load.ts";
import type { PlannedTask, Task } from "../../pipeline/tasks/task.ts";
import type { Batch } from "../engine/batch.ts";
import { type PredictedEffect, predict } from "./dry-effects.ts";

/** A forward as a worker would find it. */
export interface DryForward {
  task: Task;
  outgoing?: Outgoing;
}

/**
 * The forwards that may not simply go out, by task: each destination's last for an object, which a correction may follow,
 * and those whose payload is gone.
 */
export async function loadDecisiveForwards(tx: Queryable, ids: bigint[]): Promise<Map<bigint, DryForward>> {
  const decisive = new Map<bigint, DryForward>();
  if (ids.length === 0) return decisive;
  const rows = await tx.task.findMany({ where: { id: { in: ids } }, orderBy: [{ orderedAt: "asc" }, { id: "asc" }] });
  const tasks = rows.map((row): Task => ({ ...row, kind: "forward", lease: "", triedForSeconds: 0 }));
  const stored = await loadOutgoing(tx, tasks);
  for (const task of tasks) if (!stored.get(task.id)?.payload) decisive.set(task.id, { task });
  const sendable = tasks.filter(({ id }) => !decisive.has(id));
  for (const inOrder of groupBy(sendable, ({ consumer, objectKey }) => `${consumer} ${objectKey}`).values()) {
    const task = inOrder.at(-1) as Task;
    const outgoing = stored.get(task.id) as Outgoing;
    // By its turn, the others have been sent.
    const sentUpTo = Math.max(outgoing.sentUpTo?.getTime() ?? 0, inOrder.at(-2)?.orderedAt.getTime() ?? 0);
    const mirrored = await loadMirrored(tx, task.objectKey);
    const current = mirrored && !mirrored.deleted ? mirrored.data : null;
    decisive.set(task.id, {
      task,
      outgoing: { ...outgoing, current, sentUpTo: new Date(sentUpTo), isMoreWaiting: false },
    });
  }
  return decisive;
}

/** Puts the forward together as a worker would, and sends nothing. `sending` is what is predicted if that works. */
export async function predictForward(
  { pipeline }: Batch,
  destination: Destination,
  planned: PlannedTask,
  { task, outgoing }: DryForward,
  sending: PredictedEffect,
): Promise<PredictedEffect[]> {
  try {
    const { followUp } = await composeForward(pipeline, destination, task, outgoing);
    return followUp ? [sending, predict(followUp, "send", "correction", `follow ${planned.dedupeKey}`)] : [sending];
  } catch (error) {
    if (!isHookledgerError(error, "payload_gone")) throw error;
    return [{ ...sending, verdict: "error", name: error.message }];
  }
}
