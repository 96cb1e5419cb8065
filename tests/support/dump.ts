import type { Queryable } from "../../lib/core/db/client.ts";

/** Every row of every table, as text. */
export async function everythingStored(db: Queryable) {
  const tables = await db.$queryRaw<
    { name: string }[]
  >`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'hookledger'`;
  let text = "";
  for (const { name } of tables) {
    text += JSON.stringify(await db.$queryRawUnsafe(`SELECT t::text FROM hookledger."${name}" t`));
  }
  return text;
}
