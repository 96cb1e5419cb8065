import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { startRunner } from "@/inngest/start-runner.ts";
import { loadEnvFile } from "@/lib/core/settings/env-file.ts";
import { resolveProject } from "@/lib/instance/project.ts";
import { isServerless, readSettings, requireSigningSecret } from "@/lib/core/settings/settings.ts";
import { announceReady } from "@/lib/instance/announce.ts";
import { enrol } from "@/lib/pipeline/deployment/register.ts";
import { openRuntime, type Runtime } from "@/lib/instance/instance.ts";

/** Opens the runtime where Next owns the process, with the `hookledger.config.ts` that was there at build time. */
export async function openInNext(): Promise<Runtime> {
  loadEnvFile(process.cwd(), process.env);
  const settings = readSettings(process.env);
  requireSigningSecret(settings);
  const project = resolveProject((await import("#project")).default, settings);
  // A serverless function holds no migrations: there, `hookledger migrate` is part of the build.
  const migrateFrom = isServerless(settings) ? undefined : dirname(dirname(fileURLToPath(import.meta.url)));
  const runtime = await openRuntime({ settings, project, migrateFrom });
  try {
    await enrol(runtime, "deployment");
    await startRunner(runtime);
    await announceReady(runtime);
    return runtime;
  } catch (error) {
    await runtime.close();
    throw error;
  }
}
