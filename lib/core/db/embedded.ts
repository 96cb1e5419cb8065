import { statSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { lock } from "proper-lockfile";
import { HookledgerError } from "../errors.ts";

export interface EmbeddedDatabase {
  url: string;
  stop(): Promise<void>;
}

/** Long enough to outlast PGlite's blocking start, and to be waited out after a `kill -9`. */
const STALE_LOCK_MS = 10_000;
const LOCK_RETRY_MS = 250;

/** A living holder touches its lock every second. A dead one's goes stale, and is then taken. */
async function lockFolder(folder: string, firstSeen?: number): Promise<() => Promise<void>> {
  return lock(folder, { stale: STALE_LOCK_MS, update: 1000 }).catch(async (cause: NodeJS.ErrnoException) => {
    if (cause.code !== "ELOCKED") throw cause;
    const touched = statSync(`${folder}.lock`, { throwIfNoEntry: false })?.mtimeMs;
    if (firstSeen && touched && touched !== firstSeen) {
      throw new HookledgerError(
        "database_in_use",
        `Another process is using the embedded database in ${folder}. Stop it, or set DATABASE_URL to a PostgreSQL server, which several processes can share.`,
        { cause, permanent: true },
      );
    }
    await sleep(LOCK_RETRY_MS);
    return lockFolder(folder, touched);
  });
}

/** Opens PGlite for this process alone. It serves one connection at a time. */
export async function startEmbeddedDatabase(dataDir: string): Promise<EmbeddedDatabase> {
  const folder = join(dataDir, "database");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  const pglite = await PGlite.create(folder);
  // The socket has no password, so it lives in a private folder: a temporary one, as a socket's path must be short.
  const socketDir = await mkdtemp(join(tmpdir(), "hookledger-"));
  // Windows has named pipes in place of sockets.
  const host = process.platform === "win32" ? `//./pipe/${basename(socketDir)}` : socketDir;
  const server = new PGLiteSocketServer({ db: pglite, path: join(host, ".s.PGSQL.5432"), maxConnections: 2 });
  await server.start();
  return {
    url: `postgresql://postgres@localhost:5432/postgres?host=${encodeURIComponent(host)}&sslmode=disable`,
    async stop() {
      await server.stop();
      await pglite.close();
      await rm(socketDir, { recursive: true, force: true });
      await unlock();
    },
  };
}
