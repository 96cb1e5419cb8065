import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { InngestTestEngine } from "@inngest/test";
import { describe } from "vitest";
import { linkToInngest } from "../../inngest/client.ts";
import type { DueEvent } from "../../inngest/events.ts";
import { createFunctions } from "../../inngest/functions.ts";
import { startRunner } from "../../inngest/start-runner.ts";
import type { Instance } from "../../lib/instance/instance.ts";
import { startEmbeddedRunner } from "../../lib/runner/embedded.ts";
import { listen, serveFetch } from "./http.ts";
import { hasInngestServer, startInngestServer } from "./inngest-server.ts";

export type Runner = "embedded" | "@inngest/test" | "Inngest server";

/** Runs a suite once on each runner. The real server needs `INNGEST_BIN`, and is reported as skipped without it. */
export function describeOnEachRunner(name: string, suite: (runner: Runner) => void) {
  describe(`${name}, on the embedded runner`, () => suite("embedded"));
  describe(`${name}, on @inngest/test`, () => suite("@inngest/test"));
  describe.skipIf(!hasInngestServer)(`${name}, on an Inngest server`, () => suite("Inngest server"));
}

export const linkOf = (instance: Instance) => linkToInngest(instance, instance.settings.inngest);

interface Prepared {
  env: Record<string, string>;
  start(instance: Instance): Promise<() => Promise<unknown>>;
}

/** Takes events over HTTP as Inngest does, drops ids that it has seen, and runs each one's function in the test engine. */
async function prepareTestEngine(): Promise<Prepared> {
  const stopping = new AbortController();
  const seen = new Set<string>();
  const runs = new Set<Promise<unknown>>();
  let functions: ReturnType<typeof createFunctions> = [];

  async function run(event: DueEvent) {
    await sleep(Math.max(0, (event.data.at ?? 0) - Date.now()), undefined, { signal: stopping.signal });
    const target = functions.find(({ opts }) => opts.triggers.some((trigger) => trigger.event === event.name));
    const steps = [{ id: "wait until it is due", handler: () => null }];
    await new InngestTestEngine({ function: target, events: [event], steps }).execute();
  }

  const server = await listen(
    createServer(async (request, response) => {
      const body = await json(request);
      const events = request.url?.startsWith("/e/") ? (body as DueEvent[]) : [];
      for (const event of events.filter(({ id }) => !id || (!seen.has(id) && seen.add(id)))) {
        const running = run(event)
          .catch(() => {})
          .finally(() => runs.delete(running));
        runs.add(running);
      }
      response.end(JSON.stringify({ status: 200, ids: events.map(() => "id") }));
    }),
  );
  return {
    env: { INNGEST_DEV: server.url },
    async start(instance) {
      functions = createFunctions(linkOf(instance));
      const runner = await startRunner(instance);
      return async () => {
        await runner.stop();
        stopping.abort();
        await Promise.all(runs);
        await server.close();
      };
    },
  };
}

async function prepareServer(): Promise<Prepared> {
  const inngest = await startInngestServer();
  const requests = new Set<Promise<Response>>();
  let route: (request: Request) => Promise<Response>;
  const app = await serveFetch((request) => {
    const answer = route(request).finally(() => requests.delete(answer));
    requests.add(answer);
    return answer;
  });
  return {
    env: { ...inngest.env, INNGEST_SERVE_ORIGIN: app.url },
    async start(instance) {
      const runner = await startRunner(instance);
      route = runner.route;
      return async () => {
        await runner.stop();
        await inngest.destroy();
        await Promise.all(requests);
        await app.close();
      };
    },
  };
}

export async function prepareRunner(runner: Runner | "none"): Promise<Prepared> {
  if (runner === "@inngest/test") return prepareTestEngine();
  if (runner === "Inngest server") return prepareServer();
  return {
    env: {},
    start: async (instance) => (runner === "embedded" ? startEmbeddedRunner(instance).stop : async () => {}),
  };
}
