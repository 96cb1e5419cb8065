import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { query } from "../support/postgres.ts";
import { launchCli, launchNode, startApp } from "../support/processes.ts";
import { openAccount } from "./account.ts";
import { atLeast, type Bench, command, NO_LIMITS, number, type Row, waitFor } from "./bench.ts";

/** A handler's default. */
const CONCURRENCY = 10;
const TABLE = "CREATE TABLE welcomed (id text PRIMARY KEY, at timestamptz NOT NULL DEFAULT clock_timestamp())";
const JOBS = fileURLToPath(new URL("baselines/jobs.js", import.meta.url));

const files = {
  "hookledger.config.ts": `
    import { fromPg, onEvent } from "hookledger";
    import pg from ${JSON.stringify(fileURLToPath(import.meta.resolve("pg")))};
    const db = fromPg(new pg.Pool({ connectionString: process.env.DATABASE_URL, max: ${CONCURRENCY} }));
    const insert = async (id, tx) => void (await tx.query("INSERT INTO welcomed (id) VALUES ($1)", [id]));
    export default { handlers: [onEvent("customer.created", "welcome", ({ current, within }) => within(db).once(current.id, current.id, insert))] };`,
};

/** A database in which a paused handler has a task for each of `size` new customers. */
async function makeBacklog(bench: Bench, size: number) {
  const { sim, endpoint, env: stripeEnv } = await openAccount(0);
  const template = await bench.database();
  const env = { ...stripeEnv, ...NO_LIMITS, DATABASE_URL: template.url };
  await query(template.url, TABLE);
  await command(["work"], { env, files });
  await command(["pause", "welcome"], { env });
  await query(template.url, "UPDATE hookledger.consumers SET started_at = started_at - interval '1 day'");
  const receiver = await startApp("receiver", { env });
  endpoint.url = `${receiver.url}/api/webhooks/stripe`;
  for (let made = 0; made < size; made++)
    sim.clock.at(sim.clock.now() - size + made, () => sim.business.createCustomer());
  assert.equal((await endpoint.deliver({ concurrency: 64 })).failed, 0);
  const worker = await launchCli(["work", "--watch"], { env, files });
  await waitFor("the reads", () => template.value("SELECT NOT EXISTS (SELECT FROM hookledger.syncs)"));
  await Promise.all([receiver.stop(), worker.stop()]);
  return { sim, env, template };
}

export async function measure(bench: Bench): Promise<Row[]> {
  const size = bench.sized(20_000);
  const { sim, env, template } = await makeBacklog(bench, size);

  /** From the first row to the last, so that nobody's start counts. */
  async function rateIn(database) {
    assert.equal(await database.value("SELECT count(*)::int FROM welcomed"), size);
    const seconds = await database.value("SELECT extract(epoch FROM max(at) - min(at))::float8 FROM welcomed");
    await database.drop();
    return { rate: size / seconds };
  }

  async function hookledger() {
    const database = await bench.database(template.name);
    const own = { env: { ...env, DATABASE_URL: database.url }, files };
    // The copy is the deployment, and its objects were read just now: waiting for Stripe is another row's subject.
    await query(
      database.url,
      `UPDATE hookledger.installation SET database_identity = NULL;
      UPDATE hookledger.fences SET checked_at = now();
      UPDATE hookledger.consumers SET paused_at = NULL`,
    );
    await query(database.url, "VACUUM ANALYZE");
    const worker = await launchCli(["work", "--watch"], own);
    const isDone = "SELECT NOT EXISTS (SELECT FROM hookledger.events WHERE state <> 'processed')";
    await waitFor("the effects", () => database.value(isDone), { everyMs: 1000 });
    await worker.stop();
    assert.equal(await database.value("SELECT count(*)::int FROM hookledger.effects WHERE state = 'done'"), size);
    return rateIn(database);
  }

  const other = (name: string) => async () => {
    const database = await bench.database("template0");
    await query(database.url, TABLE);
    const jobs = await launchNode([JOBS, name, String(size), String(CONCURRENCY)], {
      env: { DATABASE_URL: database.url },
    });
    assert.equal((await jobs.exited).code, 0, jobs.output());
    return rateIn(database);
  };

  const results = await bench.alternate({
    hookledger,
    pgBoss: other("pgBoss"),
    dbos: other("dbos"),
    bare: other("bare"),
  });
  await sim.close();
  const [ours, pgBoss, dbos, bare] = Object.values(results).map(({ rate }) => rate);
  const row = { work: `Transactional effects a second, ${CONCURRENCY} at a time`, ours: number(ours) };
  return [
    {
      ...row,
      baseline: `pg-boss: ${number(pgBoss)}; DBOS: ${number(dbos)}`,
      ...atLeast(ours / Math.max(pgBoss, dbos), 2),
    },
    {
      ...row,
      work: "The same",
      baseline: `Bare transactions: ${number(bare)}`,
      result: `${number(ours / bare, 2)}×`,
      target: "",
    },
  ];
}
