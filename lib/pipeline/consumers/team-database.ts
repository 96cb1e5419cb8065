// The clients are described by their shape, so that the package depends on none of them.

import { HookledgerError } from "../../core/errors.ts";

type Row = Record<string, unknown>;

/** Your own client on Hookledger's database, for `within`. `Tx` is what its transactions give your code. */
export interface TeamDatabase<Tx> {
  /** Commits if `work` returns, and rolls back if it throws. `limitMs` is what remains of the task's time limit. */
  transact<Result>(work: (tx: Tx) => Promise<Result>, limitMs: number): Promise<Result>;
  query(tx: Tx, text: string, values: string[]): Promise<Row[]>;
}

function refuse(message: string): never {
  throw new HookledgerError("invalid_database", message, { permanent: true });
}

interface PrismaTransaction {
  $queryRawUnsafe(text: string, ...values: string[]): PromiseLike<unknown>;
}

interface PrismaOptions {
  maxWait?: number;
  timeout?: number;
}

/** Takes a Prisma client. `options` go to its `$transaction`, whose time limits are otherwise the task's. */
export function fromPrisma<Tx extends PrismaTransaction, Options extends PrismaOptions>(
  prisma: { $transaction<Result>(work: (tx: Tx) => Promise<Result>, options?: Options): Promise<Result> },
  options?: NoInfer<Options>,
): TeamDatabase<Tx> {
  return {
    transact: (work, limitMs) =>
      prisma.$transaction(work, { maxWait: limitMs, timeout: limitMs, ...options } as Options),
    query: async (tx, text, values) => (await tx.$queryRawUnsafe(text, ...values)) as Row[],
  };
}

interface PgClient {
  query(text: string, values?: string[]): Promise<{ rows: Row[] }>;
  release(isBroken?: boolean): void;
}

function ignore(): void {}

/** A pg connection that is cut while it is checked out ends the process, unless something listens. */
function hearErrors(client: unknown): void {
  const emitter = client as NodeJS.EventEmitter;
  if (!emitter.listeners("error").includes(ignore)) emitter.on("error", ignore);
}

function requirePool(adapter: string, client: unknown): void {
  if ("processID" in Object(client))
    refuse(`${adapter}() needs a pg Pool, not a single Client, on which concurrent transactions would mix.`);
}

/** Takes a `pg.Pool`. */
export function fromPg<Client extends PgClient>(pool: {
  connect(): Promise<Client>;
  connect(callback: never): void;
}): TeamDatabase<Client> {
  requirePool("fromPg", pool);
  return {
    async transact(work) {
      const client = await pool.connect();
      hearErrors(client);
      try {
        await client.query("BEGIN");
        const result = await work(client);
        await client.query("COMMIT");
        client.release();
        return result;
      } catch (error) {
        // The connection is closed, so that code which is still running cannot write outside the transaction.
        await client.query("ROLLBACK").catch(ignore);
        client.release(true);
        throw error;
      }
    },
    query: async (client, text, values) => (await client.query(text, values)).rows,
  };
}

interface DrizzleTransaction {
  execute(query: never): PromiseLike<unknown>;
}

/** Takes a Drizzle database on a PostgreSQL driver that has transactions. */
export function fromDrizzle<Tx extends DrizzleTransaction>(drizzle: {
  transaction<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>;
  $client?: unknown;
}): TeamDatabase<Tx> {
  requirePool("fromDrizzle", drizzle.$client);
  const pool = Object(drizzle.$client) as NodeJS.EventEmitter;
  if ("totalCount" in pool && !pool.listeners("acquire").includes(hearErrors)) pool.on("acquire", hearErrors);
  return {
    transact: (work) => drizzle.transaction(work),
    async query(tx, sql, params) {
      const statement = { getSQL: () => ({ toQuery: () => ({ sql, params }) }) };
      const result = (await tx.execute(statement as never)) as Row[] | { rows: Row[] };
      return Array.isArray(result) ? result : result.rows;
    },
  };
}

export function requireTeamDatabase(given: unknown): void {
  if (!("transact" in Object(given)))
    refuse("within() takes your client through an adapter: fromPrisma(prisma), fromPg(pool) or fromDrizzle(db).");
}
