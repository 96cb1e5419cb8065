import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../../lib/core/db/client.ts";
import { transact } from "../../lib/core/db/transact.ts";
import { createTestDatabase, hasPostgres } from "../support/database.ts";
import { hasPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { query } from "../support/postgres.ts";

const SETTINGS = `SELECT current_setting('TimeZone') AS zone, current_setting('jit') AS jit,
  current_setting('max_parallel_workers_per_gather') AS workers, current_setting('synchronous_commit') AS commit`;
const OURS = { zone: "UTC", jit: "off", workers: "0", commit: "on" };
const THEIRS = { zone: "Asia/Tokyo", jit: "on", workers: "2", commit: "off" };

async function databaseWith(defaults: string[]) {
  const { url, drop } = await createTestDatabase({ empty: true });
  onTestFinished(drop);
  for (const one of defaults) await query(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET ${one}`);
  return url;
}

function open(connectionString: string) {
  const connection = connect({ connectionString, max: 1 });
  onTestFinished(connection.close);
  return connection;
}

const UNLIKE_OURS = [
  "timezone = 'Asia/Tokyo'",
  "jit = on",
  "max_parallel_workers_per_gather = 2",
  "synchronous_commit = off",
];

describe.skipIf(!hasPostgres)("a connection's settings", () => {
  test("hold for every kind of statement, and end with its transaction", async () => {
    const { db, pool } = open(await databaseWith(UNLIKE_OURS));
    expect(await db.$queryRawUnsafe(SETTINGS)).toEqual([OURS]);
    expect(await db.$queryRawUnsafe(`${SETTINGS} WHERE $1::int = 1`, 1)).toEqual([OURS]);
    await expect(db.$queryRaw`SELECT 1 / ${0}::int`).rejects.toThrow("division by zero");
    const twice = async (tx) => [...(await tx.$queryRawUnsafe(SETTINGS)), ...(await tx.$queryRawUnsafe(SETTINGS))];
    expect(await transact(db, twice)).toEqual([OURS, OURS]);
    expect(await db.$transaction(twice, { isolationLevel: "Serializable" })).toEqual([OURS, OURS]);
    const time = new Date("2027-01-04T12:00:00Z");
    expect(
      await db.$queryRaw`SELECT ${time}::timestamptz AS time, extract(epoch FROM ${time}::timestamptz)::int`,
    ).toEqual([{ time, extract: time.getTime() / 1000 }]);

    const client = await pool.connect();
    const session = await pg.Client.prototype.query.call(client, SETTINGS).finally(() => client.release());
    expect(session.rows).toEqual([THEIRS]);
  });

  test.skipIf(!hasPgBouncer)("hold behind a pooler, and never reach its other clients", async () => {
    const bouncer = await startPgBouncer(await databaseWith(UNLIKE_OURS));
    onTestFinished(bouncer.stop);
    await Promise.all([1, 2, 3].map(() => query(bouncer.url, "SELECT pg_sleep(0.1)")));
    const { db } = open(bouncer.url);
    for (let turn = 0; turn < 7; turn++) {
      expect(await db.$queryRawUnsafe(`${SETTINGS} WHERE $1::int = 1`, 1)).toEqual([OURS]);
      expect(await query(bouncer.url, SETTINGS)).toEqual([THEIRS]);
    }
  });

  test("leave a stricter commit as it is", async () => {
    const { db } = open(await databaseWith(["synchronous_commit = remote_apply"]));
    expect(await db.$queryRawUnsafe(SETTINGS)).toEqual([{ ...OURS, commit: "remote_apply" }]);
  });

  test("are not sent where they are the defaults", async () => {
    const defaults = [
      "timezone = 'UTC'",
      "jit = off",
      "max_parallel_workers_per_gather = 0",
      "synchronous_commit = on",
    ];
    const sent = async (url) => (await open(url).pool.query("SELECT current_query()")).rows[0].current_query;
    expect(await sent(await databaseWith(defaults))).toContain("set_config");
    expect(await sent(await databaseWith([...defaults, "idle_in_transaction_session_timeout = '20s'"]))).toBe(
      "SELECT current_query()",
    );
  });
});
