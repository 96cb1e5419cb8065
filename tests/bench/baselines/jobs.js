// Other ways to run a backlog of jobs that each insert one row, exactly once, in a transaction of their own.
// Usage: node jobs.js NAME JOBS CONCURRENCY, with DATABASE_URL set. Making the backlog is not timed.

import pMap from "p-map";
import pg from "pg";

const [name, count, concurrency] = [process.argv[2], ...process.argv.slice(3).map(Number)];
const { DATABASE_URL: url } = process.env;
const ids = Array.from({ length: count }, (_, index) => `cus_${crypto.randomUUID().slice(0, 8)}${index}`);
const pool = new pg.Pool({ connectionString: url, max: concurrency });
const INSERT = "INSERT INTO welcomed (id) VALUES ($1)";
/** As many as Hookledger claims at a time. */
const BATCH = 20 * concurrency;

async function transact(work) {
  const client = await pool.connect();
  await client.query("BEGIN");
  await work(client);
  await client.query("COMMIT");
  client.release();
}

/** `work()` pauses between its fetches, so this fetches by itself, and has the next batch ready before it is needed. */
async function pgBoss() {
  const { default: PgBoss } = await import("pg-boss");
  const boss = await new PgBoss({ connectionString: url, supervise: false, schedule: false }).start();
  await boss.createQueue("welcome");
  await boss.insert(ids.map((id) => ({ name: "welcome", data: { id } })));
  await pool.query("VACUUM ANALYZE");
  const fetchBatch = () => boss.fetch("welcome", { batchSize: BATCH, priority: false });
  async function* jobs() {
    for (let batch = await fetchBatch(); batch.length > 0; ) {
      const next = fetchBatch();
      yield* batch;
      batch = await next;
    }
  }
  const run = (job) =>
    transact(async (client) => {
      await client.query(INSERT, [job.data.id]);
      await boss.complete("welcome", job.id, null, {
        db: { executeSql: (text, values) => client.query(text, values) },
      });
    });
  await pMap(jobs(), run, { concurrency });
}

/** A workflow of one transaction, started directly, which spares it the polling of a queue. */
async function dbos() {
  const [{ DBOS }, { PostgresDataSource }] = await Promise.all([
    import("@dbos-inc/dbos-sdk"),
    import("@dbos-inc/postgres-datasource"),
  ]);
  const { hostname: host, port, pathname, username } = new URL(url);
  const source = new PostgresDataSource("team", {
    host,
    port,
    username,
    database: pathname.slice(1),
    max: concurrency,
    onnotice() {},
  });
  const insert = source.registerTransaction(
    async (id) => void (await source.client`INSERT INTO welcomed (id) VALUES (${id})`),
    { name: "insert" },
  );
  const welcome = DBOS.registerWorkflow((id) => insert(id), { name: "welcome" });
  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl: url,
    runAdminServer: false,
    enableOTLP: false,
    logLevel: "error",
  });
  await DBOS.launch();
  await pMap(ids, (id) => welcome(id), { concurrency });
}

const bare = () => pMap(ids, (id) => transact((client) => client.query(INSERT, [id])), { concurrency });

await { pgBoss, dbos, bare }[name]();
process.exit();
