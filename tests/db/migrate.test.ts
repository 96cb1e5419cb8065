import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chmod, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { describe, expect, it, onTestFinished } from "vitest";
import { MIGRATIONS } from "../../lib/core/db/generated/migrations.ts";
import { deployMigrations, pendingMigrations } from "../../lib/core/db/migrate.ts";
import { openDatabase } from "../../lib/core/db/open.ts";
import { packageRoot } from "../../lib/core/package-root.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { unreachable } from "../../lib/operations/doctor/database.ts";
import { createTestDatabase, hasPostgres } from "../support/database.ts";
import { hasPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { findPostgres, query, startCluster, unprivilegedUser } from "../support/postgres.ts";
import { launchNode } from "../support/processes.ts";

const root = packageRoot();
const migrations = (await readdir(join(root, "prisma/migrations"))).filter((name) => /^\d/.test(name)).sort();

async function emptyDatabase() {
  const database = await createTestDatabase({ empty: true });
  onTestFinished(database.drop);
  return { ...database, url: database.url as string };
}

async function applied(url: string) {
  const rows = await query(url, "SELECT migration_name FROM hookledger._prisma_migrations ORDER BY 1");
  return rows.map((row) => row.migration_name);
}

it("names what an empty database lacks, and nothing once it is migrated", async () => {
  const settings = readSettings((await emptyDatabase()).env);
  const before = await openDatabase(settings.database);
  expect(await pendingMigrations(before.pool).finally(before.close)).toEqual(migrations);
  const after = await openDatabase(settings.database, { schema: "migrate" });
  expect(await pendingMigrations(after.pool).finally(after.close)).toEqual([]);
});

describe.skipIf(!hasPostgres)("on a server", () => {
  it("applies each migration once when several processes start together", async () => {
    const { url } = await emptyDatabase();
    await Promise.all([1, 2, 3, 4].map(() => deployMigrations(url)));
    expect(await applied(url)).toEqual(migrations);
  });

  it.skipIf(!hasPgBouncer)("does the same behind PgBouncer in transaction mode", async () => {
    const { url } = await emptyDatabase();
    const bouncer = await startPgBouncer(url);
    onTestFinished(bouncer.stop);
    await Promise.all([1, 2, 3, 4].map(() => deployMigrations(bouncer.url)));
    expect(await applied(url)).toEqual(migrations);
  });

  it("changes nothing when a migration fails, and can be run again", async () => {
    const { url } = await emptyDatabase();
    const broken = { ...MIGRATIONS, "9999_broken": "SELECT 1 / 0" };
    await expect(deployMigrations(url, broken)).rejects.toThrow(/9999_broken failed.*division by zero/);
    expect(await query(url, "SELECT FROM pg_namespace WHERE nspname = 'hookledger'")).toEqual([]);
    await deployMigrations(url);
    expect(await applied(url)).toEqual(migrations);
  });

  it("for a command, upgrades no database that an older release's worker is using", async () => {
    const { url, env } = await emptyDatabase();
    await deployMigrations(url, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, -1)));
    const open = () => openDatabase(readSettings(env).database, { schema: "migrate-unused" });
    await query(
      url,
      "INSERT INTO hookledger.workers (id, release, consumers, alive_until) VALUES ('old', '', '[]', 'infinity')",
    );
    await expect(open()).rejects.toThrow("run `hookledger migrate`");
    await query(url, "UPDATE hookledger.workers SET alive_until = now()");
    await (await open()).close();
    expect(await applied(url)).toEqual(migrations);
  });

  it("needs no right beyond owning the schema", async () => {
    const { url } = await emptyDatabase();
    const limited = new URL(url);
    limited.username = limited.password = `owner_${limited.pathname.slice(-8)}`;
    const role = limited.username;
    await query(url, `CREATE ROLE ${role} LOGIN PASSWORD '${role}'; CREATE SCHEMA hookledger AUTHORIZATION ${role}`);
    onTestFinished(async () => void (await query(url, `DROP OWNED BY ${role}; DROP ROLE ${role}`)));
    await deployMigrations(limited.href);
    expect(await applied(url)).toEqual(migrations);
  });

  it("puts nothing outside its own schema", async () => {
    const { url } = await emptyDatabase();
    await deployMigrations(url);
    expect(await query(url, "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace")).toEqual([]);
  });

  it("keeps a history that Prisma's own tool accepts", async () => {
    const { url, env } = await emptyDatabase();
    await deployMigrations(url);
    const prisma = await launchNode(["node_modules/prisma/build/index.js", "migrate", "status"], { cwd: root, env });
    expect(await prisma.exited).toMatchObject({ code: 0, stdout: expect.stringContaining("is up to date") });
  });
});

it.skipIf(!findPostgres())("trusts a server by its authority's file or pasted text, and else says how to", async () => {
  const folder = await mkdtemp(join(tmpdir(), "hookledger-tls-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await chmod(folder, 0o777);
  const [key, certificate] = [join(folder, "key.pem"), join(folder, "ca.pem")];
  const request =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost";
  const asServer = { ...unprivilegedUser(), cwd: folder, stdio: "ignore" } as const;
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], asServer);
  const cluster = await startCluster({ settings: { ssl: "on", ssl_key_file: key, ssl_cert_file: certificate } });
  onTestFinished(cluster.remove);
  const open = (parameters: string, DATABASE_CA_CERT?: string) =>
    openDatabase(readSettings({ DATABASE_URL: `${cluster.url}?${parameters}`, DATABASE_CA_CERT }).database, {
      schema: "migrate",
    });

  const error = await open("sslmode=require").catch((error) => error);
  expect(error.message).toMatch(/self.signed certificate.*DATABASE_CA_CERT.*sslrootcert=.*NODE_EXTRA_CA_CERTS/s);
  expect(unreachable(error.cause).mend).toContain("sslrootcert=");
  await (await open(`sslmode=require&sslrootcert=${certificate}`)).close();

  const pem = readFileSync(certificate, "utf8");
  const other = rootCertificates[0];
  const pasted = [pem, pem.replaceAll("\n", "\\n"), pem.replaceAll("\n", " "), pem.replaceAll("\n", "\r\n"), btoa(pem)];
  for (const [index, text] of [...pasted, `${other}\n${pem}`].entries()) {
    const { pool, intake, close } = await open(["sslmode=require", "", "sslmode=verify-ca"][index % 3], text);
    for (const one of [pool, intake])
      expect((await one.query("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")).rows).toEqual([
        { ssl: true },
      ]);
    await close();
  }
  await expect(open("sslmode=require", other)).rejects.toThrow(/self.signed certificate/);
  expect(() => open("", pem.slice(0, 300))).toThrow(/DATABASE_CA_CERT.*paste the whole certificate/);
});
