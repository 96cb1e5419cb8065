import { loadProjectConfig } from "../lib/instance/load-project.ts";
import { resolveProject } from "../lib/instance/project.ts";
import { type Settings, usesInngest } from "../lib/core/settings/settings.ts";
import { enrol } from "../lib/pipeline/deployment/register.ts";
import { createLog, type Log } from "../lib/core/log.ts";
import { packageRoot } from "../lib/core/package-root.ts";
import { openRuntime, type Runtime } from "../lib/instance/instance.ts";
import { loadSettings } from "./environment.ts";

/** With the working directory's `hookledger.config.ts`, and any missing migrations applied. */
export async function openHere(settings: Settings, log?: Log): Promise<Runtime> {
  const project = resolveProject(await loadProjectConfig(process.cwd()), settings);
  return openRuntime({ settings, project, log, migrateFrom: packageRoot() });
}

/** Joins a deployment without being it. An embedded runner notices new work by itself; Inngest has to be told. */
export async function visit(runtime: Runtime): Promise<void> {
  await enrol(runtime, "command");
  if (usesInngest(runtime.settings)) (await import("../inngest/runner.ts")).runOnInngest(runtime);
}

/** Opens the runtime for one command. Standard output is the command's own, so the log goes to standard error. */
export async function withRuntime<T>(work: (runtime: Runtime) => Promise<T>): Promise<T> {
  const settings = loadSettings();
  const level = process.env.HOOKLEDGER_LOG_LEVEL ? settings.HOOKLEDGER_LOG_LEVEL : "warn";
  const runtime = await openHere(settings, createLog(level, process.stderr));
  try {
    await visit(runtime);
    return await work(runtime);
  } finally {
    await runtime.close();
  }
}
