import assert from "node:assert/strict";
import { query } from "../support/postgres.ts";
import { startApp } from "../support/processes.ts";
import { openAccount } from "./account.ts";
import { atMost, type Bench, NO_LIMITS, number, percentile, type Row, waitFor } from "./bench.ts";
import { NODE_OPTIONS, sample } from "./memory.ts";
import { CREDITS, configWith, PLAN, startDestination, TEAM_TABLES } from "./team.ts";

const WAVES = 50;
const EVENTS_A_RENEWAL = 8;

/** 200,000 events through one process with handlers and a destination, in waves. The second fifth is held against the last. */
export async function measure(bench: Bench): Promise<Row[]> {
  const size = bench.sized(200_000 / WAVES / EVENTS_A_RENEWAL);
  const { sim, endpoint, env, subscribed } = await openAccount(size);
  const database = await bench.database();
  await query(database.url, TEAM_TABLES);
  // Autovacuum comes by once a minute. The waves bring a day's events in that time, so it is hurried to match.
  await query(database.url, "ALTER SYSTEM SET autovacuum_naptime = 1");
  await query(database.url, "SELECT pg_reload_conf()");
  const shop = await startDestination();
  const app = await startApp("start", {
    env: { ...env, ...NO_LIMITS, ...shop.env, NODE_OPTIONS, DATABASE_URL: database.url },
    files: configWith(PLAN, CREDITS),
  });
  endpoint.url = `${app.url}/api/webhooks/stripe`;

  const samples = [];
  let events = 0;
  for (let wave = 0; wave < WAVES; wave++) {
    for (const { subscription } of subscribed) sim.business.renew(subscription);
    events += (await endpoint.deliver({ concurrency: 64 })).acknowledged.length;
    await waitFor(
      "the wave",
      () => database.value("SELECT NOT EXISTS (SELECT FROM hookledger.events WHERE state <> 'processed')"),
      { everyMs: 100 },
    );
    const queueKb = await database.value("SELECT pg_total_relation_size('hookledger.syncs')::float8 / 1000");
    samples.push({ ...(await sample(app)), queueKb });
    sim.resetRequests();
  }
  assert.equal(await database.value("SELECT count(*)::int FROM grants"), WAVES * size);
  await query(database.url, "ALTER SYSTEM RESET autovacuum_naptime");
  await query(database.url, "SELECT pg_reload_conf()");
  await Promise.all([app.stop(), shop.close(), sim.close()]);
  await database.drop();

  const fifth = (index: number, figure: string) =>
    percentile(
      samples.slice((index * WAVES) / 5, ((index + 1) * WAVES) / 5).map((one) => one[figure]),
      0.5,
    );
  return Object.entries({ mb: "Memory in MB", sockets: "Open sockets", queueKb: "The `syncs` table in KB" }).map(
    ([figure, name]) => ({
      work: `${name}, after ${number(events)} events`,
      ours: number(fifth(4, figure)),
      baseline: `Early on: ${number(fifth(1, figure))}`,
      ...atMost(fifth(4, figure) / fifth(1, figure), 1.25),
    }),
  );
}
