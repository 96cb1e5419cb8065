import type { Pool } from "pg";
import { sql } from "../../core/db/sql.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import type { Consumer } from "../consumers/consumer.ts";
import { triggerOf } from "../consumers/triggers.ts";
import { DATABASE_STAMP } from "./identity.ts";

/** Covers names, triggers and addresses. Code is left out, since bundlers rewrite it. */
export function projectFingerprint(consumers: readonly Consumer[]): string {
  const sorted = consumers.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return fingerprint(sorted.map((consumer) => [triggerOf(consumer), "url" in consumer ? consumer.url : null]));
}

/** Whether registering would change nothing: this very database was last told of these very consumers. */
export async function isRegistered(pool: Pool, consumers: readonly Consumer[]): Promise<boolean> {
  const { text, values } = sql`
    SELECT FROM hookledger.installation
    WHERE database_stamp = ${DATABASE_STAMP} AND consumers_fingerprint = ${projectFingerprint(consumers)}`;
  return (await pool.query(text, values)).rowCount === 1;
}
