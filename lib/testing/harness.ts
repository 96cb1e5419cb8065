import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HookledgerError } from "../core/errors.ts";
import { readSettings } from "../core/settings/settings.ts";
import type { Environment } from "../core/settings/variables.ts";
import { type Instance, openInstance } from "../instance/instance.ts";
import { type ProjectConfig, resolveProject } from "../instance/project.ts";
import { registerProcess } from "../pipeline/deployment/register.ts";
import { readStatus } from "../pipeline/deployment/status.ts";
import { decode } from "../pipeline/handlers/effects.ts";
import { drain } from "../runner/drain.ts";
import { refOf } from "../stripe/object-ref.ts";
import {
  type Business,
  type DeliveryOptions,
  type Simulator,
  type SimulatorOptions,
  startSimulator,
} from "./simulator/index.ts";

export interface HarnessOptions {
  simulator?: SimulatorOptions;
  /** Settings such as `HOOKLEDGER_PAST_DUE_GRACE_DAYS`. The process's own environment is never read. */
  env?: Environment;
}

export interface RecordedEffect {
  handler: string;
  key: string;
  input: unknown;
  result: unknown;
}

export interface RecordedTask {
  /** The handler or destination. */
  name: string;
  objectId: string;
  state: string;
  /** What the handler returned, or its last error. */
  sentence: string | null;
}

export interface Harness {
  stripe: Simulator;
  /** What can happen at Stripe: `checkout`, `subscribe`, `renew`, `refund` and more. */
  business: Business;
  /**
   * Delivers the events made since the last call, by default each twice and all shuffled, and waits for their tasks.
   * Rejects if a task dies, unless `allowDead` is set.
   */
  deliver(options?: DeliveryOptions & { allowDead?: boolean }): Promise<void>;
  /** The completed `once` calls, oldest first. */
  effects(handler?: string): Promise<RecordedEffect[]>;
  tasks(name?: string): Promise<RecordedTask[]>;
  close(): Promise<void>;
}

const SETTLE_WITHIN_MS = 30_000;
const HASTE = {
  HOOKLEDGER_LOG_LEVEL: "silent",
  HOOKLEDGER_MAX_ATTEMPTS: "3",
  HOOKLEDGER_RETRY_SECONDS: "0.01",
  HOOKLEDGER_STRIPE_RATE_LIMIT: "100000",
  HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "100000",
};

async function listTasks({ db }: Instance, consumer?: string): Promise<RecordedTask[]> {
  const rows = await db.task.findMany({ where: { consumer }, orderBy: { id: "asc" } });
  return rows.map(({ consumer: name, objectKey, state, result, error }) => ({
    name,
    objectId: refOf(objectKey).id,
    state,
    sentence: result ?? error,
  }));
}

async function describeTasks(instance: Instance, state: string): Promise<string> {
  const tasks = (await listTasks(instance)).filter((task) => task.state === state);
  return tasks
    .map(
      ({ name, objectId, sentence }) => `
${name} on ${objectId}: ${sentence}`,
    )
    .join("");
}

async function settle(instance: Instance): Promise<void> {
  const deadline = performance.now() + SETTLE_WITHIN_MS;
  for (await drain(instance); !(await readStatus(instance)).drained; await drain(instance)) {
    if (performance.now() > deadline) {
      throw new HookledgerError(
        "not_drained",
        `Work is still waiting after 30 seconds.${await describeTasks(instance, "retrying")}`,
      );
    }
    await sleep(10);
  }
}

/** Runs your configuration on the real pipeline, with a simulated Stripe and a throwaway embedded database. */
export async function startHarness(config: ProjectConfig, options: HarnessOptions = {}): Promise<Harness> {
  const project = resolveProject(config, readSettings({ ...options.env }));
  const stripe = await startSimulator(options.simulator);
  const dataDir = await mkdtemp(join(tmpdir(), "hookledger-harness-"));
  const endpoint = stripe.endpoint({
    connect: "both",
    async send(body, headers) {
      const signature = headers["stripe-signature"];
      const answer = await instance.receive({
        signature,
        contentLength: null,
        text: async () => body,
        chunks: () => [Buffer.from(body)],
      });
      return answer.status;
    },
  });
  const settings = readSettings({
    ...HASTE,
    ...options.env,
    DATABASE_URL: undefined,
    HOOKLEDGER_DATA_DIR: dataDir,
    STRIPE_API_BASE: stripe.url,
    STRIPE_SECRET_KEY: stripe.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
  });
  const instance: Instance = await openInstance({ settings, project, role: "worker", schema: "migrate" });
  await registerProcess(instance);

  return {
    stripe,
    business: stripe.business,
    async deliver({ allowDead, ...how } = {}) {
      await endpoint.deliver({ duplicate: 1, order: "shuffled", ...how });
      await settle(instance);
      const dead = await describeTasks(instance, "dead");
      if (dead && !allowDead) throw new HookledgerError("tasks_died", `Tasks died.${dead}`);
    },
    async effects(consumer) {
      const rows = await instance.db.effect.findMany({
        where: { consumer, state: "done" },
        orderBy: { finishedAt: "asc" },
      });
      return rows.map((row) => ({
        handler: row.consumer,
        key: row.key,
        input: decode(row.input),
        result: decode(row.result),
      }));
    },
    tasks: (name) => listTasks(instance, name),
    async close() {
      await Promise.all([instance.close(), stripe.close()]);
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
