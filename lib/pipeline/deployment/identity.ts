import { recordAudit } from "../../core/audit.ts";
import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { sql } from "../../core/db/sql.ts";
import { transact } from "../../core/db/transact.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import type { DatabaseSettings } from "../../core/settings/settings.ts";
import { isLoopback } from "../../core/settings/values.ts";
import type { Pipeline } from "../pipeline.ts";
import { holdUnfinishedTasks } from "../tasks/task-queue.ts";

/** Differs in a dump or a template copy, also when the dump is restored into the same database. */
const OIDS = sql`concat_ws(' ', (SELECT oid FROM pg_database WHERE datname = current_database()), 'hookledger.installation'::regclass::oid)`;

/** While this equals `installation.database_stamp`, the database is the very one that was last checked. */
export const DATABASE_STAMP = sql`hookledger.database_stamp()`;

/** The cluster's id, and its timeline, which moves on when a standby is promoted. */
const HIDDEN_BY_SOME_HOSTS = [
  sql`SELECT system_identifier::text AS part FROM pg_control_system()`,
  sql`SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8) AS part`,
];

async function readIdentity(tx: Queryable): Promise<string> {
  const [{ oids }] = await tx.$queryRaw<[{ oids: string }]>`SELECT ${OIDS} AS oids`;
  const parts = [oids];
  await tx.$executeRaw`SAVEPOINT identity`;
  for (const query of HIDDEN_BY_SOME_HOSTS) {
    const rows = await tx
      .$queryRaw<{ part: string }[]>(query)
      .catch(() => tx.$executeRaw`ROLLBACK TO SAVEPOINT identity`.then(() => []));
    parts.push(rows[0]?.part ?? "");
  }
  return parts.join("/");
}

/** A part that either side could not read says nothing. */
function isSameIdentity(one: string, other: string): boolean {
  const parts = other.split("/");
  return one.split("/").every((part, index) => !part || !parts[index] || part === parts[index]);
}

/** The user counts too, since some poolers choose the database by it. */
function addressOfDatabase({ url, dataDir }: DatabaseSettings): string {
  if (!url) return fingerprint([dataDir]);
  const { hostname, port, pathname, username, searchParams } = new URL(url);
  return fingerprint([
    searchParams.get("host") ?? (isLoopback(url) ? "localhost" : hostname),
    port || "5432",
    pathname,
    username,
  ]);
}

/**
 * Notices when the database is not the one that it was, and then holds its tasks until it is activated.
 *
 * A physical copy differs from its original in nothing but its address. So a new address passes only if it leads to
 * the very server process that a known address last led to.
 */
export async function checkDatabaseIdentity({ db, log, settings }: Pipeline): Promise<void> {
  const address = addressOfDatabase(settings.database);
  const held = await transact(db, async (tx) => {
    const [{ stamp }] = await tx.$queryRaw<
      [{ stamp: string }]
    >`SELECT ${DATABASE_STAMP} AS stamp FROM hookledger.installation FOR UPDATE`;
    const {
      databaseIdentity: known,
      databaseAddresses: addresses,
      databaseStamp,
    } = await tx.installation.findFirstOrThrow();
    const identity = await readIdentity(tx);
    const isSame =
      !known || (isSameIdentity(known, identity) && (stamp === databaseStamp || addresses.includes(address)));
    const databaseAddresses = distinct([...(isSame ? addresses : []), address]);
    await tx.installation.updateMany({ data: { databaseIdentity: identity, databaseAddresses, databaseStamp: stamp } });
    if (isSame) return null;
    await recordAudit(tx, { actor: "hookledger", action: "installation.restore" });
    await tx.worker.deleteMany();
    await tx.$executeRaw`UPDATE hookledger.installation SET restored_at = now(), activated_at = NULL`;
    return holdUnfinishedTasks(tx);
  });
  if (held !== null)
    log.warn({ held }, "the database is a copy or a restored backup: tasks that may have run are held");
}
