import { expect, onTestFinished } from "vitest";
import type { Actor } from "../../lib/auth/roles.ts";
import { createLog } from "../../lib/core/log.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { type Instance, openInstance } from "../../lib/instance/instance.ts";
import { type ProjectConfig, resolveProject } from "../../lib/instance/project.ts";
import { registerProcess } from "../../lib/pipeline/deployment/register.ts";
import { readStatus } from "../../lib/pipeline/deployment/status.ts";
import type { ProcessRole } from "../../lib/pipeline/pipeline.ts";
import { drain } from "../../lib/runner/drain.ts";
import {
  type DeliveryOptions,
  type EndpointOptions,
  type SimulatorOptions,
  startSimulator,
} from "../../lib/testing/simulator/index.ts";
import { createTestDatabase } from "./database.ts";
import { prepareRunner, type Runner } from "./runners.ts";

export const engineer: Actor = { name: "engineer@example.com", role: "engineer" };

export interface ProcessOptions {
  /** With "none", work is done only by `drain` and `settle`. */
  runner?: Runner | "none";
  config?: ProjectConfig;
  env?: Record<string, string | undefined>;
  role?: ProcessRole;
  now?: () => Date;
}

export type System = Awaited<ReturnType<typeof startSystem>>;

export { drain };

/** Posts to the receive function as an HTTP server would. */
export async function post(instance: Instance, body: string, headers: Record<string, string> = {}) {
  const answer = await instance.receive({
    signature: headers["stripe-signature"],
    contentLength: String(Buffer.byteLength(body)),
    text: async () => body,
    chunks: () => [Buffer.from(body)],
  });
  void answer.afterwards();
  return answer;
}

/** The product on a database of its own, behind a simulated Stripe. It is taken down when the test ends. */
export async function startSystem(
  options: ProcessOptions & { sim?: SimulatorOptions; endpoint?: EndpointOptions } = {},
) {
  const [database, sim] = await Promise.all([createTestDatabase(), startSimulator(options.sim)]);
  const send = async (body: string, headers: Record<string, string>) =>
    (await post(main.instance, body, headers)).status;
  const endpoint = sim.endpoint({ connect: "both", send, ...options.endpoint });
  const logs: Record<string, unknown>[] = [];
  const env = {
    ...database.env,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
    STRIPE_API_BASE: sim.url,
    HOOKLEDGER_STRIPE_RATE_LIMIT: "100000",
    HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "100000",
    HOOKLEDGER_RETRY_SECONDS: "0.05",
    HOOKLEDGER_MAX_ATTEMPTS: "3",
    ...options.env,
  };
  const stops = new Set<() => Promise<void>>();

  /** Another process on the same database, with the first one's options unless others are given. */
  async function startProcess(changes: ProcessOptions = {}) {
    const { runner = "none", config, role = "worker", now } = { ...options, ...changes };
    const prepared = await prepareRunner(runner);
    const settings = readSettings({ ...env, ...prepared.env, ...changes.env });
    const log = createLog("info", { write: (line) => void logs.push(JSON.parse(line)) });
    const instance = await openInstance({ settings, project: resolveProject(config, settings), role, log, now });
    await registerProcess(instance);
    const stopRunner = await prepared.start(instance);
    const stop = async () => {
      if (!stops.delete(stop)) return;
      await stopRunner();
      await instance.close();
    };
    stops.add(stop);
    return { instance, runner, stop };
  }

  onTestFinished(async () => {
    await sim.close();
    for (const stop of stops) await stop();
    await database.drop();
  });
  let main = await startProcess();

  const system = {
    sim,
    business: sim.business,
    endpoint,
    /** For a child process on the same database and simulator. */
    env,
    /** Every line logged so far. */
    logs,
    /** For more endpoints: `sim.endpoint({ send, secret: endpoint.secret, … })`. */
    send,
    get instance() {
      return main.instance;
    },
    get db() {
      return main.instance.db;
    },
    startProcess,
    /** A new deploy in place of the running one. */
    async restart(changes: ProcessOptions = {}, whileDown?: () => Promise<unknown>) {
      await main.stop();
      await whileDown?.();
      main = await startProcess(changes);
    },
    /** Waits until `value` gives something true, doing the work meanwhile if there is no runner. */
    async until(value: () => unknown) {
      await expect
        .poll(
          async () => {
            if (main.runner === "none") await drain(main.instance);
            return value();
          },
          { timeout: 60_000 },
        )
        .toBeTruthy();
    },
    /** Waits until all work is done, dead or held. */
    settle: () => system.until(async () => (await readStatus(main.instance)).drained),
    /** Delivers what the endpoint has queued, and settles. */
    async deliver(how?: DeliveryOptions) {
      const report = await endpoint.deliver(how);
      await system.settle();
      return report;
    },
    /** Makes every retry and pause due now. */
    async skipWaits() {
      await system.db.$executeRaw`UPDATE hookledger.installation SET stripe_retry_at = NULL`;
      await system.db.$executeRaw`UPDATE hookledger.consumers SET retry_at = NULL`;
      await system.db.$executeRaw`UPDATE hookledger.syncs SET due_at = now() WHERE due_at > now()`;
      await system.db.$executeRaw`UPDATE hookledger.tasks SET due_at = now() WHERE state = 'retrying'`;
      await main.instance.wake();
    },
    /** The mirror's row for an id. */
    async mirrored(object: string | { id: string }) {
      const id = typeof object === "string" ? object : object.id;
      const row = await system.db.mirroredObject.findFirst({ where: { id } });
      // biome-ignore lint/suspicious/noExplicitAny: tests reach into Stripe's JSON
      return row && { ...row, data: row.data as any };
    },
    /** How many events are in each state. */
    async eventStates() {
      const groups = await system.db.event.groupBy({ by: ["state"], _count: true });
      return Object.fromEntries(groups.map(({ state, _count }) => [state, _count]));
    },
  };
  return system;
}
