import { HookledgerError, isHookledgerError, messageOf } from "../errors.ts";
import type { DatabaseSettings } from "../settings/settings.ts";
import { type Connection, connect } from "./client.ts";
import { deployMigrations } from "./migrate.ts";
import type { ServerAddress } from "./server-address.ts";
import { serverAddress } from "./server-address.ts";

interface Pools extends Connection {
  /** The connection that records deliveries. It is apart, so that no backlog of work can make Stripe wait. */
  intake: Connection;
}

export interface OpenDatabase extends Pools {
  /** This process has the embedded database open, so no server does. */
  ownsEmbedded: boolean;
}

/** Stripe should hear of a failure soon, and retry. */
const INTAKE_TIMEOUT_MS = 4000;

const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE/;
const NAME_THE_AUTHORITY =
  "Even sslmode=require verifies the server. Download your provider's CA certificate, and put its text in DATABASE_CA_CERT, add sslrootcert=/path/to/ca.pem to DATABASE_URL, or name the file in NODE_EXTRA_CA_CERTS.";

/** Why a connection failed, and the mend where the error tells it. */
export function explainConnectionError(error: unknown): { reason: string; mend?: string } {
  // Node reports a name with several addresses, such as localhost, as one failure for each.
  const first = error instanceof AggregateError ? error.errors[0] : error;
  return { reason: messageOf(first), mend: UNKNOWN_AUTHORITY.test(first?.code) ? NAME_THE_AUTHORITY : undefined };
}

function connectToServer(address: ServerAddress, max: number): Pools {
  const work = connect({ ...address, max: max - 1, connectionTimeoutMillis: 15_000 });
  const intake = connect({
    ...address,
    max: 1,
    connectionTimeoutMillis: INTAKE_TIMEOUT_MS,
    query_timeout: INTAKE_TIMEOUT_MS,
  });
  return { ...work, intake, close: async () => void (await Promise.all([work.close(), intake.close()])) };
}

function connectToEmbedded(connectionString: string): Pools {
  // PGlite is one session, so a second connection would only wait for the first.
  const only = connect({ connectionString, max: 1, idleTimeoutMillis: 0 });
  return { ...only, intake: only };
}

/**
 * Connects to the server, or opens the embedded database.
 * With `mayShare`, an embedded database that another process has open is used through that process.
 * Given the folder that holds `prisma/`, it first applies the migrations that are missing.
 */
export async function openDatabase(
  settings: DatabaseSettings,
  migrateFrom?: string,
  { mayShare = true } = {},
): Promise<OpenDatabase> {
  const server = settings.url
    ? { url: settings.url, isOwner: false, stop: async (): Promise<void> => {} }
    : await (await import("./embedded.ts")).startEmbeddedDatabase(settings.dataDir, { mayShare });
  if (migrateFrom) {
    await deployMigrations(server.url, migrateFrom, settings.url && settings.ca).catch(async (cause: unknown) => {
      await server.stop();
      if (isHookledgerError(cause)) throw cause;
      const { reason, mend } = explainConnectionError(cause);
      const message = `DATABASE_URL: cannot use the database: ${reason}${mend ? `\n${mend}` : ""}`;
      throw new HookledgerError("database_unavailable", message, { cause });
    });
  }
  const database = settings.url
    ? connectToServer(serverAddress(server.url, settings.ca), settings.connections)
    : connectToEmbedded(server.url);
  return { ...database, ownsEmbedded: server.isOwner, close: () => database.close().then(server.stop) };
}
