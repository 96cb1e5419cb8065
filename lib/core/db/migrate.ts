import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { HookledgerError, messageOf } from "../errors.ts";
import { serverAddress } from "./server-address.ts";

/** IF NOT EXISTS would need the right to create in the database, which a role that owns only the schema lacks. */
const CREATE_SCHEMA = `DO $$ BEGIN
  IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'hookledger') THEN CREATE SCHEMA hookledger; END IF;
END $$`;

/** Prisma's own history table, so that `prisma migrate` still works on the result. */
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS hookledger._prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

const folderOf = (packageRoot: string): string => join(packageRoot, "prisma", "migrations");

/** The migrations under `packageRoot` that the database lacks, in order. */
export async function pendingMigrations(sql: pg.Pool | pg.Client, packageRoot: string): Promise<string[]> {
  const entries = await readdir(folderOf(packageRoot), { withFileTypes: true });
  const known = entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
  const history = await sql.query("SELECT WHERE to_regclass('hookledger._prisma_migrations') IS NOT NULL");
  if (!history.rowCount) return known;
  const applied = await sql.query(
    "SELECT migration_name FROM hookledger._prisma_migrations WHERE finished_at IS NOT NULL",
  );
  return known.filter((name) => !applied.rows.some((row) => row.migration_name === name));
}

async function apply(client: pg.Client, packageRoot: string, name: string): Promise<void> {
  const script = await readFile(join(folderOf(packageRoot), name, "migration.sql"), "utf8");
  await client.query(script).catch((cause: unknown) => {
    const message = `Migration ${name} failed, and nothing was changed: ${messageOf(cause)}`;
    throw new HookledgerError("migration_failed", message, { cause });
  });
  await client.query(
    `INSERT INTO hookledger._prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
    VALUES (gen_random_uuid(), $1, $2, now(), 1)`,
    [createHash("sha256").update(script).digest("hex"), name],
  );
}

/**
 * Applies the pending migrations in one transaction. `prisma migrate deploy` would need a binary that is downloaded at
 * install time, holds a session lock that PgBouncer cannot keep, and when interrupted waits for a person.
 */
export async function deployMigrations(url: string, packageRoot: string, ca?: string): Promise<void> {
  const client = new pg.Client({ ...serverAddress(url, ca), connectionTimeoutMillis: 15_000 });
  // A cut connection fails the query that was on it. Unheard, it would also end the process.
  client.on("error", () => {});
  try {
    await client.connect();
    if ((await pendingMigrations(client, packageRoot)).length === 0) return;
    // Processes that start together take turns, and the later ones find nothing left to do.
    await client.query("BEGIN ISOLATION LEVEL READ COMMITTED");
    await client.query("SELECT pg_advisory_xact_lock(hashtext('hookledger.migrate'))");
    await client.query(CREATE_SCHEMA);
    await client.query(CREATE_HISTORY);
    await client.query("SET LOCAL search_path = hookledger");
    for (const name of await pendingMigrations(client, packageRoot)) await apply(client, packageRoot, name);
    await client.query("COMMIT");
  } finally {
    await client.end();
  }
}
