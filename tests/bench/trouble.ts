import { setTimeout as sleep } from "node:timers/promises";
import { faults, startSimulator } from "../../lib/testing/simulator/index.ts";
import { startInngestServer } from "../support/inngest-server.ts";
import { query } from "../support/postgres.ts";
import { startApp } from "../support/processes.ts";
import { atMost, type Bench, number, percentile, type Row, waitFor } from "./bench.ts";
import { RUNNERS } from "./drain.ts";
import { CREDITS, configWith, startDestination, TEAM_TABLES } from "./team.ts";

const PURCHASES = 7;
const never = () => new Promise(() => {});

/** Each starts some trouble, and waits until it has taken hold. */
const TROUBLES = {
  nothing: async () => {},
  async "a 28 s task of the same handler"({ business, deliver }) {
    business.checkout({ metadata: { seconds: "28" } });
    await deliver();
    await sleep(11_000);
  },
  async "an app that answers 400 to 60 events of one type"({ business, deliver, app, count }) {
    app.answer = ({ type }) => (type === "product.created" ? 400 : 200);
    for (let made = 0; made < 60; made++) business.createProduct();
    await deliver();
    await waitFor("the rejections", async () => (await count("attempts WHERE outcome = 'failed'")) >= 60);
  },
  async "500s from Stripe for one type"({ sim, business, deliver, count }) {
    sim.intercept(({ path }) => (path.startsWith("/v1/products") ? faults.serverError() : undefined));
    business.createProduct();
    await deliver();
    await waitFor("the failure", () => count("syncs WHERE error_code IS NOT NULL"));
  },
  async "two objects whose reads hang"({ sim, business, deliver }) {
    sim.intercept(({ path }) => (path.startsWith("/v1/products/") ? never() : undefined));
    for (const _ of [1, 2]) {
      business.createProduct();
      await deliver();
      await sleep(1000);
    }
  },
  async "an event that always times out at the app"({ business, deliver, app }) {
    app.answer = ({ type }) => (type === "product.created" ? never() : 200);
    business.createProduct();
    await deliver();
    await sleep(11_000);
  },
};

/** The median milliseconds from a purchase's first delivery to its last effect and forward. */
async function timePurchases(bench: Bench, runner: string, trouble) {
  const sim = await startSimulator({ livemode: true, limits: "stripe", latency: { retrieve: 100, list: 100 } });
  const { business } = sim;
  const price = sim.quietly(() => business.createPrice());
  const endpoint = sim.endpoint();
  const database = await bench.database();
  await query(database.url, TEAM_TABLES);
  const app = { answer: (_event) => 200 };
  const shop = await startDestination((event) => app.answer(event));
  const inngest = runner === "Inngest" ? await startInngestServer(bench.serverUrl) : undefined;
  const stripe = { STRIPE_API_BASE: sim.url, STRIPE_SECRET_KEY: sim.secretKey, STRIPE_WEBHOOK_SECRET: endpoint.secret };
  const env = { ...stripe, ...shop.env, ...inngest?.env, DATABASE_URL: database.url };
  const server = await startApp("start", { env, files: configWith(CREDITS) });
  endpoint.url = `${server.url}/api/webhooks/stripe`;
  const deliver = async () => (await endpoint.deliver({ concurrency: 8 })).acknowledged;

  async function purchase(): Promise<number> {
    await sleep(550);
    business.checkout({ price });
    const ids = await deliver();
    const took = () =>
      database.value(
        `SELECT extract(epoch FROM max(processed_at) - min(received_at))::float8 * 1000 FROM hookledger.events
        WHERE id = ANY($1) HAVING bool_and(state = 'processed') UNION ALL SELECT NULL`,
        [ids],
      );
    await waitFor("the purchase", took, { minutes: 1 });
    return took();
  }

  for (const _ of [1, 2]) await purchase();
  const count = (rows: string) => database.value(`SELECT count(*)::int FROM hookledger.${rows}`);
  await trouble({ sim, business, deliver, app, count });
  const times = [];
  for (let made = 0; made < PURCHASES; made++) times.push(await purchase());
  await server.stop("SIGKILL");
  await Promise.all([inngest?.destroy(), shop.close(), sim.close()]);
  await database.drop();
  return { ms: percentile(times, 0.5), worst: Math.max(...times) };
}

export async function measure(bench: Bench): Promise<Row[]> {
  const rows: Row[] = [];
  for (const runner of RUNNERS) {
    const contenders = Object.entries(TROUBLES).map(([name, start]) => [
      name,
      () => timePurchases(bench, runner, start),
    ]);
    const { nothing, ...others } = await bench.alternate(Object.fromEntries(contenders));
    for (const [name, { ms, worst }] of Object.entries(others)) {
      rows.push({
        work: `A purchase beside ${name} (${runner})`,
        ours: `${number(ms)} ms, at worst ${number(worst)}`,
        baseline: `Quiet: ${number(nothing.ms)} ms`,
        ...atMost(ms / nothing.ms, 2),
      });
    }
  }
  return rows;
}
