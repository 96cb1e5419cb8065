import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "../../lib/core/db/client.ts";

export interface Result {
  line: string;
  isFailure: boolean;
}

export interface Results {
  /** Has `listener` told of each attempt from now on. Returns the function that ends this. */
  listen(listener: (result: Result) => void): () => void;
  /** Reports the attempts that have been recorded by now. */
  flush(): Promise<void>;
  stop(): Promise<void>;
}

interface Row {
  id: bigint;
  outcome: string;
  message: string | null;
  durationMs: number | null;
  /** Null for a failed read of Stripe. */
  consumer: string | null;
  subject: string;
  state: string | null;
}

const POLL_MS = 250;
/** Attempts commit a little out of the order of their ids, so each look goes back this many. */
const OVERLAP = 200n;

function resultOf({ outcome, message, durationMs, consumer, subject, state }: Row): Result {
  const isFailure = outcome !== "succeeded";
  const what = `${consumer ?? "reading Stripe"} on ${subject}`;
  const how = !isFailure
    ? `done in ${durationMs} ms`
    : state === "dead"
      ? "failed for good"
      : "failed, and will be retried";
  return { isFailure, line: `${isFailure ? "✗" : "✓"} ${what}: ${how}${message ? `. ${message}` : ""}` };
}

/** Follows the attempts in the database, and so sees a task wherever it runs. */
export async function followResults(db: Database): Promise<Results> {
  const listeners = new Set<(result: Result) => void>();
  const stopping = new AbortController();
  let floor = (await db.attempt.aggregate({ _max: { id: true } }))._max.id ?? 0n;
  let seen: bigint[] = [];

  async function look(): Promise<void> {
    const rows = await db.$queryRaw<Row[]>`
      SELECT a.id, outcome, message, duration_ms AS "durationMs", consumer, t.state,
        coalesce(t.fulfillment_id, split_part(t.object_key, '|', 1), a.event_id) AS subject
      FROM hookledger.attempts a LEFT JOIN hookledger.tasks t ON t.id = a.task_id
      WHERE a.id > ${floor} AND a.id <> ALL(${seen}::bigint[]) ORDER BY a.id`;
    for (const row of rows) for (const listener of listeners) listener(resultOf(row));
    const last = rows.at(-1)?.id ?? 0n;
    if (last - OVERLAP > floor) floor = last - OVERLAP;
    seen = [...seen, ...rows.map(({ id }) => id)].filter((id) => id > floor);
  }

  let looking = Promise.resolve();
  function flush(): Promise<void> {
    // A database that is restarting is asked again in a moment.
    looking = looking.then(look).catch(() => {});
    return looking;
  }
  const following = (async () => {
    while (!stopping.signal.aborted) await sleep(POLL_MS).then(flush);
  })();
  return {
    flush,
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    stop() {
      stopping.abort();
      return following;
    },
  };
}
