import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startEmbeddedDatabase } from "../core/db/embedded.ts";
import { HookledgerError } from "../core/errors.ts";
import { connectTo, emptyLedger, isOpenTo, readLedgerOwner } from "./simulated-ledger.ts";

/** The mark of a ledger that a harness may empty. */
export const HARNESS_ACCOUNT = "acct_harness";

export interface HarnessDatabase {
  url: string;
  close(): Promise<void>;
}

export async function createThrowawayDatabase(): Promise<HarnessDatabase> {
  const folder = await mkdtemp(join(tmpdir(), "hookledger-harness-"));
  const { url, stop } = await startEmbeddedDatabase(folder);
  return { url, close: () => stop().finally(() => rm(folder, { recursive: true, force: true })) };
}

/** The team's own test database, with an empty ledger. Harnesses that share it take turns. */
export async function borrowDatabase(url: string, ca?: string): Promise<HarnessDatabase> {
  const client = await connectTo({ url, ca });
  try {
    // The lock is a transaction's, so that it also holds through a pooler.
    await client.query("BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0");
    await client.query("SELECT pg_advisory_xact_lock(hashtext('hookledger.harness'))");
    await clear(await connectTo({ url, ca }));
  } catch (error) {
    await client.end();
    throw error;
  }
  return { url, close: () => client.end() };
}

async function clear(client: Awaited<ReturnType<typeof connectTo>>): Promise<void> {
  try {
    const owner = await readLedgerOwner(client);
    if (isOpenTo(owner, HARNESS_ACCOUNT)) return await emptyLedger(client);
    const message = `databaseUrl holds the ledger of ${owner?.accountId ?? "a Stripe account"}, and the harness starts from an empty one. Give it a database for tests.`;
    throw new HookledgerError("invalid_settings", message, { permanent: true });
  } finally {
    await client.end();
  }
}
