import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { createPool } from "./pools.ts";

export type Database = PrismaClient;
/** The database, or a transaction on it. */
export type Queryable = Prisma.TransactionClient;

export interface Connection {
  db: Database;
  /** The connections behind `db`. */
  pool: pg.Pool;
  close(): Promise<void>;
}

/** It holds no connection of its own, so ending the pool is all that closes it. */
export function clientOn(pool: pg.Pool): Database {
  // The adapter knows a pool by `instanceof`, and would take ours for options in an app that has another copy of `pg`.
  return new PrismaClient({ adapter: Object.assign(new PrismaPg(pool.options), { externalPool: pool }) });
}

export function connect(options: pg.PoolConfig): Connection {
  const pool = createPool(options);
  return { db: clientOn(pool), pool, close: () => pool.end() };
}
