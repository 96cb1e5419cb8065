import assert from "node:assert/strict";
import { freePort } from "../support/ports.ts";
import { query } from "../support/postgres.ts";
import { launchCli, runCli, startApp } from "../support/processes.ts";
import { openAccount } from "./account.ts";
import { type Bench, command, NO_LIMITS, number, type Row, secondsFor } from "./bench.ts";

const CONFIG = `
import { defineConfig, postgresRows } from "hookledger";
export default defineConfig({
  checks: [{
    name: "accounts",
    type: "subscription",
    rows: postgresRows(process.env.DATABASE_URL, "SELECT id, status FROM accounts"),
    expect: ({ status }) => ({ status }),
  }],
});`;
const accountsWithOneWrong = (id: string) => `
  CREATE TABLE accounts AS SELECT id, CASE WHEN id = '${id}' THEN 'canceled' ELSE status END AS status
  FROM hookledger.objects WHERE type = 'subscription'`;
const WORK = {
  start: "`hookledger start`, to its first answer",
  doctor: "`hookledger doctor`",
  drift: "`hookledger drift` of subscriptions, with a check of the team's table and no rate limit or latency",
  erase: "`hookledger erase` of one customer",
};

async function demo() {
  const port = await freePort();
  const began = performance.now();
  const running = await launchCli(["demo", "--port", String(port)]);
  await running.printed(/Password/);
  assert.match(await (await fetch(`http://127.0.0.1:${port}`)).text(), /Sign in/);
  const seconds = (performance.now() - began) / 1000;
  await running.stop();
  return { seconds };
}

async function openSize(bench: Bench, size: number) {
  const { sim, env: stripeEnv, subscribed } = await openAccount(size);
  const database = await bench.database();
  const env = { ...stripeEnv, ...NO_LIMITS, DATABASE_URL: database.url, HOOKLEDGER_IN_FLIGHT_SECONDS: "0" };
  await command(["backfill"], { env });
  // The oldest, since each run erases the newest, and an erased customer is no finding.
  await query(database.url, `${accountsWithOneWrong(subscribed[0].subscription.id)}; ANALYZE`);
  const objects = await database.value("SELECT count(*)::int FROM hookledger.objects");
  const options = { env, files: { "hookledger.config.ts": CONFIG } };
  const json = async (...args: string[]) => JSON.parse(await command([...args, "--json"], options));

  async function run() {
    let app: Awaited<ReturnType<typeof startApp>>;
    const start = await secondsFor(async () => {
      app = await startApp("start", options);
      assert.equal((await fetch(`${app.url}/api/health`)).status, 200);
    });
    await app.stop();
    const doctor = await secondsFor(async () => assert.match((await runCli(["doctor"], options)).stdout, /PostgreSQL/));
    const drift = await secondsFor(async () => {
      const { findings } = await json("drift", "--type", "subscription");
      assert.equal(findings.filter(({ check }) => check === "accounts").length, 1);
    });
    const { subscription } = subscribed.pop();
    const { customer } = sim.quietly(() => sim.business.cancel(subscription));
    await json("replay", subscription.id, "--yes");
    const erase = await secondsFor(async () => assert.ok((await json("erase", customer, "--yes")).objects >= 5));
    return { start, doctor, drift, erase };
  }
  return { objects, run, close: () => Promise.all([sim.close(), database.drop()]) };
}

export async function measure(bench: Bench): Promise<Row[]> {
  const [small, large] = await Promise.all([20, Math.max(20, bench.sized(4000))].map((size) => openSize(bench, size)));
  const took = await bench.alternate({ small: small.run, large: large.run, demo });
  await Promise.all([small.close(), large.close()]);
  const seconds = (value: number) => `${number(value, 1)} s`;
  return [
    ...Object.entries(WORK).map(([name, work]) => ({
      work: `${work}, at ${number(large.objects)} objects`,
      ours: seconds(took.large[name]),
      baseline: `At ${number(small.objects)}: ${seconds(took.small[name])}`,
      result: `${number(took.large[name] / took.small[name], 2)}×`,
      target: "",
    })),
    {
      work: "`hookledger demo`, built already, to its first screen",
      ours: seconds(took.demo.seconds),
      baseline: "",
      result: "",
      target: "",
    },
  ];
}
