import { askForTick, createInngestClient } from "../inngest/client.ts";
import { isHookledgerError } from "../lib/core/errors.ts";
import { createLog } from "../lib/core/log.ts";
import { plural } from "../lib/core/text/words.ts";
import { openInstance } from "../lib/instance/instance.ts";
import { loadProjectConfig } from "../lib/instance/load-project.ts";
import { resolveProject } from "../lib/instance/project.ts";
import { examine, type Result } from "../lib/operations/doctor/examine.ts";
import { loadSettings } from "./environment.ts";

interface Options {
  url?: string;
  json?: boolean;
}

const MARKS = { ok: "ok", skipped: "skip", warning: "WARN", failed: "FAIL" };
const INNGEST_WAIT_SECONDS = 20;

async function* results(webhookUrl: string | undefined): AsyncGenerator<Result> {
  try {
    const settings = loadSettings();
    const project = resolveProject(await loadProjectConfig(process.cwd()), settings);
    yield* examine({
      settings,
      ...project,
      open: () => openInstance({ settings, project, role: "client", log: createLog("silent") }),
      webhookUrl,
      inngest: {
        askForTick: async () =>
          settings.inngest && askForTick(createInngestClient(settings.inngest, createLog("silent"))),
        waitSeconds: INNGEST_WAIT_SECONDS,
      },
    });
  } catch (error) {
    if (!isHookledgerError(error, "invalid_settings", "invalid_config")) throw error;
    const mend = "Correct it, and run this again for the other checks.";
    for (const message of error.message.split("\n"))
      yield { check: "settings", status: "failed", code: error.code, message, mend };
  }
}

export async function doctor({ url, json }: Options): Promise<void> {
  const all: Result[] = [];
  for await (const result of results(url)) {
    all.push(result);
    if (json) continue;
    console.log(`${MARKS[result.status].padEnd(6)}${result.check.padEnd(14)}${result.message}`);
    if ("mend" in result) console.log(`${"".padEnd(20)}Fix: ${result.mend}`);
  }
  const count = (status: Result["status"]): number => all.filter((result) => result.status === status).length;
  const ok = count("failed") === 0;
  console.log(
    json
      ? JSON.stringify({ ok, results: all })
      : `\n${plural(count("failed"), "failure")}, ${plural(count("warning"), "warning")}.`,
  );
  if (!ok) process.exitCode = 1;
}
