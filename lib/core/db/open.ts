import type { DatabaseSettings } from "../settings/settings.ts";
import { clientOn, type Database } from "./client.ts";
import { type OpenOptions, openPools, type Pools } from "./pools.ts";

export interface OpenDatabase extends Pools {
  db: Database;
}

export function withClient(pools: Pools): OpenDatabase {
  return { ...pools, db: clientOn(pools.pool) };
}

export async function openDatabase(settings: DatabaseSettings, options: OpenOptions = {}): Promise<OpenDatabase> {
  return withClient(await openPools(settings, options));
}
