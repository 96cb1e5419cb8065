import { startRunner } from "../inngest/start-runner.ts";
import type { Log } from "../lib/core/log.ts";
import { createLog } from "../lib/core/log.ts";
import type { Settings } from "../lib/core/settings/settings.ts";
import type { Instance } from "../lib/instance/instance.ts";
import { openInstance } from "../lib/instance/instance.ts";
import { loadProjectConfig } from "../lib/instance/load-project.ts";
import { NO_PROJECT, resolveProject } from "../lib/instance/project.ts";
import { STATE_KINDS } from "../lib/pipeline/consumers/consumer.ts";
import { registerProcess } from "../lib/pipeline/deployment/register.ts";
import { reportStopped } from "../lib/pipeline/deployment/workers.ts";
import { goesBy, loadRegistered } from "../lib/pipeline/tasks/serving.ts";
import { loadSettings } from "./environment.ts";

/** A worker, with the working directory's `hookledger.config.ts` and any missing migrations applied. */
export async function openWorker(settings: Settings): Promise<Instance> {
  const project = resolveProject(await loadProjectConfig(process.cwd()), settings);
  return openInstance({ settings, project, role: "worker", schema: "migrate" });
}

/** A client, which loads no config. An embedded runner notices its requests by itself; Inngest has to be told. */
export async function openClient(settings: Settings, log?: Log): Promise<Instance> {
  const instance = await openInstance({ settings, project: NO_PROJECT, role: "client", log, schema: "migrate-unused" });
  await registerProcess(instance);
  await startRunner(instance);
  return instance;
}

/**
 * A command that is alone on the embedded database is the deployment. It still gives no event handler or destination
 * its start, because Stripe is not delivering to it.
 */
async function asOnlyWorker(client: Instance): Promise<Instance> {
  const project = resolveProject(await loadProjectConfig(process.cwd()), client.settings);
  const registered = await loadRegistered(client.db);
  const consumers = project.consumers.filter(
    ({ kind, name, formerly }) =>
      STATE_KINDS.includes(kind) || registered.some((known) => [name, ...formerly].some((one) => goesBy(known, one))),
  );
  const worker: Instance = { ...client, ...project, consumers, role: "worker" };
  await registerProcess(worker);
  return worker;
}

/** Opens a client for one command. Standard output is the command's own, so the log goes to standard error. */
export async function withInstance<T>(work: (instance: Instance) => Promise<T>): Promise<T> {
  const settings = loadSettings();
  const level = process.env.HOOKLEDGER_LOG_LEVEL ? settings.logLevel : "warn";
  const instance = await openClient(settings, createLog(level, process.stderr));
  return work(instance).finally(instance.close);
}

/** For a command that starts a run. */
export function withRuns<T>(work: (instance: Instance) => Promise<T>): Promise<T> {
  return withInstance(async (client) => {
    if (!client.database.ownsEmbedded) return work(client);
    const worker = await asOnlyWorker(client);
    return work(worker).finally(() => reportStopped(worker));
  });
}
