import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { type Prisma, PrismaClient } from "./generated/client.ts";

export type Database = PrismaClient;
/** The database, or a transaction on it. */
export type Queryable = Prisma.TransactionClient;

export interface Connection {
  db: Database;
  /** The connections behind `db`. */
  pool: pg.Pool;
  close(): Promise<void>;
}

/**
 * Prisma's adapter reads and writes times without their offset. Postgres takes a bulk statement for a long one, and
 * spends many times its running time compiling it. Its parallel workers read far past a page's LIMIT. And a commit that
 * a crash forgets is an effect that runs again.
 */
const PREPARE_SESSION = `SET TIME ZONE 'UTC'; SET jit = off; SET max_parallel_workers_per_gather = 0;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

export function connect(options: pg.PoolConfig): Connection {
  const pool = new pg.Pool({
    application_name: "hookledger",
    keepAlive: true,
    onConnect: (client) => client.query(PREPARE_SESSION),
    ...options,
  });
  // A cut connection fails the query that was on it, and the pool replaces it. Unheard, it would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const db = new PrismaClient({ adapter: new PrismaPg(pool) });
  return {
    db,
    pool,
    async close() {
      await db.$disconnect();
      await pool.end();
    },
  };
}
