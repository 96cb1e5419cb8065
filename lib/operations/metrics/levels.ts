import { readStatus, type Status } from "../../pipeline/deployment/status.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";

/** How things stand at one moment. */
export interface Levels {
  /** Events that are pending or retrying. */
  backlog: number;
  oldestWaitingSeconds: number;
  /** Reads and tasks that have used all their attempts. */
  deadLetters: number;
  openFindings: number;
  /** Paid purchases whose fulfilment handler is failing, held or dead, or that a drift scan found unfulfilled. */
  unfulfilled: number;
}

export interface Measurements {
  levels: Levels;
  status: Status;
  /** The dead letters that are reads of Stripe. The others are counted by consumer. */
  deadReads: number;
}

type Counts = Omit<Levels, "backlog" | "deadLetters"> & { deadReads: number };

export async function readLevels(instance: Pipeline): Promise<Measurements> {
  const status = await readStatus(instance);
  // Waiting is timed on the work, since a replayed event was received long ago. A run's work waits by design.
  const [{ deadReads, ...counts }] = await instance.db.$queryRaw<[Counts]>`
    SELECT (SELECT count(*) FROM hookledger.syncs WHERE background IN (false, true) AND due_at IS NULL)::int AS "deadReads",
      greatest(0, date_part('epoch', now() - least(
        (SELECT min(requested_at) FROM hookledger.syncs WHERE NOT background AND due_at IS NOT NULL),
        (SELECT min(coalesce(first_attempt_at, due_at)) FROM hookledger.tasks WHERE state = 'pending' AND NOT background),
        (SELECT min(first_attempt_at) FROM hookledger.tasks WHERE state = 'running'),
        (SELECT min(coalesce(first_attempt_at, due_at)) FROM hookledger.tasks WHERE state = 'retrying')
      )))::int AS "oldestWaitingSeconds",
      (SELECT count(*) FROM hookledger.findings WHERE state = 'open')::int AS "openFindings",
      (SELECT count(*) FROM (
        SELECT fulfillment_id FROM hookledger.tasks WHERE state IN ('retrying', 'held', 'dead')
          AND (SELECT state FROM hookledger.fulfillments WHERE id = fulfillment_id) = 'fulfilled'
        UNION SELECT object_id FROM hookledger.findings WHERE state = 'open' AND kind IN ('unfulfilled', 'unfinished')
      ) purchases)::int AS unfulfilled`;
  const backlog = status.events.pending + status.events.retrying;
  const deadLetters = status.consumers.reduce((total, { dead }) => total + dead, deadReads);
  return { levels: { backlog, deadLetters, ...counts }, status, deadReads };
}

/** Keeps the levels for the charts. */
export async function sampleLevels(instance: Pipeline): Promise<void> {
  const { levels } = await readLevels(instance);
  await instance.db.$executeRaw`
    INSERT INTO hookledger.pipeline_samples AS s
    VALUES (date_trunc('minute', ${instance.now()}::timestamptz), ${levels.backlog}, ${levels.oldestWaitingSeconds},
      ${levels.deadLetters}, ${levels.openFindings}, ${levels.unfulfilled})
    ON CONFLICT (minute) DO UPDATE SET backlog = greatest(s.backlog, excluded.backlog),
      oldest_waiting_seconds = greatest(s.oldest_waiting_seconds, excluded.oldest_waiting_seconds),
      dead_letters = greatest(s.dead_letters, excluded.dead_letters),
      open_findings = greatest(s.open_findings, excluded.open_findings),
      unfulfilled = greatest(s.unfulfilled, excluded.unfulfilled)`;
}
