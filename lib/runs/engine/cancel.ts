import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import { distinct } from "../../core/collections.ts";
import type { Core } from "../../core/core.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { Run as Row } from "../../core/db/generated/client.ts";
import { storable } from "../../core/db/json.ts";
import { HookledgerError } from "../../core/errors.ts";
import { settleEvents } from "../../pipeline/ledger/settle.ts";
import { withdrawReplaySyncs } from "../../pipeline/ledger/sync-queue.ts";
import { eventsOfTasks } from "../../pipeline/tasks/task.ts";
import { withdrawReplayTasks } from "../../pipeline/tasks/task-queue.ts";
import { presentRun } from "../records/present.ts";
import { type Run, runOf } from "../records/run.ts";
import { countReplayed } from "./replayed.ts";

/**
 * Takes back what a replay has queued and nobody has begun. A task that had succeeded before is done again. Any other
 * stays queued, as do recovered events: that work is owed whoever asked for it.
 */
async function withdrawReplay(tx: Queryable, run: Run): Promise<Row> {
  const replayed = await countReplayed(tx, run);
  const eventIds = await withdrawReplaySyncs(tx, run.id);
  const tasks = await withdrawReplayTasks(tx, run.id);
  await settleEvents(tx, distinct([...eventIds, ...(await eventsOfTasks(tx, tasks))]));
  const tasksDone = await tx.task.count({ where: { runId: run.id, state: "done" } });
  const left = await tx.task.count({ where: { runId: run.id, state: { in: ["pending", "running", "retrying"] } } });
  const notes =
    left > 0
      ? [
          `Tasks that still run after the cancellation, because they had started or are running for the first time: ${left}.`,
        ]
      : [];
  const data = { counts: { ...run.counts, replayed, tasksDone }, notes: { push: notes } };
  return tx.run.update({ where: { id: run.id }, data });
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
        obstacle: `Cancelled by ${actor.name}`,
        finishedAt: core.now(),
      },
    });
    const row = await tx.run.findUnique({ where: { id } });
    if (!row) throw new HookledgerError("not_found", "There is no such run.", { permanent: true });
    const isReplaying = count > 0 && row.kind === "replay" && !row.dryRun;
    return presentRun(tx, isReplaying ? await withdrawReplay(tx, runOf(row)) : row);
  });
}
