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
