import { expect } from "vitest";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { confirmReplay, previewReplay } from "../../lib/runs/replay/start.ts";
import { getRun } from "../../lib/runs/records/read.ts";
import type { Run } from "../../lib/runs/records/run.ts";
import type { Runtime } from "../../lib/instance/instance.ts";
import { engineer } from "../support/system.ts";

const reason = "The model asks";
const types = ["customer", "subscription", "invoice", "checkout.session", "charge", "refund", "dispute"];

async function ended(runtime: Runtime, started: Promise<Run>) {
  const { id } = await started;
  const read = async () => (await getRun(runtime, engineer, id)) as Run;
  await expect.poll(async () => (await read()).state, { timeout: 100_000, interval: 100 }).not.toBe("running");
  return read();
}

/** Each starts a run as a person would, and resolves with it once it has ended. */
export const RUNS = {
  reconcile: (runtime: Runtime) => ended(runtime, startReconcile(runtime, engineer, { reason, from: "1h" })),
  drift: (runtime: Runtime) => ended(runtime, startDrift(runtime, engineer, { reason, types })),
  backfill: (runtime: Runtime) => ended(runtime, startBackfill(runtime, engineer, { reason, types })),
  async replay(runtime: Runtime) {
    const preview = await ended(runtime, previewReplay(runtime, engineer, { from: "1h" }));
    return preview.counts.selected ? ended(runtime, confirmReplay(runtime, engineer, preview.id, { reason })) : preview;
  },
};
