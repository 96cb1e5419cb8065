import type { Pipeline } from "../pipeline.ts";
import { type Hold, readHolds } from "./holds.ts";

export interface ConsumerStatus {
  name: string;
  kind: string;
  types: string[];
  startedAt: Date;
  paused: boolean;
  /** It has left the configuration, so nothing runs its tasks. */
  removed: boolean;
  /** When a destination that counts as down is tried next. */
  retryAt: Date | null;
  /** Tasks that are pending or running. */
  waiting: number;
  retrying: number;
  held: number;
  dead: number;
}

export interface Status {
  livemode: boolean;
  accountId: string | null;
  hold: Hold | null;
  stripeOutage: { code: string; message: string; since: Date } | null;
  tickedAt: Date | null;
  events: { pending: number; retrying: number; dead: number; oldestReceivedAt: Date | null };
  /** Objects that wait to be read, for any cause. */
  syncs: number;
  consumers: ConsumerStatus[];
  /** Nothing is left to do by itself. Dead and held work needs a person, and is counted apart. */
  drained: boolean;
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
  const consumers = await db.$queryRaw<ConsumerStatus[]>`
    SELECT name, kind, types, started_at AS "startedAt", paused_at IS NOT NULL AS paused,
      removed_at IS NOT NULL AS removed, retry_at AS "retryAt",
      ((SELECT count(*) FROM hookledger.tasks WHERE consumer = name AND state = 'pending')
        + (SELECT count(*) FROM hookledger.tasks WHERE consumer = name AND state = 'running'))::int AS waiting,
      trouble.*
    FROM hookledger.consumers, LATERAL (
      SELECT count(*) FILTER (WHERE state = 'retrying')::int AS retrying,
        count(*) FILTER (WHERE state = 'held')::int AS held, count(*) FILTER (WHERE state = 'dead')::int AS dead
      FROM hookledger.tasks WHERE consumer = name AND state IN ('retrying', 'held', 'dead')
    ) trouble
    ORDER BY name`;
  const { livemode, accountId, tickedAt, stripeErrorCode: code, stripeError: message } = installation;
  const since = installation.stripeFailingSince;
  return {
    livemode,
    accountId,
    hold,
    stripeOutage: code && message && since ? { code, message, since } : null,
    tickedAt,
    events,
    syncs,
    consumers,
    drained: syncs === 0 && !unfinishedTasks,
  };
}
