import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { findPostgres, query, urlOfDatabase } from "./postgres.ts";

/** A template copy on the same server. Nothing may be connected to the original. Returns the copy's address. */
export async function copyDatabase(url: string) {
  const name = new URL(url).pathname.slice(1);
  const server = urlOfDatabase(url, "postgres");
  await query(server, `CREATE DATABASE ${name}_copy TEMPLATE ${name}`);
  onTestFinished(async () => void (await query(server, `DROP DATABASE ${name}_copy WITH (FORCE)`)));
  return urlOfDatabase(url, `${name}_copy`);
}

const program = (name: string) => join(findPostgres() ?? "", name);
const dump = (url: string) => execFileSync(program("pg_dump"), [url], { maxBuffer: 2 ** 28 });
const load = (url: string, input: Buffer) =>
  execFileSync(program("psql"), ["--quiet", "--set=ON_ERROR_STOP=1", url], { input });

/** Copies a database that is in use into an empty one. */
export function restoreInto(url: string, emptyUrl: string) {
  load(emptyUrl, dump(url));
}

/** Dumps the database now. Returns the function that puts the dump back into the same database. */
export function restoreInPlace(url: string) {
  const input = dump(url);
  return async () => {
    await query(url, "DROP SCHEMA hookledger CASCADE");
    load(url, input);
  };
}
