import assert from "node:assert/strict";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../lib/core/package-root.ts";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { runTool } from "../../scripts/run-tool.ts";
import { serveFetch } from "../support/http.ts";
import { freePort } from "../support/ports.ts";
import { query } from "../support/postgres.ts";
import { launchNode } from "../support/processes.ts";
import { atMost, type Bench, type Figures, number, percentile, type Row, secondsFor, waitFor } from "./bench.ts";

const root = packageRoot();
const STARTS = 5;

/** The baseline's app, with the built package installed and a route that uses it. */
function buildTeamApp() {
  const folder = join(root, ".hookledger/bench-team-app");
  rmSync(folder, { recursive: true, force: true });
  for (const part of ["next-app", "team-app"])
    cpSync(join(root, "tests/bench/baselines", part), folder, { recursive: true });
  for (const part of ["package.json", "dist/sdk"])
    cpSync(join(root, part), join(folder, "node_modules/hookledger", part), { recursive: true });
  runTool("prisma", ["generate", "--no-hints", "--schema", join(folder, "schema.prisma")]);
  // Or `hookledger` would name the checkout's source.
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(
    join(folder, "tsconfig.json"),
    '{ "compilerOptions": { "module": "esnext", "moduleResolution": "bundler" } }',
  );
  runTool("next", ["build", folder], { NODE_ENV: "production" });
  return folder;
}

/** From the request to the answer, in a new process that has loaded Next and no route, as on Vercel with Inngest. */
export async function measure(bench: Bench): Promise<Row[]> {
  const folder = buildTeamApp();
  const [sim, database] = await Promise.all([startSimulator(), bench.database()]);
  let wakes = 0;
  const inngest = await serveFetch(async () => Response.json({ status: 200, ids: [String(++wakes)] }));
  const endpoint = sim.endpoint();
  await query(database.url, "CREATE TABLE events (id text PRIMARY KEY, type text, payload text)");
  const env = {
    DATABASE_URL: database.url,
    STRIPE_API_BASE: sim.url,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
    INNGEST_DEV: inngest.url,
    VERCEL_ENV: "production",
  };

  async function coldStart(path: string): Promise<number> {
    const [port, wakesBefore] = [await freePort(), wakes];
    const next = [join(root, "node_modules/next/dist/bin/next"), "start", "-H", "127.0.0.1", "-p", String(port)];
    const app = await launchNode(["--import", "./host.js", ...next], { cwd: folder, env });
    await app.printed(/Ready/);
    const post = async (to: string, init = {}) =>
      (await fetch(`http://127.0.0.1:${port}${to}`, { method: "POST", ...init })).status;
    await post("/empty");
    sim.business.createCustomer();
    const delivery = endpoint.sign(endpoint.take()[0]);
    const seconds = await secondsFor(async () => assert.equal(await post(path, delivery), 200, app.output()));
    if (path === "/ledger")
      await waitFor("the event for Inngest", async () => wakes > wakesBefore, { everyMs: 20, minutes: 1 });
    await app.stop("SIGKILL");
    return seconds * 1000;
  }
  const contender = (path: string) => async (): Promise<Figures> => {
    const times = [];
    while (times.length < STARTS) times.push(await coldStart(path));
    return { ms: percentile(times, 0.5) };
  };

  // The first delivery of all also registers the handlers, as does the first after they or the database server change.
  const registering = await coldStart("/ledger");
  const { ours, insert } = await bench.alternate({ ours: contender("/ledger"), insert: contender("/insert") });
  assert.equal(
    await database.value("SELECT count(*)::int FROM hookledger.events"),
    1 + (await database.value("SELECT count(*)::int FROM events")),
  );
  await Promise.all([sim.close(), inngest.close(), database.drop()]);
  const baseline = `One Prisma insert: ${number(insert.ms)} ms`;
  const work = "In a team's Next app, the first delivery after a cold start";
  return [
    { work, ours: `${number(ours.ms)} ms`, baseline, ...atMost(ours.ms / insert.ms, 1.5) },
    {
      work: "The same, when it has to register new handlers (one run)",
      ours: `${number(registering)} ms`,
      baseline,
      result: `${number(registering / insert.ms, 2)}×`,
      target: "",
    },
  ];
}
