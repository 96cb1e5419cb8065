import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../lib/core/package-root.ts";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { runTool } from "../../scripts/run-tool.ts";
import { freePort } from "../support/ports.ts";
import { query } from "../support/postgres.ts";
import { launchNode, startApp } from "../support/processes.ts";
import { atLeast, type Bench, command, type Figures, number, type Row } from "./bench.ts";
import { postAll } from "./load.ts";
import { installPeer, PEER } from "./peer.ts";

const BASELINES = join(packageRoot(), "tests/bench/baselines");
const NEXT = join(packageRoot(), "node_modules/next/dist/bin/next");

/** Built in a folder that git ignores, since Next and Prisma write beside the source. */
function buildNextBaselines() {
  const folder = join(packageRoot(), ".hookledger/bench-next-app");
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(BASELINES, "next-app"), folder, { recursive: true });
  runTool("prisma", ["generate", "--no-hints", "--schema", join(folder, "schema.prisma")]);
  runTool("next", ["build", folder], { NODE_ENV: "production" });
  return folder;
}

export async function measure(bench: Bench): Promise<Row[]> {
  const [PEER_FOLDER, nextApp] = [installPeer(), buildNextBaselines()];
  const sim = await startSimulator();
  const endpoint = sim.endpoint();
  sim.business.setSubscriptionStatus(sim.business.subscribe().subscription, "past_due");
  const { body: sample } = endpoint.sign(endpoint.take().at(-1));
  const stripe = { STRIPE_API_BASE: sim.url, STRIPE_SECRET_KEY: sim.secretKey, STRIPE_WEBHOOK_SECRET: endpoint.secret };

  /** Each is of another subscription and customer, with random ids as Stripe's are. */
  const bodies = (count: number) =>
    Array.from({ length: count }, () => {
      const fresh = randomBytes(9).toString("hex");
      return sample.replace(/\b(evt|req|sub|si|cus|in)_\w{14,}/g, (id, prefix) => `${prefix}_${fresh}${id.slice(-6)}`);
    });

  function contender(
    events: number,
    template: string,
    table: string | null,
    start: (env) => Promise<[{ stop }, string]>,
  ) {
    return async (): Promise<Figures> => {
      const database = await bench.database(template);
      const [server, url] = await start({
        ...stripe,
        PEER_FOLDER,
        DATABASE_URL: database.url,
        PORT: String(await freePort()),
      });
      const [warmUp, count] = [bench.sized(events / 4), bench.sized(events)];
      await postAll(url, bodies(warmUp), endpoint.secret).catch((cause) => {
        throw new Error(server.output().slice(0, 2000), { cause });
      });
      const figures = await postAll(url, bodies(count), endpoint.secret);
      await server.stop();
      if (table) assert.equal(await database.value(`SELECT count(*)::int FROM ${table}`), warmUp + count);
      await database.drop();
      return figures;
    };
  }

  const ours = (how: "receiver" | "start") => async (env) => {
    await command(["pause"], { env });
    const app = await startApp(how, { env });
    return [app, `${app.url}/api/webhooks/stripe`];
  };
  const baseline =
    (args: string[], path = "/") =>
    async (env) => {
      if (path === "/insert")
        await query(env.DATABASE_URL, "CREATE TABLE events (id text PRIMARY KEY, type text, payload text)");
      const server = await launchNode(args, { env });
      await server.printed(/Ready/);
      return [server, `http://127.0.0.1:${env.PORT}${path}`];
    };
  const nextStart = [NEXT, "start", nextApp, "--hostname", "127.0.0.1"];

  const { receiver, express, peer, route, insert, empty } = await bench.alternate({
    receiver: contender(30_000, "migrated", "hookledger.events", ours("receiver")),
    express: contender(15_000, "template0", "jobs", baseline([join(BASELINES, "express.js"), "pg"])),
    peer: contender(6000, "template0", "stripe.subscriptions", baseline([join(BASELINES, "express.js"), "peer"])),
    route: contender(10_000, "migrated", "hookledger.events", ours("start")),
    insert: contender(6000, "template0", "events", baseline(nextStart, "/insert")),
    empty: contender(10_000, "template0", null, baseline(nextStart, "/empty")),
  });
  await sim.close();

  const show = ({ perSecond, p99 }: Figures) => `${number(perSecond)}/s, p99 ${number(p99)} ms`;
  const row = (work: string, mine: Figures, name: string, theirs: Figures, target: number, lowerP99 = false): Row => {
    const verdict = atLeast(mine.perSecond / theirs.perSecond, target);
    return {
      work: `Acknowledge ${number(sample.length / 1000, 1)} KB events at ${work}`,
      ours: show(mine),
      baseline: `${name}: ${show(theirs)}`,
      ...verdict,
      ...(lowerP99 && { target: `${verdict.target}, lower p99`, met: verdict.met && mine.p99 < theirs.p99 }),
    };
  };
  return [
    row("`hookledger receiver`", receiver, "Express and pg", express, 3, true),
    row("`hookledger receiver`", receiver, PEER, peer, 4, true),
    row("the Next route", route, "One Prisma insert", insert, 1.5),
    row("the Next route", route, "An empty route", empty, 0.75),
  ];
}
