import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { storable } from "../../core/db/json.ts";
import { HookledgerError } from "../../core/errors.ts";
import { settleEvents } from "../../pipeline/ledger/settle.ts";
import type { Runtime } from "../../instance/instance.ts";
import { eventsOfTasks } from "../../pipeline/tasks/create.ts";
import { type Run, runOf } from "../records/run.ts";

/**
 * Takes back what a replay has queued and nobody has begun. A task that had succeeded before is done again. Any other
 * stays queued, as do recovered events: that work is owed whoever asked for it.
 */
async function withdrawReplay(tx: Queryable, runId: string): Promise<void> {
  const syncs = await tx.$queryRaw<{ eventId: string | null }[]>`
    DELETE FROM hookledger.syncs WHERE run_id = ${runId} AND cause = 'replay' RETURNING event_id AS "eventId"`;
  const tasks = await tx.$queryRaw<{ id: bigint }[]>`
    UPDATE hookledger.tasks t SET state = 'done', redo_id = NULL, run_id = NULL
    WHERE run_id = ${runId} AND state = 'pending' AND cause = 'replay'
      AND (SELECT outcome FROM hookledger.attempts WHERE task_id = t.id ORDER BY id DESC LIMIT 1) = 'succeeded'
    RETURNING id`;
  const waiting = await eventsOfTasks(
    tx,
    tasks.map(({ id }) => id),
  );
  await settleEvents(tx, distinct([...syncs.map(({ eventId }) => eventId), ...waiting]));
}

/** Stops a run. What it has done stays done. A run that has ended already is returned as it is. */
export function cancelRun(runtime: Runtime, actor: Actor, runId: string): Promise<Run> {
  const id = storable(runId);
  return audited(runtime.db, { actor, role: "engineer", action: "run.cancel", subject: id }, async (tx) => {
    const { count } = await tx.run.updateMany({
      where: { id, state: "running" },
      data: {
        state: "cancelled",
        claim: null,
        lease: null,
        obstacle: `Cancelled by ${actor.name}`,
        finishedAt: runtime.now(),
      },
    });
    const row = await tx.run.findUnique({ where: { id } });
    if (!row) throw new HookledgerError("not_found", "There is no such run.", { permanent: true });
    if (count > 0 && row.kind === "replay") await withdrawReplay(tx, id);
    return runOf(row);
  });
}
