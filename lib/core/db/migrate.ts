import { createHash } from "node:crypto";
import pg from "pg";
import { HookledgerError, messageOf } from "../errors.ts";
import type { SchemaPolicy } from "../settings/variables.ts";
import { MIGRATION_NAMES } from "./generated/migration-names.ts";
import { type ServerAddress, serverAddress } from "./server-address.ts";

/** Each migration's SQL by its name, in order. */
type Scripts = Record<string, string>;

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

const UNDEFINED_TABLE = "42P01";

/** A table that is yet to be made has no rows. */
function rowsOf(sql: pg.Pool | pg.Client, query: string): Promise<pg.QueryResultRow[]> {
  return sql.query(query).then(
    ({ rows }) => rows,
    (error: { code?: string }) => (error.code === UNDEFINED_TABLE ? [] : Promise.reject(error)),
  );
}

/** The migrations that the database lacks, in order. It refuses a database that has one which this code does not know. */
export async function pendingMigrations(sql: pg.Pool | pg.Client, known = MIGRATION_NAMES): Promise<string[]> {
  const history = await rowsOf(
    sql,
    "SELECT migration_name FROM hookledger._prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  const applied: string[] = history.map((row) => row.migration_name);
  const unknown = applied.filter((name) => !known.includes(name));
  if (unknown.length === 0) return known.filter((name) => !applied.includes(name));
  const message = `A newer Hookledger has migrated this database (${unknown.join(", ")}). Upgrade this one to match it.`;
  throw new HookledgerError("schema_too_new", message, { permanent: true });
}

async function apply(client: pg.Client, name: string, script: string): Promise<void> {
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
export async function deployMigrations(to: string | ServerAddress, given?: Scripts): Promise<void> {
  const scripts = given ?? (await import("./generated/migrations.ts")).MIGRATIONS;
  const client = new pg.Client({
    ...(typeof to === "string" ? serverAddress(to) : to),
    connectionTimeoutMillis: 15_000,
  });
  // A cut connection fails the query that was on it. Unheard, it would also end the process.
  client.on("error", () => {});
  try {
    await client.connect();
    // Processes that start together take turns, and the later ones find nothing left to do.
    await client.query("BEGIN ISOLATION LEVEL READ COMMITTED");
    await client.query("SELECT pg_advisory_xact_lock(hashtext('hookledger.migrate'))");
    await client.query(CREATE_SCHEMA);
    await client.query(CREATE_HISTORY);
    await client.query("SET LOCAL search_path = hookledger");
    const pending = await pendingMigrations(client, Object.keys(scripts));
    for (const [name, script] of Object.entries(scripts)) if (pending.includes(name)) await apply(client, name, script);
    await client.query("COMMIT");
  } finally {
    await client.end();
  }
}

async function hasLiveWorker(pool: pg.Pool, pending: readonly string[]): Promise<boolean> {
  // Before that migration workers were not listed, and showed only by their ticks, up to an hour apart.
  const alive = pending.includes("0006_deployment")
    ? "SELECT FROM hookledger.installation WHERE ticked_at > now() - interval '1 hour'"
    : "SELECT FROM hookledger.workers WHERE alive_until > now()";
  return (await rowsOf(pool, alive)).length > 0;
}

/** Makes sure that the schema is the one that this code was written for. When it is, that takes one query. */
export async function prepareSchema(pool: pg.Pool, address: ServerAddress, policy: SchemaPolicy): Promise<void> {
  const pending = await pendingMigrations(pool);
  if (pending.length === 0) return;
  const isEmpty = pending.length === MIGRATION_NAMES.length;
  if (policy === "migrate" || (policy === "create" && isEmpty)) return deployMigrations(address);
  if (policy === "migrate-unused" && !(await hasLiveWorker(pool, pending))) return deployMigrations(address);
  const message = isEmpty
    ? "The database has no Hookledger tables yet. Run `hookledger migrate`."
    : `The database lacks ${pending.join(", ")}. Deploy this version of Hookledger in your app, or run \`hookledger migrate\`.`;
  throw new HookledgerError("migrations_pending", message, { permanent: true });
}
