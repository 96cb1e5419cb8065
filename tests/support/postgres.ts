import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import pg from "pg";
import { freePort } from "./ports.ts";

export interface Cluster {
  /** The `postgres` database, as its superuser. */
  url: string;
  port: number;
  /** Starts it again after `stop`, by default on the same port. */
  start(port?: number): Promise<void>;
  /** "immediate" is a crash: the next start recovers from the write-ahead log. */
  stop(mode?: "fast" | "immediate"): Promise<void>;
  restart(mode?: "fast" | "immediate"): Promise<void>;
  /** Stops it and deletes its files. */
  remove(): Promise<void>;
}

export interface ClusterOptions {
  /** Off unless asked for. Benchmarks and crash tests want it on. */
  fsync?: boolean;
  settings?: Record<string, string | number>;
  /** It begins as a base backup of this one. */
  copyOf?: Cluster;
  isStandby?: boolean;
}

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

/** The folder of the machine's server programs. Debian keeps them off PATH. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debian = versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(DEBIAN_VERSIONS, version, "bin"));
  const initdb = [...(process.env.PATH ?? "").split(delimiter), ...debian]
    .map((folder) => join(folder, "initdb"))
    .find(existsSync);
  return initdb && dirname(realpathSync(initdb));
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** Resolves once a server has written `sign` to its error output, and rejects with that output if it exits first. */
export function announced(server: ChildProcess, sign: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let recent = "";
    server.stderr?.on("data", (chunk) => {
      recent = recent.slice(-4000) + chunk;
      if (recent.includes(sign)) resolve();
    });
    server.once("error", reject);
    server.once("exit", () => reject(new Error(`${server.spawnfile} did not start:\n${recent}`)));
  });
}

/** A throwaway cluster on a free loopback port. */
export async function startCluster({
  fsync = false,
  settings = {},
  copyOf,
  isStandby,
}: ClusterOptions = {}): Promise<Cluster> {
  const bin = findPostgres();
  if (!bin) throw new Error("PostgreSQL is not installed: initdb is not on PATH.");
  const user = unprivilegedUser();
  const folder = mkdtempSync(join(tmpdir(), "hookledger-postgres-"));
  if (user) chownSync(folder, user.uid, user.gid);
  const asUser = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const initial = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync", folder];
  const backup = [`--dbname=${copyOf?.url}`, "--checkpoint=fast", "--no-sync", `--pgdata=${folder}`];
  if (isStandby) backup.push("--write-recovery-conf");
  execFileSync(join(bin, copyOf ? "pg_basebackup" : "initdb"), copyOf ? backup : initial, asUser);

  const port = await freePort();
  const flags = Object.entries({
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    max_connections: 300,
    fsync: fsync ? "on" : "off",
    full_page_writes: fsync ? "on" : "off",
    ...settings,
  }).map(([name, value]) => `--${name}=${value}`);

  let server: ChildProcess;
  const cluster: Cluster = {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    port,
    start(at = port) {
      server = spawn(join(bin, "postgres"), ["-D", folder, `--port=${at}`, ...flags], {
        ...asUser,
        stdio: ["ignore", "ignore", "pipe"],
      });
      return announced(server, "ready to accept");
    },
    async stop(mode = "fast") {
      if (server.kill(mode === "fast" ? "SIGINT" : "SIGQUIT")) await once(server, "exit");
    },
    restart: (mode) => cluster.stop(mode).then(() => cluster.start()),
    async remove() {
      await cluster.stop("immediate");
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await cluster.start();
  return cluster;
}

/** The same server, another database. */
export function urlOfDatabase(serverUrl: string, name: string): string {
  const url = new URL(serverUrl);
  url.pathname = name;
  return url.href;
}

/** One statement on a connection of its own. */
export async function query<Row extends pg.QueryResultRow = pg.QueryResultRow>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}
