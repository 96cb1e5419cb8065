import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { LocalSettingsClient } from "./local-settings.ts";

export type Database = PrismaClient;
/** The database, or a transaction on it. */
export type Queryable = Prisma.TransactionClient;

export interface Connection {
  db: Database;
  /** The connections behind `db`. */
  pool: pg.Pool;
  close(): Promise<void>;
}

export function connect(options: pg.PoolConfig): Connection {
  const pool = new pg.Pool({
    application_name: "hookledger",
    keepAlive: true,
    Client: LocalSettingsClient,
    onConnect: (client) => (client as LocalSettingsClient).compareDefaults(),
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
