import { type ReconcileInput, startReconcile } from "../lib/runs/reconcile/start.ts";
import { commandActor } from "./environment.ts";
import { followRun, type RunOptions, report } from "./follow-run.ts";
import { withRuns } from "./with-instance.ts";

export function reconcile(options: RunOptions & ReconcileInput): Promise<void> {
  const { json, ...input } = options;
  return withRuns(async (instance) => {
    report(await followRun(instance, await startReconcile(instance, commandActor(), input)), options);
  });
}
