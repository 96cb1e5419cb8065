import type { Database, Queryable } from "./client.ts";

const TRIES = 3;

function isDeadlock(error: unknown): boolean {
  return error instanceof Error && /\b40P01\b|deadlock/.test(error.message);
}

/**
 * Runs `work` in one transaction. It must make no network call and use only `tx`.
 *
 * Locks are taken in one order everywhere: fences, purchases, consumers, tasks, events. Where an operator's bulk
 * change still meets a worker head on, Postgres ends one of the two, and that one runs again.
 */
export async function transact<T>(db: Database, work: (tx: Queryable) => Promise<T>): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await db.$transaction(work, { maxWait: 30_000, timeout: 120_000, isolationLevel: "ReadCommitted" });
    } catch (error) {
      if (tried === TRIES || !isDeadlock(error)) throw error;
    }
  }
}

/** Runs `work` as `transact` does, and returns its result with nothing committed. */
export function transactAndRollBack<T>(db: Database, work: (tx: Queryable) => Promise<T>): Promise<T> {
  return transact(db, async (tx) => {
    await tx.$executeRaw`SAVEPOINT dry_run`;
    const result = await work(tx);
    await tx.$executeRaw`ROLLBACK TO SAVEPOINT dry_run`;
    return result;
  });
}
