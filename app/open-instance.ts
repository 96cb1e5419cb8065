import type { Deployment } from "@/inngest/process-deployment.ts";
import { startRunner } from "@/inngest/start-runner.ts";
import { loadEnvFile } from "@/lib/core/settings/env-file.ts";
import { readSettings, requireSigningSecret } from "@/lib/core/settings/settings.ts";
import { schemaPolicyOf } from "@/lib/core/settings/variables.ts";
import { announceReady } from "@/lib/instance/announce.ts";
import { openInstance } from "@/lib/instance/instance.ts";
import { resolveProject } from "@/lib/instance/project.ts";
import { registerProcess } from "@/lib/pipeline/deployment/register.ts";

/** Opens the instance where Next owns the process, with the `hookledger.config.ts` that was there at build time. */
export async function openInNext(): Promise<Deployment> {
  loadEnvFile(process.cwd(), process.env);
  const settings = readSettings(process.env);
  requireSigningSecret(settings.stripe);
  const project = resolveProject((await import("#project")).default, settings);
  const instance = await openInstance({ settings, project, role: "worker", schema: schemaPolicyOf(process.env) });
  try {
    await registerProcess(instance);
    const runner = await startRunner(instance);
    await announceReady(instance);
    return { instance: instance, runner };
  } catch (error) {
    await instance.close();
    throw error;
  }
}
