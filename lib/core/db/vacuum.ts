import type { OpenDatabase } from "./open.ts";

/** The embedded database has no autovacuum, so its owner does that work, by PostgreSQL's own default rule. */
export async function vacuumIfEmbedded({ db, ownsEmbedded }: OpenDatabase): Promise<void> {
  if (!ownsEmbedded) return;
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT relid::regclass::text AS name FROM pg_stat_user_tables WHERE n_dead_tup > 50 + 0.2 * n_live_tup`;
  for (const { name } of tables) await db.$executeRawUnsafe(`VACUUM ANALYZE ${name}`);
}
