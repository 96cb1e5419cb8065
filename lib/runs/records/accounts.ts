import type { Queryable } from "../../core/db/client.ts";
import { sql } from "../../core/db/sql.ts";

/** The connected accounts that can be read: those that an event has named, and those that a scan has listed. */
export const CONNECTED_ACCOUNTS = sql`(
  SELECT id FROM hookledger.connected_accounts
  UNION SELECT id FROM hookledger.objects WHERE type = 'account' AND NOT deleted
  EXCEPT SELECT id FROM hookledger.connected_accounts WHERE disconnected_at IS NOT NULL
  EXCEPT SELECT account_id FROM hookledger.installation
)`;

export async function connectedAccounts(db: Queryable, after: string, limit: number): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM ${CONNECTED_ACCOUNTS} a WHERE id > ${after} ORDER BY id LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}
