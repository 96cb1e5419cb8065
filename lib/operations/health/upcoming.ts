import type { Queryable } from "../../core/db/client.ts";
import { Prisma } from "../../core/db/generated/client.ts";
import { sql } from "../../core/db/sql.ts";
import type { Work } from "../../core/work.ts";
import { readHolds } from "../../pipeline/deployment/holds.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { BLOCKED_UNTIL } from "../../pipeline/sync/claim.ts";
import { DOWN_AFTER_FAILURES } from "../../pipeline/tasks/limits.ts";
import type { Served } from "../../pipeline/tasks/serving.ts";
import { loadServed } from "../../pipeline/tasks/serving.ts";
import { IS_NEXT_FOR_ITS_OBJECT } from "../../pipeline/tasks/task-queue.ts";

export interface Upcoming {
  work: Work;
  /** Unix milliseconds on the database's clock. It stays the same until somebody gets to this work. */
  dueAt: number;
  /** Zero when it is due now. */
  waitMs: number;
  /** From `claimableWork`: every slot is taken. Their holder goes on by itself, so `dueAt` matters only if it dies. */
  isFull?: boolean;
}

type Row = { work: Work; dueAt: Date | null; now: Date; isFull?: boolean };

/** A sync is due when its time has come and nobody holds its object. */
function nextSyncs(db: Queryable): Promise<Row[]> {
  return db.$queryRaw<Row[]>`
    SELECT json_build_object('kind', 'sync', 'background', is_background) AS work, now(), coalesce(
      (SELECT due_at FROM hookledger.syncs s WHERE background = is_background AND due_at <= now()
        AND coalesce(${BLOCKED_UNTIL} <= now(), true)
        ORDER BY due_at LIMIT 1),
      least(
        (SELECT min(due_at) FROM hookledger.syncs WHERE background = is_background AND due_at > now()),
        (SELECT ${BLOCKED_UNTIL} FROM hookledger.syncs s
          WHERE background = is_background AND due_at <= now() ORDER BY due_at LIMIT 1)
      )) AS "dueAt"
    FROM (VALUES (false), (true)) queues (is_background)`;
}

/** Slots are counted as `claimTasks` counts them. `OFFSET 0` keeps the planner from running the subquery twice. */
function nextTasks(db: Queryable, served: readonly Served[], checkSlots: boolean): Promise<Row[]> {
  const [names, limits] = [
    served.map(({ consumer }) => consumer.name),
    served.map(({ consumer }) => consumer.concurrency),
  ];
  const canRun = Prisma.join(
    served.map(({ consumer, canRun }) => sql`WHEN ${consumer.name} THEN ${canRun}`),
    " ",
  );
  return db.$queryRaw<Row[]>`
    SELECT json_build_object('kind', 'tasks', 'consumer', name) AS work, now(),
      CASE WHEN next IS NOT NULL THEN greatest(next, retry_at) END AS "dueAt", "isFull"
    FROM hookledger.consumers JOIN unnest(${names}::text[], ${limits}::int[]) own (name, slots) USING (name), LATERAL (
      SELECT min(leased_until) AS lease_ends,
        ${checkSlots}::boolean AND count(*) >= CASE WHEN failures >= ${DOWN_AFTER_FAILURES} THEN 1 ELSE slots END AS "isFull"
      FROM hookledger.tasks WHERE consumer = name AND state = 'running'
    ) running, LATERAL (
      SELECT least(
        lease_ends,
        (SELECT min((
          SELECT due_at FROM hookledger.tasks t
          WHERE consumer = name AND background = is_background AND state IN ('pending', 'retrying') AND CASE name ${canRun} END
            AND ${IS_NEXT_FOR_ITS_OBJECT}
          ORDER BY due_at LIMIT 1
        )) FROM (VALUES (false), (true)) queues (is_background) WHERE NOT "isFull")
      ) AS next OFFSET 0
    ) soonest
    WHERE paused_at IS NULL`;
}

function nextRun(db: Queryable): Promise<Row[]> {
  return db.$queryRaw<Row[]>`
    SELECT json_build_object('kind', 'runs') AS work, now(), min(due_at) AS "dueAt" FROM hookledger.runs WHERE state = 'running'`;
}

async function findWork(instance: Pipeline, checkSlots: boolean): Promise<Upcoming[]> {
  const { db } = instance;
  const holds = await readHolds(instance);
  if (holds.everything) return [];
  const served = holds.tasks ? [] : await loadServed(instance);
  const rows = await Promise.all([
    nextSyncs(db),
    served.length > 0 ? nextTasks(db, served, checkSlots) : [],
    nextRun(db),
  ]);
  const stripeRetryAt = holds.installation.stripeRetryAt?.getTime() ?? 0;
  return rows.flat().flatMap(({ work, dueAt: time, now, isFull }) => {
    if (!time) return [];
    const dueAt = Math.max(time.getTime(), work.kind === "tasks" ? 0 : stripeRetryAt);
    return [{ work, dueAt, waitMs: Math.max(0, dueAt - now.getTime()), isFull }];
  });
}

/** Each kind of work that this process could do, now or later, and when. It is all that a runner knows of schedules. */
export function upcomingWork(instance: Pipeline): Promise<Upcoming[]> {
  return findWork(instance, false);
}

/** The same for a runner that pays for each try: a consumer with no free slot is not due before a lease ends. */
export function claimableWork(instance: Pipeline): Promise<Upcoming[]> {
  return findWork(instance, true);
}

export async function consumersWithWaitingTasks(db: Queryable): Promise<string[]> {
  const rows = await db.$queryRaw<{ name: string }[]>`
    SELECT name FROM hookledger.consumers WHERE paused_at IS NULL
      AND (SELECT true FROM hookledger.tasks WHERE consumer = name AND state IN ('pending', 'retrying') LIMIT 1)`;
  return rows.map(({ name }) => name);
}
