import { pendingMigrations } from "../../core/db/migrate.ts";
import { explainConnectionError } from "../../core/db/pools.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { ledgerIsWritable } from "../health/writable.ts";
import type { Operations } from "../operations.ts";
import { failed, type Note, ok, warning } from "./check.ts";

const OLDEST_VERSION = 15;

export function unreachable(error: unknown): Note {
  if (isHookledgerError(error, "schema_too_new"))
    return failed(error.code, error.message, "Run the version that your deployment has.");
  const { reason, mend } = explainConnectionError(error);
  const usual = "Check DATABASE_URL, and that the server runs. The embedded database admits one process at a time.";
  return failed("database_unavailable", `It cannot be used: ${reason}`, mend ?? usual);
}

/** `isReadable` says whether the other checks can use it. Nothing is migrated or written. */
export async function checkDatabase(instance: Operations): Promise<{ notes: Note[]; isReadable: boolean }> {
  const { database, settings } = instance;
  const { rows } = await database.pool.query(
    "SELECT current_setting('server_version_num')::int / 10000 AS version, current_setting('fsync') AS fsync",
  );
  const [{ version, fsync }] = rows;
  const notes: Note[] = [];
  if (version < OLDEST_VERSION) {
    notes.push(
      failed("database_too_old", `It is PostgreSQL ${version}.`, `Use PostgreSQL ${OLDEST_VERSION} or newer.`),
    );
  }
  if (fsync === "off") {
    const mend = settings.database.url ? "Set fsync = on." : "For production, set DATABASE_URL to a PostgreSQL server.";
    notes.push(warning("database_not_durable", "It does not flush to disk, so a power cut can lose events.", mend));
  }
  const pending = await pendingMigrations(database.pool);
  if (pending.length > 0) {
    notes.push(failed("migrations_pending", `It lacks ${pending.join(", ")}.`, "Run `hookledger migrate`."));
    return { notes, isReadable: false };
  }
  if (!(await ledgerIsWritable(instance))) {
    const mend = "Point DATABASE_URL at the primary, as a user who may write to the hookledger schema.";
    return {
      notes: [...notes, failed("database_read_only", "The ledger cannot be written.", mend)],
      isReadable: false,
    };
  }
  const isReadable = (await instance.db.installation.count()) > 0;
  if (!isReadable) notes.push(warning("never_started", "No server has started on it yet.", "Run `hookledger start`."));
  return { notes: [ok(`PostgreSQL ${version}, with every migration applied.`), ...notes], isReadable };
}
