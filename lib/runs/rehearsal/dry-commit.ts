import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { transactAndRollBack } from "../../core/db/transact.ts";
import { HookledgerError } from "../../core/errors.ts";
import { isSuperseded } from "../../pipeline/forwarding/correction.ts";
import type { Subject } from "../../pipeline/handlers/subject.ts";
import { loadSubjects } from "../../pipeline/handlers/subject.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import { recordEvents } from "../../pipeline/ledger/record.ts";
import type { Refresh } from "../../pipeline/mirror/refresh.ts";
import type { Change } from "../../pipeline/mirror/write-mirror.ts";
import { applyRefreshes } from "../../pipeline/sync/commit.ts";
import type { CreatedTasks } from "../../pipeline/tasks/create.ts";
import type { PlannedTask } from "../../pipeline/tasks/task.ts";
import type { Batch } from "../engine/batch.ts";
import { type DryForward, loadDecisiveForwards } from "./dry-sends.ts";

/** A planned task, as the commit left it. */
export interface DryTask extends PlannedTask {
  /** Absent for history, for which no task is made. */
  state?: string;
  /** It had succeeded, and the replay runs it again. */
  wasDone: boolean;
  subject?: Subject | null;
  forward?: DryForward;
}

export interface DryCommit {
  changes: Change[];
  tasks: DryTask[];
}

async function inspectTasks(tx: Queryable, { planned, revived }: CreatedTasks): Promise<DryTask[]> {
  const stored = await tx.$queryRaw<{ id: bigint | null; state: string | null }[]>`
    SELECT t.id, t.state FROM jsonb_array_elements(${json(planned)}::jsonb) WITH ORDINALITY p (plan, position)
    LEFT JOIN hookledger.tasks t ON (t.occasion, t.consumer) = (plan ->> 'dedupeKey', plan ->> 'consumer')
    ORDER BY position`;
  const redone = new Set<bigint | null | undefined>(revived.flatMap(({ id, wasDone }) => (wasDone ? [id] : [])));
  const forwards = await loadDecisiveForwards(
    tx,
    stored.flatMap(({ id, state }, index) =>
      id && state === "pending" && planned[index]?.kind === "forward" ? id : [],
    ),
  );
  const handled = planned.filter(({ isHistory, kind }) => !isHistory && kind !== "forward" && kind !== "correction");
  const subjects = new Map((await loadSubjects(tx, handled)).map((subject, index) => [handled[index], subject]));
  const tasks: DryTask[] = [];
  for (const [index, task] of planned.entries()) {
    const { id, state } = stored[index] ?? {};
    if (id && task.kind === "correction" && (await isSuperseded(tx, { ...task, id }))) continue;
    tasks.push({
      ...task,
      state: state ?? undefined,
      wasDone: redone.has(id),
      subject: subjects.get(task),
      forward: forwards.get(id ?? 0n),
    });
  }
  return tasks;
}

/** Goes through the real commit and rolls it back, so that a dry run cannot plan otherwise than its replay will. */
export function commitAndRollBack(
  batch: Batch,
  refreshes: Refresh[],
  missed: Envelope[],
  watermark: number,
): Promise<DryCommit> {
  return transactAndRollBack(batch.pipeline.db, async (tx) => {
    const { changes, tasks, refused } = await applyRefreshes(
      tx,
      { watermark, installation: batch.installation },
      refreshes,
    );
    if (refused.length > 0) throw new HookledgerError("object_busy", "Some of the selected objects are being read.");
    if (missed.length > 0)
      await recordEvents(
        tx,
        missed.map((envelope) => ({ envelope, secret: null })),
      );
    return { changes, tasks: await inspectTasks(tx, tasks) };
  });
}
