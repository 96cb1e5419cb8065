import { setTimeout as sleep } from "node:timers/promises";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { hasInngestServer, startInngestServer } from "../support/inngest-server.ts";
import { startApp } from "../support/processes.ts";
import { type Bench, number, percentile, type Row, waitFor } from "./bench.ts";

const RETRIEVE_MS = 100;
const WARM_UP = 3;
/** Long enough for the system to fall quiet, and uneven, so that events do not keep step with any poll. */
const quietMs = (index: number) => 550 + ((index * 37) % 150);

/** Milliseconds from received to processed, for events that `act` makes one at a time. */
export async function timeEvents(endpoint, database, count: number, act: () => unknown): Promise<number[]> {
  const times = [];
  for (let index = 0; index < WARM_UP + count; index++) {
    act();
    const [id] = (await endpoint.deliver()).acknowledged;
    const took = () =>
      database.value(
        "SELECT extract(epoch FROM processed_at - received_at)::float8 * 1000 FROM hookledger.events WHERE id = $1",
        [id],
      );
    await sleep(quietMs(index));
    await waitFor("the event", took, { minutes: 1 });
    times.push(await took());
  }
  return times.slice(WARM_UP);
}

export async function measure(bench: Bench): Promise<Row[]> {
  const contender = (inngest: boolean) => async () => {
    const sim = await startSimulator({
      livemode: true,
      limits: "stripe",
      latency: { retrieve: RETRIEVE_MS, list: 500 },
    });
    const endpoint = sim.endpoint();
    const database = await bench.database();
    const server = inngest ? await startInngestServer(bench.serverUrl) : undefined;
    const stripe = {
      STRIPE_API_BASE: sim.url,
      STRIPE_SECRET_KEY: sim.secretKey,
      STRIPE_WEBHOOK_SECRET: endpoint.secret,
    };
    const app = await startApp("start", { env: { ...stripe, ...server?.env, DATABASE_URL: database.url } });
    endpoint.url = `${app.url}/api/webhooks/stripe`;
    const times = await timeEvents(endpoint, database, bench.sized(25), () => sim.business.createCustomer());
    await Promise.all([app.stop(), server?.destroy(), sim.close()]);
    await database.drop();
    return { p95: percentile(times, 0.95) };
  };

  const results = await bench.alternate({
    embedded: contender(false),
    ...(hasInngestServer && { Inngest: contender(true) }),
  });
  return Object.entries(results).map(([runner, { p95 }]) => {
    const most = runner === "embedded" ? 100 : 1000;
    return {
      work: `One event on a quiet system, received to processed (${runner})`,
      ours: `p95 ${number(p95)} ms`,
      baseline: `The retrieve itself: ${RETRIEVE_MS} ms`,
      result: `+${number(p95 - RETRIEVE_MS)} ms`,
      target: `< +${number(most)} ms`,
      met: p95 - RETRIEVE_MS < most,
    };
  });
}
