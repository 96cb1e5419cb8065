import assert from "node:assert/strict";
import { linkToInngest } from "../../inngest/client.ts";
import { dueNow } from "../../inngest/events.ts";
import { createFunctions } from "../../inngest/functions.ts";
import { announceUpcoming } from "../../inngest/steps.ts";
import { createLog } from "../../lib/core/log.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { openInstance } from "../../lib/instance/instance.ts";
import { resolveProject } from "../../lib/instance/project.ts";
import { registerProcess } from "../../lib/pipeline/deployment/register.ts";
import { serveFetch } from "../support/http.ts";
import { query } from "../support/postgres.ts";
import { DAY, openAccount } from "./account.ts";
import { type Bench, command, NO_LIMITS, number, type Row } from "./bench.ts";

const SUBSCRIPTIONS = 200;
const MOST_READS = 5000;

/** No Inngest server can skip time, so this calls the product's functions as one would, and counts each run and step. */
async function idleFor(bench: Bench, days: number, host: Record<string, string>) {
  const { sim, env: stripeEnv } = await openAccount(SUBSCRIPTIONS);
  const database = await bench.database();
  await query(database.url, `ALTER DATABASE ${database.name} SET synchronous_commit = off`);
  const env = { ...stripeEnv, ...NO_LIMITS, DATABASE_URL: database.url };
  await command(["backfill"], { env });

  let aheadMs = 0;
  const now = () => new Date(Date.now() + aheadMs);
  const waiting = [];
  const seenAt = new Map<string, number>();
  const inngest = await serveFetch(async (request) => {
    for (const event of await request.json()) {
      if (event.id && aheadMs < seenAt.get(event.id) + DAY * 1000) continue;
      seenAt.set(event.id, aheadMs);
      waiting.push({ event, dueAt: (event.data.at ?? Date.now()) + aheadMs });
    }
    return Response.json({ ids: [], status: 200 });
  });
  const settings = readSettings({
    ...env,
    ...host,
    INNGEST_BASE_URL: inngest.url,
    INNGEST_EVENT_KEY: "idle",
    INNGEST_SIGNING_KEY: "00",
  });
  const errors = [];
  const log = createLog("error", { write: (line) => void errors.push(line) });
  const instance = await openInstance({
    settings,
    project: resolveProject(undefined, settings),
    role: "worker",
    log,
    now,
  });
  const link = linkToInngest(instance, settings.inngest);
  await registerProcess(instance);
  instance.onWake(async (work) => void (await (work ? link.client.send(dueNow(work)) : announceUpcoming(link))));

  let executions = 0;
  const step = {
    run: (_: string, work: () => unknown) => {
      executions++;
      return work();
    },
    // Waits are kept on the database's clock, which does not skip.
    sleepUntil: async (_: string, until: Date) => {
      executions++;
      await instance.db.run.updateMany({
        where: { state: "running", dueAt: { lte: until } },
        data: { dueAt: new Date() },
      });
    },
  };
  const functions = createFunctions(link);
  function execute(event: { name: string }) {
    const triggered = functions.find(({ opts }) => opts.triggers.some((trigger) => trigger.event === event.name));
    return Reflect.get(triggered, "fn")({ event, step, runId: String(++executions) });
  }

  sim.resetRequests();
  const seconds = link.settings.tickMinutes * 60;
  const began = Date.now();
  for (let tick = 1; tick <= (days * DAY) / seconds; tick++) {
    const skipped = Math.round((began + tick * seconds * 1000 - now().getTime()) / 1000);
    aheadMs += skipped * 1000;
    sim.clock.advance(skipped);
    await execute({ name: "hookledger/tick" });
    const next = () => waiting.findIndex(({ dueAt }) => dueAt < now().getTime() + seconds * 1000);
    for (let index = next(); index >= 0; index = next()) await execute(waiting.splice(index, 1)[0].event);
  }

  assert.deepEqual(errors, []);
  for (const schedule of ["events", "look-back", "drift"]) {
    const { finishedAt } = await instance.db.run.findFirstOrThrow({
      where: { schedule, state: "completed" },
      orderBy: { id: "desc" },
    });
    assert.ok(now().getTime() - finishedAt.getTime() < 2 * DAY * 1000, `The ${schedule} check has stopped.`);
  }
  await instance.close();
  await Promise.all([sim.close(), inngest.close(), database.drop()]);
  return { reads: sim.requests.length, executions };
}

export async function measure(bench: Bench): Promise<Row[]> {
  const days = Math.max(2, bench.sized(31));
  // These are counts, which neither a second run nor a busy machine would change.
  const [server, serverless] = await Promise.all([
    idleFor(bench, days, {}),
    idleFor(bench, days, { AWS_LAMBDA_FUNCTION_NAME: "hookledger", HOOKLEDGER_URL: "http://127.0.0.1:3000" }),
  ]);
  const row = (work: string, count: number, monthly: number): Row => {
    const most = Math.floor((monthly * days) / 31);
    return { work, ours: number(count), baseline: "", result: "", target: `≤ ${number(most)}`, met: count <= most };
  };
  return [
    row(
      `Stripe reads in ${days} idle days of simulated time, with ${SUBSCRIPTIONS} subscriptions`,
      server.reads,
      MOST_READS,
    ),
    row("Inngest runs and steps in those", server.executions, 25_000),
    row("Stripe reads, with serverless defaults", serverless.reads, MOST_READS),
    row("Inngest runs and steps, with serverless defaults", serverless.executions, 5000),
  ];
}
