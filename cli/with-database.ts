import type { Database } from "../lib/core/db/client.ts";
import { openDatabase } from "../lib/core/db/open.ts";
import type { Settings } from "../lib/core/settings/settings.ts";
import type { SchemaPolicy } from "../lib/core/settings/variables.ts";
import { loadSettings } from "./environment.ts";

/** For commands that need no Stripe key and no config. It applies missing migrations first. */
export async function withDatabase<T>(
  work: (db: Database, settings: Settings) => Promise<T>,
  schema: SchemaPolicy = "migrate-unused",
): Promise<T> {
  const settings = loadSettings();
  const database = await openDatabase(settings.database, { schema });
  return work(database.db, settings).finally(database.close);
}
