import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import { type ObjectRef, refOf } from "../../stripe/object-ref.ts";

export interface AttemptRow {
  id: string;
  outcome: string;
  message: string | null;
  /** Only for engineers. */
  stack: string | null;
  release: string | null;
  inngestRunId: string | null;
  startedAt: Date;
  durationMs: number | null;
}

export interface EffectRow {
  key: string;
  state: string;
  /** JSON text. */
  result: string | null;
  at: Date;
}

/** What one handler or destination did about one occasion. */
export interface TaskRow {
  id: string;
  consumer: string;
  kind: string;
  object: ObjectRef;
  eventId: string | null;
  cause: string;
  runId: string | null;
  state: string;
  result: string | null;
  error: string | null;
  /** Null unless it is waiting. */
  nextAttemptAt: Date | null;
  /** The newest ones, newest first. */
  attempts: AttemptRow[];
  effects: EffectRow[];
}

/** A destination that was down for days leaves hundreds, all alike. */
const SHOWN_PER_TASK = 20;

export function newestAttempts(condition: Sql, withStacks = false): Sql {
  return sql`
    SELECT a.id::text, a.outcome, a.message, a.release, a.inngest_run_id AS "inngestRunId", a.started_at AS "startedAt",
      a.duration_ms AS "durationMs", CASE WHEN ${withStacks} THEN a.stack END AS stack
    FROM hookledger.attempts a WHERE ${condition} ORDER BY a.id DESC LIMIT ${SHOWN_PER_TASK}`;
}

export async function readTasks(
  db: Queryable,
  ids: bigint[],
  { allEffects = false, withStacks = false } = {},
): Promise<TaskRow[]> {
  if (ids.length === 0) return [];
  const each = sql`unnest(${ids}::bigint[]) t (id)`;
  const [tasks, attempts, effects] = await Promise.all([
    db.task.findMany({ where: { id: { in: ids } }, orderBy: { id: "asc" } }),
    db.$queryRaw<(AttemptRow & { taskId: bigint })[]>(sql`
      SELECT t.id AS "taskId", a.* FROM ${each}, LATERAL (${newestAttempts(sql`a.task_id = t.id`, withStacks)}) a`),
    db.$queryRaw<(EffectRow & { taskId: bigint })[]>(sql`
      SELECT t.id AS "taskId", e.* FROM ${each}, LATERAL (
        SELECT key, state, result, coalesce(finished_at, started_at) AS at FROM hookledger.effects
        WHERE task_id = t.id ORDER BY started_at LIMIT ${allEffects ? null : SHOWN_PER_TASK}
      ) e`),
  ]);
  const [attemptsOf, effectsOf] = [groupBy(attempts, (row) => row.taskId), groupBy(effects, (row) => row.taskId)];
  return tasks.map(({ id, consumer, kind, objectKey, eventId, cause, runId, state, result, error, dueAt }) => ({
    id: String(id),
    consumer,
    kind,
    object: refOf(objectKey),
    eventId,
    cause,
    runId,
    state,
    result,
    error,
    nextAttemptAt: state === "pending" || state === "retrying" ? dueAt : null,
    attempts: (attemptsOf.get(id) ?? []).map(({ taskId: _, ...attempt }) => attempt),
    effects: (effectsOf.get(id) ?? []).map(({ taskId: _, ...effect }) => effect),
  }));
}
