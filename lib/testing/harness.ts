import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { HookledgerError } from "../core/errors.ts";
import { readSettings } from "../core/settings/settings.ts";
import type { Environment } from "../core/settings/variables.ts";
import { type CustomerAccess, readAccess } from "../inspect/customer-access.ts";
import { type Instance, openInstance } from "../instance/instance.ts";
import { type ProjectConfig, resolveProject } from "../instance/project.ts";
import { REDIRECT, type Redirect } from "../instance/redirect.ts";
import { confirmHolds } from "../pipeline/deployment/holds.ts";
import { registerProcess } from "../pipeline/deployment/register.ts";
import { readStatus } from "../pipeline/deployment/status.ts";
import { decode } from "../pipeline/handlers/effects.ts";
import { drain } from "../runner/drain.ts";
import { refOf } from "../stripe/object-ref.ts";
import { borrowDatabase, createThrowawayDatabase, HARNESS_ACCOUNT } from "./harness-database.ts";
import { HARNESS, type HarnessRuns, runsOf } from "./harness-runs.ts";
import {
  type Business,
  type DeliveryOptions,
  type Simulator,
  type SimulatorOptions,
  startSimulator,
} from "./simulator/index.ts";

/** A config, or an instance from `createHookledger`. */
export type HarnessSubject = ProjectConfig | { webhook(request: Request): Promise<Response> };

export interface HarnessOptions {
  /** Your own test database, for handlers that use `within`. Its ledger is emptied first, and your tables are left alone. */
  databaseUrl?: string;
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

export interface Harness extends HarnessRuns {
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
  /** What `ledger.access` gives. */
  access(customerId: string): Promise<CustomerAccess | null>;
  close(): Promise<void>;
}

const SETTLE_WITHIN_MS = 30_000;
const HASTE = {
  HOOKLEDGER_LOG_LEVEL: "silent",
  HOOKLEDGER_IN_FLIGHT_SECONDS: "0",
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

async function isDrained(instance: Instance): Promise<boolean> {
  await drain(instance);
  return (await readStatus(instance)).drained && (await instance.db.run.count({ where: { state: "running" } })) === 0;
}

async function settle(instance: Instance, allowDead = false): Promise<void> {
  for (const deadline = performance.now() + SETTLE_WITHIN_MS; !(await isDrained(instance)); await sleep(10)) {
    if (performance.now() < deadline) continue;
    const retrying = await describeTasks(instance, "retrying");
    throw new HookledgerError("not_drained", `Work is still waiting after 30 seconds.${retrying}`);
  }
  const dead = !allowDead && (await describeTasks(instance, "dead"));
  if (dead) throw new HookledgerError("tasks_died", `Tasks died.${dead}`);
}

async function listEffects({ db }: Instance, consumer?: string): Promise<RecordedEffect[]> {
  const rows = await db.effect.findMany({ where: { consumer, state: "done" }, orderBy: { finishedAt: "asc" } });
  return rows.map((row) => ({
    handler: row.consumer,
    key: row.key,
    input: decode(row.input),
    result: decode(row.result),
  }));
}

type Given = HarnessSubject | ((databaseUrl: string) => HarnessSubject | Promise<HarnessSubject>);

async function open(
  given: Given,
  options: HarnessOptions,
  atClose: (stop: () => unknown) => void,
): Promise<Omit<Harness, "close">> {
  const { databaseUrl } = options;
  const ca = databaseUrl && options.env?.DATABASE_CA_CERT;
  const database = await (databaseUrl ? borrowDatabase(databaseUrl, ca) : createThrowawayDatabase());
  atClose(database.close);
  const subject = typeof given === "function" ? await given(database.url) : given;
  const redirect: Redirect | undefined = Object(subject)[REDIRECT];

  // Rows that an earlier test left in the team's tables must not meet the same ids again.
  const own = databaseUrl
    ? { seed: randomUUID(), ...options.simulator, accountId: HARNESS_ACCOUNT }
    : options.simulator;
  const stripe = await startSimulator(own);
  atClose(() => stripe.close());
  const endpoint = stripe.endpoint({
    connect: "both",
    async send(body, headers) {
      const signature = headers["stripe-signature"];
      const chunks = (): Buffer[] => [Buffer.from(body)];
      return (await instance.receive({ signature, contentLength: null, text: async () => body, chunks })).status;
    },
  });
  const environment = {
    HOOKLEDGER_PAST_DUE_GRACE_DAYS: redirect?.env?.HOOKLEDGER_PAST_DUE_GRACE_DAYS,
    ...HASTE,
    ...options.env,
    ...(!databaseUrl && { HOOKLEDGER_DATABASE_CONNECTIONS: "2" }),
    DATABASE_URL: database.url,
    DATABASE_CA_CERT: ca,
    STRIPE_API_BASE: stripe.url,
    STRIPE_SECRET_KEY: stripe.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
  };
  const settings = readSettings(environment);
  const project = resolveProject(subject, settings);
  const instance: Instance = await openInstance({ settings, project, role: "worker", schema: "migrate" });
  atClose(instance.close);
  await registerProcess(instance);
  // This marks the ledger as a harness's before it has any event.
  await confirmHolds(instance);
  await redirect?.to(environment);
  atClose(() => redirect?.to());

  return {
    stripe,
    business: stripe.business,
    async deliver({ allowDead, ...how } = {}) {
      await endpoint.deliver({ duplicate: 1, order: "shuffled", ...how });
      await settle(instance, allowDead);
    },
    effects: (handler) => listEffects(instance, handler),
    tasks: (name) => listTasks(instance, name),
    access: (customerId) => readAccess(instance.database.pool, HARNESS, customerId),
    ...runsOf(instance, (allowDead) => settle(instance, allowDead)),
  };
}

/**
 * Runs your handlers on the real pipeline, with a simulated Stripe and a throwaway embedded database.
 * Given a function, it calls it with that database's address, so that your own client can connect to it.
 */
export async function startHarness(subject: Given, options: HarnessOptions = {}): Promise<Harness> {
  const stops: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const stop of stops.splice(0)) await stop();
  }
  try {
    return { ...(await open(subject, options, (stop) => stops.unshift(stop))), close };
  } catch (error) {
    await close();
    throw error;
  }
}
