import type { Run, RunKind } from "@/lib/runs/records/run.ts";

export const KIND_NAMES: Record<RunKind, string> = {
  replay: "Replay",
  reconcile: "Reconciliation",
  drift: "Drift scan",
  backfill: "Backfill",
  repair: "Repair",
};

export function nameOfRun({ kind, dryRun }: Run): string {
  return `${KIND_NAMES[kind]}${dryRun ? " (dry run)" : ""}`;
}

/** Asking twice gives the same run, which may have ended by then. */
export function startNotice({ kind, dryRun, state, obstacle }: Run): string {
  const name = dryRun ? "dry run" : KIND_NAMES[kind].toLowerCase();
  if (state !== "running") return `This ${name} was started before, and has ended.`;
  return obstacle ? `The ${name} is waiting to start.` : `Started the ${name}.`;
}
