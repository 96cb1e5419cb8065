import { setTimeout as sleep } from "node:timers/promises";
import { HookledgerError } from "../lib/core/errors.ts";
import type { Instance } from "../lib/instance/instance.ts";
import { runnerProblems } from "../lib/operations/health/pipeline.ts";
import { listConcerns } from "../lib/operations/overview/health.ts";
import { readStatus, type Status } from "../lib/pipeline/deployment/status.ts";
import { commandActor } from "./environment.ts";
import { describeStatus } from "./status-text.ts";
import { withInstance } from "./with-instance.ts";

interface Options {
  waitDrained?: boolean;
  timeout?: number;
  json?: boolean;
}

const POLL_MS = 250;

async function waitUntilDrained(instance: Instance, seconds = Number.POSITIVE_INFINITY): Promise<Status> {
  const deadline = Date.now() + seconds * 1000;
  for (let told: string | undefined; ; await sleep(POLL_MS)) {
    const current = await readStatus(instance);
    // If no server has the embedded database open, nothing can be draining it.
    if (current.drained || Date.now() >= deadline || instance.database.ownsEmbedded) return current;
    const news = `Waiting for work to finish. ${(current.hold ?? current.stripeOutage)?.message ?? ""}`.trim();
    if (news !== told) console.error(news);
    told = news;
  }
}

function requireNothingLeft({ drained, events, consumers }: Status): void {
  if (!drained)
    throw new HookledgerError(
      "not_drained",
      "Work is still waiting. Start a server or `hookledger work` to process it.",
    );
  if (events.dead === 0 && consumers.every(({ dead, held }) => dead + held === 0)) return;
  throw new HookledgerError(
    "not_drained",
    "Some work is dead or held. Retry or dismiss it on the console's Failures page.",
  );
}

export function status({ waitDrained, timeout, json }: Options): Promise<void> {
  return withInstance(async (instance) => {
    const current = await (waitDrained ? waitUntilDrained(instance, timeout) : readStatus(instance));
    const [problems, concerns] = await Promise.all([runnerProblems(instance), listConcerns(instance, commandActor())]);
    console.log(json ? JSON.stringify({ ...current, problems, concerns }, null, 2) : describeStatus(current, concerns));
    if (waitDrained) requireNothingLeft(current);
  });
}
