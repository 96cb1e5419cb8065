import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import { distinct } from "../../core/collections.ts";
import type { Core } from "../../core/core.ts";
import type { Queryable } from "../../core/db/client.ts";
import { storable } from "../../core/db/json.ts";
import { HookledgerError } from "../../core/errors.ts";
import { settleEvents } from "../../pipeline/ledger/settle.ts";
import { withdrawReplaySyncs } from "../../pipeline/ledger/sync-queue.ts";
import { eventsOfTasks } from "../../pipeline/tasks/task.ts";
import { withdrawReplayTasks } from "../../pipeline/tasks/task-queue.ts";
import { type Run, runOf } from "../records/run.ts";

/**
 * Takes back what a replay has queued and nobody has begun. A task that had succeeded before is done again. Any other
 * stays queued, as do recovered events: that work is owed whoever asked for it.
 */
async function withdrawReplay(tx: Queryable, runId: string): Promise<void> {
  const eventIds = await withdrawReplaySyncs(tx, runId);
  const tasks = await withdrawReplayTasks(tx, runId);
  await settleEvents(tx, distinct([...eventIds, ...(await eventsOfTasks(tx, tasks))]));
}

/** Stops a run. What it has done stays done. A run that has ended already is returned as it is. */
export function cancelRun(core: Core, actor: Actor, runId: string): Promise<Run> {
  const id = storable(runId);
  return audited(core.db, { actor, role: "engineer", action: "run.cancel", subject: id }, async (tx) => {
    const { count } = await tx.run.updateMany({
      where: { id, state: "running" },
      data: {
        state: "cancelled",
        claim: null,
        lease: null,
        obstacle: `Cancelled by ${actor.name}`,
        finishedAt: core.now(),
      },
    });
    const row = await tx.run.findUnique({ where: { id } });
    if (!row) throw new HookledgerError("not_found", "There is no such run.", { permanent: true });
    if (count > 0 && row.kind === "replay") await withdrawReplay(tx, id);
    return runOf(row);
  });
}
