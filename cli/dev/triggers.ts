import { randomUUID } from "node:crypto";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { HookledgerError, messageOf } from "../../lib/core/errors.ts";
import { plural } from "../../lib/core/text/words.ts";
import { adviceOn, readStatus } from "../../lib/pipeline/deployment/status.ts";
import type { Pipeline } from "../../lib/pipeline/pipeline.ts";
import type { TriggerRequest } from "../../lib/testing/dev/request.ts";
import type { DevStripe } from "../../lib/testing/dev/stripe.ts";
import type { Endpoint } from "../../lib/testing/simulator/index.ts";
import { listen } from "../serve/listen.ts";
import type { Result, Results } from "./results.ts";

export interface Stage {
  instance: Pipeline;
  stripe: DevStripe;
  endpoint: Endpoint;
  results: Results;
  /** Whether whatever runs the handlers is up. It waits for a reload. */
  isReady(): Promise<boolean>;
}

/** A dev server compiles a route when it is first asked for. */
const START_WITHIN_MS = 30_000;
/** Longer than a task's default time limit. */
const FINISH_WITHIN_MS = 45_000;
const POLL_MS = 100;

function fail(message: string): never {
  throw new HookledgerError("trigger_failed", message);
}

/** What is not taken stays queued, and goes with the next trigger. */
async function deliver(endpoint: Endpoint): Promise<number> {
  const [first] = endpoint.queued;
  if (!first) return 0;
  let status = await endpoint.send(first);
  for (const deadline = Date.now() + START_WITHIN_MS; status === 0 && Date.now() < deadline; await sleep(POLL_MS))
    status = await endpoint.send(first);
  if (status === 0)
    fail(`Nothing answers at ${endpoint.url}. If your app is elsewhere, give \`hookledger dev\` its --url.`);
  if (status === 404)
    fail(`${endpoint.url} answered 404. Run \`hookledger init\`, or give \`hookledger dev\` the route's --url.`);
  if (status !== 200) fail(`${endpoint.url} answered ${status}. The output of your app says why.`);
  // The first event goes again with the rest, as Stripe may send one twice.
  const { failed, acknowledged } = await endpoint.deliver({ order: "shuffled", concurrency: 4 });
  return failed === 0 ? acknowledged.length : fail(`${endpoint.url} did not take ${plural(failed, "event")}.`);
}

/** Waits until each task that can run has had a try. Returns what a person should know about the others. */
async function settle(instance: Pipeline): Promise<string[]> {
  for (const started = Date.now(); ; await sleep(POLL_MS)) {
    const { hold, syncs, workers, consumers } = await readStatus(instance);
    if (hold) fail(hold.message);
    const isBusy = consumers.some(({ paused, waiting, unserved }) => !paused && waiting > unserved);
    if (workers > 0 && syncs === 0 && !isBusy)
      return consumers.flatMap((one) => adviceOn(one) ?? (one.paused ? `"${one.name}" is paused.` : []));
    if (workers === 0 && Date.now() - started > START_WITHIN_MS / 3)
      fail(
        "The events are stored, and nothing is processing them. Call `ledger.start()` in instrumentation.ts, or run Inngest's dev server.",
      );
    if (Date.now() - started > FINISH_WITHIN_MS)
      fail("The work has not finished yet. `hookledger status` shows what is waiting.");
  }
}

async function perform(stage: Stage, request: TriggerRequest, report: (result: Result) => void): Promise<void> {
  const say = (line: string): void => report({ line, isFailure: false });
  if (!(await stage.isReady()))
    fail("Nothing was triggered, because your code did not start. The output of `hookledger dev` says why.");
  for (const sentence of stage.stripe.play(request)) {
    console.log(`→ ${sentence}`);
    say(`→ ${sentence}`);
    let count = 0;
    const unlisten = stage.results.listen((result) => {
      count++;
      report(result);
    });
    try {
      const delivered = await deliver(stage.endpoint);
      const advice = await settle(stage.instance);
      await stage.results.flush();
      if (count === 0) say(`No handler ran for its ${plural(delivered, "event")}.`);
      advice.forEach(say);
    } finally {
      unlisten();
    }
  }
}

/** Takes triggers one at a time, and answers each with a line of JSON for every result. Returns its secret address. */
export async function serveTriggers(stage: Stage): Promise<string> {
  const listener = await listen("127.0.0.1", 0);
  const path = `/${randomUUID()}`;
  let last = Promise.resolve();
  listener.serve((request, response) => {
    if (request.url !== path) return void response.writeHead(404).end();
    const report = (result: Result): void => void response.write(`${JSON.stringify(result)}\n`);
    last = last
      .then(async () => perform(stage, (await json(request)) as TriggerRequest, report))
      .catch((error: unknown) => report({ line: messageOf(error), isFailure: true }))
      .then(() => void response.end());
  });
  return `http://127.0.0.1:${listener.port}${path}`;
}
