import type { Actor } from "../auth/roles.ts";
import { HookledgerError } from "../core/errors.ts";
import type { Instance } from "../instance/instance.ts";
import { confirmRun } from "../runs/confirm.ts";
import { streamFindings } from "../runs/drift/list-findings.ts";
import { startDrift } from "../runs/drift/start.ts";
import type { Finding } from "../runs/records/finding.ts";
import { getRun } from "../runs/records/read.ts";
import type { ReplayInput, ReplayPreview } from "../runs/records/replay.ts";
import type { Run } from "../runs/records/run.ts";
import { previewReplay } from "../runs/replay/start.ts";

export interface HarnessRuns {
  /** Replays, by default every event so far, and waits for the tasks. Returns what its dry run predicted. */
  replay(options?: ReplayInput & { dryRun?: boolean; allowDead?: boolean }): Promise<ReplayPreview>;
  /** Compares Stripe with the mirror, runs your checks, and repairs unless `dryRun` is set. Returns what it found. */
  drift(options?: { types?: string[]; dryRun?: boolean; allowDead?: boolean }): Promise<Finding[]>;
}

export const HARNESS: Actor = { name: "the harness", role: "admin" };
const reason = "A test";

/** `settle` does all the work that there is. */
export function runsOf(instance: Instance, settle: (allowDead?: boolean) => Promise<void>): HarnessRuns {
  async function finish({ id }: Run, allowDead?: boolean): Promise<Run> {
    await settle(allowDead);
    const run = await getRun(instance.db, HARNESS, id);
    if (run && run.state !== "failed") return run;
    throw new HookledgerError("run_failed", `The run failed: ${run?.obstacle}`);
  }

  return {
    async replay({ dryRun, allowDead, ...input } = {}) {
      const { from, eventId, objectId, failureGroup, held, release } = input;
      const selection =
        from || eventId || objectId || failureGroup || held || release ? input : { from: "29d", ...input };
      // The dead tasks may be the very ones to replay.
      const preview = await finish(await previewReplay(instance, HARNESS, selection), true);
      if (!dryRun) await finish(await confirmRun(instance, HARNESS, preview.id, { reason }), allowDead);
      return preview.report.preview as ReplayPreview;
    },
    async drift({ allowDead, ...input } = {}) {
      const run = await finish(await startDrift(instance, HARNESS, { ...input, reason }), allowDead);
      const findings: Finding[] = [];
      for await (const batch of streamFindings(instance.db, HARNESS, { runId: run.id })) findings.push(...batch);
      return findings;
    },
  };
}
