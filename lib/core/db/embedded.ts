import { once } from "node:events";
import { statSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { lock } from "proper-lockfile";
import { HookledgerError } from "../errors.ts";
import { relayOneAtATime } from "./one-at-a-time.ts";

export interface EmbeddedDatabase {
  url: string;
  /** False when another process has it open, and this one goes through it. */
  isOwner: boolean;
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
        `Another process is using the embedded database in ${folder}. Commands work beside it, but a second server or worker needs DATABASE_URL set to a PostgreSQL server.`,
        { cause, permanent: true },
      );
    }
    await sleep(LOCK_RETRY_MS);
    return lockFolder(folder, touched);
  });
}

const socketIn = (host: string): string => join(host, ".s.PGSQL.5432");
const urlOf = (host: string): string =>
  `postgresql://postgres@localhost:5432/postgres?host=${encodeURIComponent(host)}&sslmode=disable`;

/** Where the folder's owner listens, if it has one that answers. */
async function findOwner(addressFile: string): Promise<string | undefined> {
  try {
    const host = await readFile(addressFile, "utf8");
    const socket = connect(socketIn(host));
    await once(socket, "connect");
    socket.end();
    return host;
  } catch {
    return undefined;
  }
}

/** Opens PGlite. One process owns it, and with `mayShare` others go through that one. */
export async function startEmbeddedDatabase(dataDir: string, { mayShare = false } = {}): Promise<EmbeddedDatabase> {
  const [folder, addressFile] = [join(dataDir, "database"), join(dataDir, "socket")];
  const owner = mayShare && (await findOwner(addressFile));
  if (owner) return { url: urlOf(owner), isOwner: false, stop: async () => {} };

  await mkdir(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  const pglite = await PGlite.create(folder);
  // The sockets have no password, so they live in a private folder: a temporary one, as a socket's path must be short.
  const socketDir = await mkdtemp(join(tmpdir(), "hookledger-"));
  // Windows has named pipes in place of sockets.
  const host = process.platform === "win32" ? `//./pipe/${basename(socketDir)}` : socketDir;
  const path = join(host, "pglite");
  const server = new PGLiteSocketServer({ db: pglite, path, maxConnections: 50 });
  await server.start();
  const relay = relayOneAtATime(path).listen(socketIn(host));
  await once(relay, "listening");
  await writeFile(addressFile, host);
  return {
    url: urlOf(host),
    isOwner: true,
    async stop() {
      await rm(addressFile, { force: true });
      relay.close();
      await server.stop();
      await pglite.close();
      await rm(socketDir, { recursive: true, force: true });
      await unlock();
    },
  };
}
