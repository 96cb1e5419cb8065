import pg from "pg";
import Cursor from "pg-cursor";
import { HookledgerError } from "../../core/errors.ts";
import type { TeamRow } from "../records/check.ts";

const ROWS_AT_ONCE = 1000;

/** A check's rows from a PostgreSQL query. They are streamed, in a transaction that cannot write. */
export function postgresRows(
  url: string | undefined,
  query: string,
  values: unknown[] = [],
): () => AsyncIterable<TeamRow> {
  return async function* () {
    // Without an address, the driver would try whatever database the environment names.
    if (!url?.trim()) throw new HookledgerError("invalid_config", "postgresRows was given no database address.");
    const client = new pg.Client({
      connectionString: url.trim(),
      application_name: "hookledger check",
      connectionTimeoutMillis: 15_000,
    });
    // A cut connection fails the read that is waiting. Unheard, it would end the process.
    client.on("error", () => {});
    await client.connect();
    try {
      await client.query("BEGIN READ ONLY");
      const cursor = client.query(new Cursor<TeamRow>(query, values));
      for (let rows = await cursor.read(ROWS_AT_ONCE); rows.length > 0; rows = await cursor.read(ROWS_AT_ONCE))
        yield* rows;
    } finally {
      await client.end();
    }
  };
}
