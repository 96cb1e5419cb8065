import { refuseInput } from "../lib/core/input.ts";
import { listFindings } from "../lib/runs/drift/list-findings.ts";
import { repairFindings } from "../lib/runs/drift/resolve-findings.ts";
import { startDrift } from "../lib/runs/drift/start.ts";
import { commandActor } from "./environment.ts";
import { followRun, type RunOptions, report } from "./follow-run.ts";
import { describeFinding, describeRun } from "./run-text.ts";
import { withRuns } from "./with-instance.ts";

interface Options extends RunOptions {
  type?: string[];
  dryRun?: boolean;
  repair?: boolean;
}

export function drift(options: Options): Promise<void> {
  const { reason, type: types, dryRun, json } = options;
  if (dryRun && options.repair) refuseInput("A dry run repairs nothing. Give --dry-run or --repair, not both.");
  const actor = commandActor();
  return withRuns(async (instance) => {
    const run = await followRun(instance, await startDrift(instance, actor, { reason, types, dryRun }));
    const repair =
      options.repair && run.counts.open
        ? await followRun(instance, await repairFindings(instance, actor, { runId: run.id }, { reason }))
        : undefined;
    const { rows: findings, next } = await listFindings(instance.db, actor, { runId: run.id, limit: json ? 1000 : 20 });
    const lines = [...findings.map(describeFinding), ...(next ? ["The rest are on the console's Drift page."] : [])];
    const text = [lines.join("\n"), repair && describeRun(repair)].filter(Boolean).join("\n\n");
    report(run, options, { json: { findings, hasMoreFindings: next !== null, repair }, text });
    if (repair && repair.state !== "completed") process.exitCode = 1;
  });
}
