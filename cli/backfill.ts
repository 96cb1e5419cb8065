import { startBackfill } from "../lib/runs/backfill/start.ts";
import { commandActor } from "./environment.ts";
import { followRun, type RunOptions, report } from "./follow-run.ts";
import { withInstance } from "./with-instance.ts";

export function backfill(options: RunOptions & { type?: string[] }): Promise<void> {
  const input = { reason: options.reason, types: options.type };
  return withInstance(async (instance) => {
    report(await followRun(instance, await startBackfill(instance, commandActor(), input)), options);
  });
}
