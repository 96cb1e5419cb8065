// Effects in the team's own transaction. Its first and last statement are the functions of migration 0012_effects.

import { HookledgerError, messageOf } from "../../core/errors.ts";
import type { TeamDatabase } from "../consumers/team-database.ts";
import type { Pipeline } from "../pipeline.ts";
import type { Task } from "../tasks/task.ts";
import type { StoredResult } from "./effect-keys.ts";
import { effectBusy, idempotencyKeyOf, leaseLost, markUnknown } from "./effect-keys.ts";

export interface TransactionalEffect<Tx> {
  task: Task;
  signal: AbortSignal;
  /** What remains of the task's time limit. */
  limitMs: number;
  /** Absent for a `write`, which runs every time. */
  once?: { key: string; input: string | null };
  run(tx: Tx, previous: string | null): Promise<StoredResult>;
}

type Refusal = { state: "refused" | "busy" | "unknown" };
type Done = { state: "done" } & StoredResult;
type Begun = Refusal | Done | { state: "begun"; transaction: string; previous: string | null };
type Ended = { state: "held" | "refused" | "ended" };

async function call<Tx, Answer>(team: TeamDatabase<Tx>, tx: Tx, name: string, request: object): Promise<Answer> {
  const [row] = await team.query(tx, `SELECT hookledger.${name}($1::text) AS answer`, [JSON.stringify(request)]);
  return JSON.parse(String(row?.answer));
}

/** Needs no table and no privilege. A copy differs from its original in the database's OID or in the server's start. */
const WHERE_AM_I = `
  SELECT current_database()::text AS name, quote_ident(current_user) AS role,
    concat_ws(' ', oid, extract(epoch FROM pg_postmaster_start_time())) AS identity
  FROM pg_database WHERE datname = current_database()`;

/** Why the team's connection could not begin an effect. It asks only after a failure, so that success costs nothing. */
async function explain<Tx>({ db }: Pipeline, team: TeamDatabase<Tx>, cause: unknown): Promise<unknown> {
  const [theirs] = await team.transact((tx) => team.query(tx, WHERE_AM_I, []), 5000);
  const [ours] = await db.$queryRawUnsafe<Record<string, unknown>[]>(WHERE_AM_I);
  if (theirs?.identity !== ours?.identity) {
    const place = theirs?.name === ours?.name ? "on another server" : `and Hookledger's is "${ours?.name}"`;
    const message = `within() was given a client on another database: it is connected to "${theirs?.name}" ${place}. One transaction cannot span two databases, and a copy or a replica counts as another. Connect both to the same database, or use once() and write() without within().`;
    return new HookledgerError("other_database", message, { cause });
  }
  if (!/permission denied/.test(messageOf(cause))) return cause;
  const message = `The client given to within() may not record effects. Run: GRANT USAGE ON SCHEMA hookledger TO ${theirs?.role}; GRANT SELECT ON hookledger.installation TO ${theirs?.role}; GRANT SELECT, INSERT, UPDATE ON hookledger.tasks, hookledger.effects TO ${theirs?.role};`;
  return new HookledgerError("database_privileges", message, { cause });
}

/** Commits the team's writes together with the effect's key, and only while the task's lease is held. */
export async function runWithin<Tx>(
  pipeline: Pipeline,
  team: TeamDatabase<Tx>,
  { task, signal, limitMs, once, run }: TransactionalEffect<Tx>,
): Promise<StoredResult> {
  const holder = { task: String(task.id), lease: task.lease, consumer: task.consumer, key: once?.key };
  const opening = {
    ...holder,
    limitMs,
    redoId: task.redoId,
    input: once?.input,
    idempotencyKey: once && idempotencyKeyOf(task, once.key),
  };
  let failure: { error: unknown; isOurs: boolean } | undefined;

  async function work(tx: Tx): Promise<Refusal | Done> {
    let hasBegun = false;
    try {
      const begun = await call<Tx, Begun>(team, tx, "begin_effect", opening);
      if (begun.state === "refused") throw leaseLost();
      if (begun.state !== "begun") return begun;
      hasBegun = true;
      signal.throwIfAborted();
      const stored = await run(tx, begun.previous);
      signal.throwIfAborted();
      const ended = await call<Tx, Ended>(team, tx, "end_effect", {
        ...holder,
        ...stored,
        transaction: begun.transaction,
      });
      if (ended.state === "refused") throw leaseLost();
      if (ended.state === "held") return { state: "done", ...stored };
      const message =
        "The function given to within() ended the transaction itself. Leave COMMIT and ROLLBACK to within(), and throw to roll back.";
      throw new HookledgerError("invalid_effect", message, { permanent: true });
    } catch (error) {
      failure = { error, isOurs: !hasBegun };
      throw error;
    }
  }

  const outcome = await team.transact(work, limitMs).catch(async (thrown: unknown) => {
    // A client whose rollback fails too reports that, and hides the cause.
    const { error, isOurs } = failure ?? { error: thrown, isOurs: false };
    throw isOurs ? await explain(pipeline, team, error).catch(() => error) : error;
  });
  if (outcome.state === "done") return outcome;
  const key = once?.key ?? "";
  if (outcome.state === "busy") throw effectBusy(key);
  await markUnknown(pipeline.db, task, key);
  const message = `The effect "${key}" was cut off while it ran outside a transaction. Find out whether it happened, and settle it under Failures.`;
  throw new HookledgerError("effect_unknown", message, { permanent: true });
}
