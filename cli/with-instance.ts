import { startRunner } from "../inngest/start-runner.ts";
import { createLog, type Log } from "../lib/core/log.ts";
import { packageRoot } from "../lib/core/package-root.ts";
import type { Settings } from "../lib/core/settings/settings.ts";
import { type Instance, openInstance } from "../lib/instance/instance.ts";
import { loadProjectConfig } from "../lib/instance/load-project.ts";
import { resolveProject } from "../lib/instance/project.ts";
import { registerProcess } from "../lib/pipeline/deployment/register.ts";
import type { ProcessRole } from "../lib/pipeline/pipeline.ts";
import { loadSettings } from "./environment.ts";

/** With the working directory's `hookledger.config.ts`, and any missing migrations applied. */
export async function openHere(settings: Settings, role: ProcessRole, log?: Log): Promise<Instance> {
  const project = resolveProject(await loadProjectConfig(process.cwd()), settings);
  return openInstance({ settings, project, role, log, migrateFrom: packageRoot() });
}

/** Joins a deployment without being it. An embedded runner notices new work by itself; Inngest has to be told. */
export async function joinDeployment(instance: Instance): Promise<void> {
  await registerProcess(instance);
  if (instance.settings.inngest) await startRunner(instance);
}

/** Opens the instance for one command. Standard output is the command's own, so the log goes to standard error. */
export async function withInstance<T>(work: (instance: Instance) => Promise<T>): Promise<T> {
  const settings = loadSettings();
  const level = process.env.HOOKLEDGER_LOG_LEVEL ? settings.logLevel : "warn";
  const instance = await openHere(settings, "command", createLog(level, process.stderr));
  try {
    await joinDeployment(instance);
    return await work(instance);
  } finally {
    await instance.close();
  }
}
