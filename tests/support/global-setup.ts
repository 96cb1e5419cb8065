import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deployMigrations } from "../../lib/core/db/migrate.ts";
import { findPostgres, query, startCluster, urlOfDatabase } from "./postgres.ts";

type Teardown = () => Promise<void>;

async function prepareOnServer(serverUrl: string): Promise<Teardown> {
  const template = `hookledger_test_${randomBytes(4).toString("hex")}`;
  await query(serverUrl, `CREATE DATABASE ${template}`);
  await deployMigrations(urlOfDatabase(serverUrl, template));
  process.env.TEST_SERVER_URL = serverUrl;
  process.env.TEST_TEMPLATE = template;
  return async () => {
    const left = await query(serverUrl, "SELECT datname FROM pg_database WHERE starts_with(datname, $1)", [template]);
    for (const { datname } of left) await query(serverUrl, `DROP DATABASE ${datname} WITH (FORCE)`);
  };
}

async function prepareEmbedded(): Promise<Teardown> {
  const { startEmbeddedDatabase } = await import("../../lib/core/db/embedded.ts");
  const folder = await mkdtemp(join(tmpdir(), "hookledger-test-"));
  process.env.TEST_TEMPLATE = join(folder, "template");
  const database = await startEmbeddedDatabase(process.env.TEST_TEMPLATE);
  await deployMigrations(database.url).finally(database.stop);
  return () => rm(folder, { recursive: true, force: true });
}

/** Migrates one template database, which `createTestDatabase` copies. Vitest and Playwright both start here. */
export default async function setup(): Promise<Teardown> {
  const given = process.env.TEST_DATABASE_URL;
  if (given && given !== "embedded") return prepareOnServer(given);
  if (given || !findPostgres()) {
    if (process.env.CI) throw new Error("CI skips no database test: install PostgreSQL or set TEST_DATABASE_URL.");
    console.warn("Testing on the embedded database. Tests that need a PostgreSQL server are skipped.");
    return prepareEmbedded();
  }
  const cluster = await startCluster();
  await prepareOnServer(cluster.url).catch(async (error) => {
    await cluster.remove();
    throw error;
  });
  return cluster.remove;
}
