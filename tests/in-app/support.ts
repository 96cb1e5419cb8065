import { InngestTestEngine } from "@inngest/test";
import { Inngest } from "inngest";
import { onTestFinished, vi } from "vitest";
import { createHookledger } from "../../lib/index.ts";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { createTestDatabase } from "../support/database.ts";
import { serveFetch } from "../support/http.ts";
import { query } from "../support/postgres.ts";

/** A team's app on a database of its own. `load` runs its `lib/ledger.ts`, as Next does for each bundle and each edit. */
export async function startTeamApp({ empty = false, env: more = {} } = {}) {
  const [database, sim] = await Promise.all([createTestDatabase({ empty }), startSimulator()]);
  const ledgers = [];
  const post = (body, headers = {}) =>
    ledgers.at(-1).webhook(new Request("http://127.0.0.1/api/webhooks/stripe", { method: "POST", body, headers }));
  const endpoint = sim.endpoint({ send: async (body, headers) => (await post(body, headers)).status });
  const env = {
    ...database.env,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
    STRIPE_API_BASE: sim.url,
    HOOKLEDGER_LOG_LEVEL: "silent",
    ...more,
  };
  function define(config) {
    ledgers.push(createHookledger({ ...config, env }));
    return ledgers.at(-1);
  }
  onTestFinished(async () => {
    for (const ledger of ledgers) await ledger.close();
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    await Promise.all([sim.close(), database.drop()]);
  });
  return {
    business: sim.business,
    endpoint,
    post,
    url: database.url,
    env,
    define,
    load: (...handlers) => define({ handlers }),
    column: async (select) => (await query(database.url, select)).map((row) => Object.values(row)[0]),
  };
}

/** Takes events as Inngest does, and keeps them until `run`. */
export async function startInngest() {
  const events = [];
  const server = await serveFetch(async (request) => {
    events.push(...(await request.json()));
    return Response.json({ status: 200, ids: ["id"] });
  });
  onTestFinished(server.close);
  return {
    events,
    url: server.url,
    /** Runs the app's functions for the events so far, and for those that they send. A sleep ends at once. */
    async run(ledger) {
      const functions = ledger.inngestFunctions(new Inngest({ id: "shop", baseUrl: server.url, isDev: true }));
      for (let event = events.shift(); event; event = events.shift()) {
        const steps = [{ id: "wait until it is due", handler: () => null }];
        const target = functions.find(({ opts }) => opts.triggers[0].event === event.name);
        const { error } = await new InngestTestEngine({ function: target, events: [event], steps }).execute();
        if (error) throw error;
      }
    },
  };
}
