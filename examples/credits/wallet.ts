import { type Fulfillment, fromPg } from "hookledger";
import pg from "pg";

interface Message {
  owner: string;
  cause: Fulfillment["cause"];
  credits: number;
}

/** Your own tables, in the database that Hookledger uses. */
export const SCHEMA = `
  CREATE TABLE grants (purchase_id text PRIMARY KEY, credits int NOT NULL);
  CREATE TABLE wallets (owner text PRIMARY KEY, balance int NOT NULL)`;

export const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
export const db = fromPg(pool);

/** Stands for your mail service, which sends once for each idempotency key. */
export const messages = new Map<string, Message>();

/** Moves the balance by what the purchase has gained or lost since it was last recorded. Spending takes from the same balance. */
export async function setGrant(tx: pg.PoolClient, purchaseId: string, owner: string, credits: number): Promise<void> {
  const { rows } = await tx.query("SELECT credits FROM grants WHERE purchase_id = $1", [purchaseId]);
  await tx.query("INSERT INTO grants VALUES ($1, $2) ON CONFLICT (purchase_id) DO UPDATE SET credits = $2", [
    purchaseId,
    credits,
  ]);
  await tx.query(
    "INSERT INTO wallets VALUES ($1, $2) ON CONFLICT (owner) DO UPDATE SET balance = wallets.balance + $2",
    [owner, credits - (rows[0]?.credits ?? 0)],
  );
}

export async function balanceOf(owner: string): Promise<number> {
  const { rows } = await pool.query("SELECT balance FROM wallets WHERE owner = $1", [owner]);
  return rows[0]?.balance ?? 0;
}

export function notify(message: Message, idempotencyKey: string): void {
  messages.set(idempotencyKey, message);
}
