import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import type { Sql } from "../../core/db/sql.ts";
import { sql } from "../../core/db/sql.ts";
import type { Version } from "../consumers/triggers.ts";
import { triggerOf } from "../consumers/triggers.ts";
import type { Pipeline } from "../pipeline.ts";
import type { Registered } from "../tasks/serving.ts";
import { goesBy, loadRegistered, servedBy } from "../tasks/serving.ts";
import { holdUnservedTasks } from "../tasks/task-queue.ts";

/** A long-lived worker reports several times a minute, and one that only Inngest calls when it starts or ticks. */
function aliveSeconds({ settings: { server, inngest } }: Pipeline): number {
  return inngest && (server.isServerless || inngest.isJoined) ? (2 * inngest.tickMinutes + 1) * 60 : 120;
}

/** Says that this worker is alive, and what it serves. Returns whether it was listed already. */
export async function reportAlive(tx: Queryable, pipeline: Pipeline): Promise<boolean> {
  const { processId, release, consumers } = pipeline;
  const [{ wasListed }] = await tx.$queryRaw<[{ wasListed: boolean }]>`
    WITH gone AS (DELETE FROM hookledger.workers WHERE alive_until < now() AND id <> ${processId})
    INSERT INTO hookledger.workers (id, release, consumers, alive_until)
    VALUES (${processId}, ${release}, ${json(consumers.map(triggerOf))}::jsonb, now() + ${aliveSeconds(pipeline)}::int * interval '1 second')
    ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until
    RETURNING EXISTS (SELECT FROM hookledger.workers WHERE id = ${processId}) AS "wasListed"`;
  return wasListed;
}

export async function reportStopped({ db, processId, role, settings }: Pipeline): Promise<void> {
  if (role === "worker" && !settings.server.isServerless) await db.worker.deleteMany({ where: { id: processId } });
}

/** For each worker that is alive, what it serves. */
export async function liveWorkers(db: Queryable): Promise<Version[][]> {
  const workers = await db.$queryRaw<
    { consumers: Version[] }[]
  >`SELECT consumers FROM hookledger.workers WHERE alive_until > now()`;
  return workers.map(({ consumers }) => consumers);
}

/** A registered name, and the versions of it that live workers have. */
export interface Coverage extends Registered {
  live: Version[];
  /** Whether no live worker can run its task `t`. Null when they can run all. */
  isUnserved: Sql | null;
}

export async function readCoverage(db: Queryable): Promise<Coverage[]> {
  const versions = (await liveWorkers(db)).flat();
  const coverage: Coverage[] = [];
  for (const registered of await loadRegistered(db)) {
    const live = versions.filter(({ name }) => goesBy(registered, name));
    const isServed = await servedBy(db, registered, live);
    coverage.push({ ...registered, live, isUnserved: isServed && sql`NOT ${isServed}` });
  }
  return coverage;
}

/** How many of its tasks no live worker can run, among those that `which` holds for. */
export async function countUnserved(db: Queryable, { name, isUnserved }: Coverage, which = sql`true`): Promise<number> {
  if (!isUnserved) return 0;
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int FROM hookledger.tasks t
    WHERE consumer = ${name} AND state IN ('pending', 'retrying') AND ${which} AND ${isUnserved}`;
  return count;
}

/** After a day, something else may have done the work, so a person must look. It is a live worker's chore. */
export async function holdLongUnserved({ db }: Pipeline): Promise<void> {
  for (const { name, isUnserved } of await readCoverage(db))
    if (isUnserved) await holdUnservedTasks(db, name, isUnserved);
}
