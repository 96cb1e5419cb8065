// The usual advice: on each event, retrieve its object and store it. Both ways use all of Stripe's rate limit.
import { setTimeout as sleep } from "node:timers/promises";
import { Inngest } from "inngest";
import { serve } from "inngest/edge";
import pg from "pg";
import { groupBy } from "../../../lib/core/collections.ts";
import type { Simulator } from "../../../lib/testing/simulator/index.ts";
import { serveFetch } from "../../support/http.ts";

const PER_SECOND = 25;

export interface Subject {
  id: string;
  type: string;
}

export async function openMirror(sim: Simulator, url: string) {
  const pool = new pg.Pool({ connectionString: url });
  await pool.query("CREATE TABLE objects (id text PRIMARY KEY, data jsonb)");
  const stripe = sim.client();
  const mirror = {
    handled: 0,
    close: () => pool.end(),
    async handle({ id, type }: Subject): Promise<void> {
      const object = await stripe.rawRequest("GET", `/v1/${type}s/${id}`).catch((error) => {
        if (error.statusCode !== 429) throw error;
      });
      if (!object) return sleep(200 + Math.random() * 800).then(() => mirror.handle({ id, type }));
      await pool.query("INSERT INTO objects VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET data = $2", [id, object]);
      mirror.handled++;
    },
  };
  return mirror;
}

type Mirror = Awaited<ReturnType<typeof openMirror>>;

/** Each endpoint is called at its limit, side by side. */
export async function inProcess(mirror: Mirror, subjects: Subject[]) {
  const lanes = [...groupBy(subjects, ({ type }) => type).values()];
  const paced = (subject: Subject, index: number) =>
    sleep((index * 1000) / PER_SECOND).then(() => mirror.handle(subject));
  await Promise.all(lanes.flatMap((lane) => lane.map(paced)));
}

/** One run of one step per event, throttled per endpoint. Resolves with the function that sends the events. */
export async function onInngest(mirror: Mirror, env: Record<string, string>) {
  const keys = { eventKey: env.INNGEST_EVENT_KEY, signingKey: env.INNGEST_SIGNING_KEY };
  const client = new Inngest({ id: "baseline", isDev: false, baseUrl: env.INNGEST_BASE_URL, ...keys });
  const throttle = { key: "event.data.type", limit: PER_SECOND, period: "1s" } as const;
  const sync = client.createFunction(
    { id: "sync", triggers: [{ event: "stripe/event" }], throttle },
    ({ event, step }) => step.run("retrieve and store", () => mirror.handle(event.data)),
  );
  const app = await serveFetch(serve({ client, functions: [sync] }));
  await fetch(`${app.url}/api/inngest`, { method: "PUT" });
  return {
    close: app.close,
    async send(subjects: Subject[]) {
      for (let from = 0; from < subjects.length; from += 500) {
        await client.send(subjects.slice(from, from + 500).map((data) => ({ name: "stripe/event", data })));
      }
    },
  };
}
