import type { Operations } from "../operations.ts";

/** Whether a delivery that arrived now could be stored. Stripe and Inngest play no part in that. */
export async function ledgerIsWritable({ database, intake }: Operations): Promise<boolean> {
  if (await intake.isFailing()) return false;
  const { rows } = await database.intake
    .query(`
    SELECT current_setting('transaction_read_only') = 'off'
      AND has_table_privilege('hookledger.events', 'INSERT') AS writable`)
    .catch(() => ({ rows: [] }));
  return rows[0]?.writable ?? false;
}
