import { expect } from "vitest";
import type { Instance } from "../../lib/instance/instance.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { getRun } from "../../lib/runs/records/read.ts";
import type { Run } from "../../lib/runs/records/run.ts";
import { confirmReplay, previewReplay } from "../../lib/runs/replay/start.ts";
import { engineer } from "../support/system.ts";

const reason = "The model asks";
const types = ["customer", "subscription", "invoice", "checkout.session", "charge", "refund", "dispute"];

async function ended(instance: Instance, started: Promise<Run>) {
  const { id } = await started;
  const read = async () => (await getRun(instance.db, engineer, id)) as Run;
  await expect.poll(async () => (await read()).state, { timeout: 100_000, interval: 100 }).not.toBe("running");
  return read();
}

/** Each starts a run as a person would, and resolves with it once it has ended. */
export const RUNS = {
  reconcile: (instance: Instance) => ended(instance, startReconcile(instance, engineer, { reason, from: "1h" })),
  drift: (instance: Instance) => ended(instance, startDrift(instance, engineer, { reason, types })),
  backfill: (instance: Instance) => ended(instance, startBackfill(instance, engineer, { reason, types })),
  async replay(instance: Instance) {
    const preview = await ended(instance, previewReplay(instance, engineer, { from: "1h" }));
    return preview.counts.selected
      ? ended(instance, confirmReplay(instance, engineer, preview.id, { reason }))
      : preview;
  },
};
