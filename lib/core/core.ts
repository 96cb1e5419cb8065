import type { Database } from "./db/client.ts";
import type { Log } from "./log.ts";

/** What any part may need. Each layer adds to it: see `Pipeline`, `RunContext` and `Operations`. */
export interface Core {
  db: Database;
  log: Log;
  /** The database's clock, to within a second. Leases and retries compare times in SQL. */
  now(): Date;
}
