import pg from "pg";
import { HookledgerError, isHookledgerError, messageOf } from "../errors.ts";
import type { DatabaseSettings } from "../settings/settings.ts";
import type { SchemaPolicy } from "../settings/variables.ts";
import { LocalSettingsClient } from "./local-settings.ts";
import { prepareSchema } from "./migrate.ts";
import { type ServerAddress, serverAddress } from "./server-address.ts";

/** A database's connections, without Prisma, which takes longer to load than a delivery takes to store. */
export interface Pools {
  pool: pg.Pool;
  /** The connection that records deliveries. It is apart, so that no backlog of work can make Stripe wait. */
  intake: pg.Pool;
  /** This process has the embedded database open, so no server does. */
  ownsEmbedded: boolean;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** Without it, the schema is not looked at. */
  schema?: SchemaPolicy;
  /** An embedded database that another process has open is used through that process. */
  mayShare?: boolean;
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

export function createPool(options: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    application_name: "hookledger",
    keepAlive: true,
    Client: LocalSettingsClient,
    onConnect: (client) => (client as LocalSettingsClient).compareDefaults(),
    ...options,
  });
  // A cut connection fails the query that was on it, and the pool replaces it. Unheard, it would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

function poolsOfServer(address: ServerAddress, max: number): [pool: pg.Pool, intake: pg.Pool] {
  return [
    createPool({ ...address, max: max - 1, connectionTimeoutMillis: 15_000 }),
    createPool({ ...address, max: 1, connectionTimeoutMillis: INTAKE_TIMEOUT_MS, query_timeout: INTAKE_TIMEOUT_MS }),
  ];
}

function poolsOfEmbedded(address: ServerAddress): [pool: pg.Pool, intake: pg.Pool] {
  // PGlite is one session, so a second connection would only wait for the first.
  const only = createPool({ ...address, max: 1, idleTimeoutMillis: 0 });
  return [only, only];
}

/** Connects to the server, or opens the embedded database. */
export async function openPools(settings: DatabaseSettings, { schema, mayShare = true }: OpenOptions): Promise<Pools> {
  const server = settings.url
    ? { url: settings.url, isOwner: false, stop: async (): Promise<void> => {} }
    : await (await import("#embedded")).startEmbeddedDatabase(settings.dataDir, { mayShare });
  const address = serverAddress(server.url, settings.url && settings.ca);
  const [pool, intake] = settings.url ? poolsOfServer(address, settings.connections) : poolsOfEmbedded(address);
  async function close(): Promise<void> {
    await Promise.all([...new Set([pool, intake])].map((each) => each.end()));
    await server.stop();
  }
  try {
    if (schema) await prepareSchema(pool, address, schema);
  } catch (cause) {
    await close();
    if (isHookledgerError(cause)) throw cause;
    const { reason, mend } = explainConnectionError(cause);
    const message = `DATABASE_URL: cannot use the database: ${reason}${mend ? `\n${mend}` : ""}`;
    throw new HookledgerError("database_unavailable", message, { cause });
  }
  return { pool, intake, ownsEmbedded: server.isOwner, close };
}
