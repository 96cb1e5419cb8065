import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findPostgres } from "../../support/postgres.ts";

/** The schema and its rows, without comments and psql's own commands, so that a plain client can run it. */
export function dumpSchema(url: string): string {
  const flags = ["--schema=hookledger", "--inserts", "--no-owner", "--no-privileges", url];
  const dump = execFileSync(join(findPostgres() ?? "", "pg_dump"), flags, { encoding: "utf8", maxBuffer: 1e8 });
  return dump.replace(/^(--.*|\\(un)?restrict .*|SET transaction_timeout.*)?\n/gm, "");
}
