import { plural } from "../../core/text/words.ts";
import { STATE_KINDS } from "../consumers/consumer.ts";
import type { Pipeline } from "../pipeline.ts";
import { type Hold, readHolds } from "./holds.ts";
import { countUnserved, liveWorkers, readCoverage } from "./workers.ts";

export interface ConsumerStatus {
  name: string;
  kind: string;
  types: string[];
  startedAt: Date;
  paused: boolean;
  /** It has been retired, and gets no tasks. */
  removed: boolean;
  /** Whether a live worker has it. */
  hasWorker: boolean;
  /** Waiting or retrying tasks that no live worker can run. */
  unserved: number;
  /** It writes state, and has not run over what an earlier backfill brought in. */
  needsBackfill: boolean;
  /** When a destination that counts as down is tried next. */
  retryAt: Date | null;
  /** Tasks that are pending or running. */
  waiting: number;
  retrying: number;
  held: number;
  dead: number;
  /** Why one of its tasks is being tried again, if any is. */
  failure: { code: string; message: string } | null;
}

export interface Status {
  livemode: boolean;
  accountId: string | null;
  hold: Hold | null;
  stripeOutage: { code: string; message: string; since: Date } | null;
  tickedAt: Date | null;
  /** As the worker that ticked last is set up. Null before the first tick. */
  hasAlertChannel: boolean | null;
  events: { pending: number; retrying: number; dead: number; oldestReceivedAt: Date | null };
  /** Objects that wait to be read, for any cause. */
  syncs: number;
  /** How many workers are alive. */
  workers: number;
  consumers: ConsumerStatus[];
  /** Nothing is left to do by itself. Dead and held work needs a person, and is counted apart. */
  drained: boolean;
}

/** What a person has to do about a handler or destination, if anything. */
export function adviceOn({ name, removed, hasWorker, unserved, needsBackfill }: ConsumerStatus): string | null {
  if (removed && hasWorker)
    return `"${name}" is retired and gets no tasks, but a worker has it. Take it out of the config, or run \`hookledger activate ${name}\`.`;
  if (unserved > 0) {
    const [what, command] = hasWorker ? ["the type", `${name} --old-types`] : ["that name", name];
    return `"${name}" has ${plural(unserved, "task")}, and no worker has ${what}. Run a release that has it. If it is gone for good, run \`hookledger retire ${command}\`.`;
  }
  return needsBackfill
    ? `"${name}" started after the backfill. To run it over the mirror: \`hookledger backfill --handler ${name}\`.`
    : null;
}

export async function readStatus(pipeline: Pipeline): Promise<Status> {
  const { db } = pipeline;
  const { installation, tasks: hold } = await readHolds(pipeline);
  const [{ syncs, unfinishedTasks, ...events }] = await db.$queryRaw<
    [Status["events"] & { syncs: number; unfinishedTasks: boolean }]
  >`
    SELECT count(*) FILTER (WHERE state = 'pending')::int AS pending,
      count(*) FILTER (WHERE state = 'retrying')::int AS retrying,
      count(*) FILTER (WHERE state = 'dead')::int AS dead,
      min(received_at) FILTER (WHERE state <> 'dead') AS "oldestReceivedAt",
      (SELECT count(*) FROM hookledger.syncs WHERE due_at IS NOT NULL)::int AS syncs,
      EXISTS (SELECT FROM hookledger.tasks WHERE state IN ('pending', 'retrying'))
        OR EXISTS (SELECT FROM hookledger.tasks WHERE state = 'running') AS "unfinishedTasks"
    FROM hookledger.events WHERE state IN ('pending', 'retrying', 'dead')`;
  const rows = await db.$queryRaw<Omit<ConsumerStatus, "hasWorker" | "unserved">[]>`
    SELECT name, kind, types, started_at AS "startedAt", paused_at IS NOT NULL AS paused,
      removed_at IS NOT NULL AS removed, retry_at AS "retryAt",
      ((SELECT count(*) FROM hookledger.tasks WHERE consumer = name AND state = 'pending')
        + (SELECT count(*) FROM hookledger.tasks WHERE consumer = name AND state = 'running'))::int AS waiting,
      removed_at IS NULL AND kind = ANY(${STATE_KINDS}::text[]) AND coalesce((
        SELECT bool_and(r.created_at < consumers.started_at) FROM hookledger.runs r
        WHERE r.kind = 'backfill' AND NOT dry_run AND r.state IN ('completed', 'incomplete')
          AND coalesce(request -> 'handlers' ? name, true)
          AND coalesce(request -> 'types' ?| CASE consumers.kind WHEN 'object' THEN types ELSE '{customer,subscription}' END, true)
      ), false) AS "needsBackfill",
      (SELECT json_build_object('code', error_code, 'message', error) FROM (
        (SELECT error_code, error FROM hookledger.tasks WHERE consumer = name AND state = 'retrying' AND error IS NOT NULL LIMIT 1)
        UNION ALL
        (SELECT error_code, error FROM hookledger.tasks WHERE consumer = name AND state = 'running' AND error IS NOT NULL LIMIT 1)
      ) failed LIMIT 1) AS failure,
      trouble.*
    FROM hookledger.consumers, LATERAL (
      SELECT count(*) FILTER (WHERE state = 'retrying')::int AS retrying,
        count(*) FILTER (WHERE state = 'held')::int AS held, count(*) FILTER (WHERE state = 'dead')::int AS dead
      FROM hookledger.tasks WHERE consumer = name AND state IN ('retrying', 'held', 'dead')
    ) trouble
    ORDER BY name`;
  const coverage = await readCoverage(db);
  const consumers: ConsumerStatus[] = [];
  for (const row of rows) {
    const own = coverage.find(({ name }) => name === row.name);
    consumers.push({ ...row, hasWorker: Boolean(own?.live.length), unserved: own ? await countUnserved(db, own) : 0 });
  }
  const { livemode, accountId, tickedAt, hasAlertChannel, stripeErrorCode: code, stripeError: message } = installation;
  const since = installation.stripeFailingSince;
  return {
    livemode,
    accountId,
    hold,
    stripeOutage: code && message && since ? { code, message, since } : null,
    tickedAt,
    hasAlertChannel,
    events,
    syncs,
    workers: (await liveWorkers(db)).length,
    consumers,
    drained: syncs === 0 && !unfinishedTasks,
  };
}
