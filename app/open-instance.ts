import type { Deployment } from "@/inngest/process-deployment.ts";
import { startRunner } from "@/inngest/start-runner.ts";
import { loadEnvFile } from "@/lib/core/settings/env-file.ts";
import { readConsoleSettings, readSettings, requireSigningSecret } from "@/lib/core/settings/settings.ts";
import { schemaPolicyOf } from "@/lib/core/settings/variables.ts";
import { announceReady } from "@/lib/instance/announce.ts";
import { openConsole } from "@/lib/instance/console.ts";
import { type Instance, openInstance } from "@/lib/instance/instance.ts";
import noProject from "@/lib/instance/no-project.ts";
import { resolveProject } from "@/lib/instance/project.ts";
import { registerProcess } from "@/lib/pipeline/deployment/register.ts";

/** A worker, with the `hookledger.config.ts` that was there at build time. Without one it can be only the console. */
async function openBuiltIn(): Promise<Instance> {
  const config = (await import("#project")).default;
  if (config === noProject && process.env.HOOKLEDGER_CONSOLE_URL) return openConsole(readConsoleSettings(process.env));
  const settings = readSettings(process.env);
  requireSigningSecret(settings.stripe);
  return openInstance({
    settings,
    project: resolveProject(config, settings),
    role: "worker",
    schema: schemaPolicyOf(process.env),
  });
}

/** Opens the instance where Next owns the process. */
export async function openInNext(): Promise<Deployment> {
  loadEnvFile(process.cwd(), process.env);
  const instance = await openBuiltIn();
  try {
    await registerProcess(instance);
    const runner = await startRunner(instance);
    await announceReady(instance);
    return { instance, runner };
  } catch (error) {
    await instance.close();
    throw error;
  }
}
