import type { Database } from "./db/client.ts";
import type { Log } from "./log.ts";

/** What any part may need. Each layer adds to it: see `Pipeline`, `RunContext` and `Operations`. */
export interface Core {
  db: Database;
  log: Log;
  /** For signatures and for times that people read. Leases and retries use the database's clock. */
  now(): Date;
}
