import type { Settings } from "../settings/settings.ts";
import { HookledgerError, isHookledgerError, messageOf } from "../errors.ts";
import { type Connection, connect } from "./client.ts";
import { deployMigrations } from "./migrate.ts";

export interface OpenDatabase extends Connection {
  /** The connection that records deliveries. It is apart, so that no backlog of work can make Stripe wait. */
  intake: Connection;
}

/** Stripe should hear of a failure soon, and retry. */
const INTAKE_TIMEOUT_MS = 4000;

const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE/;
const NAME_THE_AUTHORITY =
  "Even sslmode=require verifies the server. Download your provider's CA certificate, and add sslrootcert=/path/to/ca.pem to DATABASE_URL or name the file in NODE_EXTRA_CA_CERTS.";

/** Why a connection failed, and the mend where the error tells it. */
export function explainConnectionError(error: unknown): { reason: string; mend?: string } {
  // Node reports a name with several addresses, such as localhost, as one failure for each.
  const first = error instanceof AggregateError ? error.errors[0] : error;
  return { reason: messageOf(first), mend: UNKNOWN_AUTHORITY.test(first?.code) ? NAME_THE_AUTHORITY : undefined };
}

function connectToServer(connectionString: string, max: number): OpenDatabase {
  const work = connect({ connectionString, max: max - 1, connectionTimeoutMillis: 15_000 });
  const intake = connect({
    connectionString,
    max: 1,
    connectionTimeoutMillis: INTAKE_TIMEOUT_MS,
    query_timeout: INTAKE_TIMEOUT_MS,
  });
  return { ...work, intake, close: async () => void (await Promise.all([work.close(), intake.close()])) };
}

function connectToEmbedded(connectionString: string): OpenDatabase {
  // PGlite is one session: a second connection would see, and end, the first one's transaction.
  const only = connect({ connectionString, max: 1, idleTimeoutMillis: 0 });
  return { ...only, intake: only };
}

/**
 * Connects to `DATABASE_URL`, or opens the embedded database.
 * Given the folder that holds `prisma/`, it first applies the migrations that are missing.
 */
export async function openDatabase(settings: Settings, migrateFrom?: string): Promise<OpenDatabase> {
  const server = settings.DATABASE_URL
    ? { url: settings.DATABASE_URL, stop: async (): Promise<void> => {} }
    : await (await import("./embedded.ts")).startEmbeddedDatabase(settings.HOOKLEDGER_DATA_DIR);
  if (migrateFrom) {
    await deployMigrations(server.url, migrateFrom).catch(async (cause: unknown) => {
      await server.stop();
      if (isHookledgerError(cause)) throw cause;
      const { reason, mend } = explainConnectionError(cause);
      const message = `DATABASE_URL: cannot use the database: ${reason}${mend ? `\n${mend}` : ""}`;
      throw new HookledgerError("database_unavailable", message, { cause });
    });
  }
  const database = settings.DATABASE_URL
    ? connectToServer(server.url, settings.HOOKLEDGER_DATABASE_CONNECTIONS)
    : connectToEmbedded(server.url);
  return { ...database, close: () => database.close().then(server.stop) };
}
