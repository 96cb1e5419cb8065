import { type ReconcileInput, startReconcile } from "../lib/runs/reconcile/start.ts";
import { commandActor } from "./environment.ts";
import { followRun, type RunOptions, report } from "./follow-run.ts";
import { withRuntime } from "./with-instance.ts";

export function reconcile(options: RunOptions & ReconcileInput): Promise<void> {
  const { json, ...input } = options;
  return withRuntime(async (runtime) => {
    report(await followRun(runtime, await startReconcile(runtime, commandActor(), input)), options);
  });
}
