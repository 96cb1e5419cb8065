import pg from "pg";
import { explainConnectionError } from "../core/db/pools.ts";
import { serverAddress } from "../core/db/server-address.ts";
import { HookledgerError } from "../core/errors.ts";
import type { DatabaseSettings } from "../core/settings/settings.ts";

export interface LedgerOwner {
  livemode: boolean;
  /** Null until its key has been seen to work. */
  accountId: string | null;
  hasEvents: boolean;
}

export async function connectTo({ url, ca }: Pick<DatabaseSettings, "ca"> & { url: string }): Promise<pg.Client> {
  const client = new pg.Client({ ...serverAddress(url, ca), connectionTimeoutMillis: 15_000 });
  client.on("error", () => {});
  await client.connect().catch((cause: unknown) => {
    const { reason } = explainConnectionError(cause);
    throw new HookledgerError("database_unavailable", `Cannot use the database: ${reason}`, { cause });
  });
  return client;
}

/** Whose ledger a database holds, if anyone's. It changes nothing, so ask before migrating. */
export async function readLedgerOwner(client: pg.Client): Promise<LedgerOwner | undefined> {
  const tables = await client.query("SELECT WHERE to_regclass('hookledger.installation') IS NOT NULL");
  if (tables.rowCount === 0) return undefined;
  const { rows } = await client.query<LedgerOwner>(`
    SELECT livemode, account_id AS "accountId", EXISTS (SELECT FROM hookledger.events) AS "hasEvents"
    FROM hookledger.installation`);
  return rows[0];
}

/** Whether a simulator with this account id may use the ledger, and so empty it. */
export function isOpenTo(owner: LedgerOwner | undefined, accountId: string): boolean {
  return !owner || (!owner.livemode && (owner.accountId === null ? !owner.hasEvents : owner.accountId === accountId));
}

/** Empties Hookledger's tables, if it has any. Dropping them would take the team's own views along. */
export async function emptyLedger(client: pg.Client): Promise<void> {
  const { rows } = await client.query(`
    SELECT string_agg(format('hookledger.%I', tablename), ', ') AS tables FROM pg_tables
    WHERE schemaname = 'hookledger' AND tablename <> '_prisma_migrations'`);
  if (rows[0].tables) await client.query(`TRUNCATE ${rows[0].tables} RESTART IDENTITY`);
}
