import { expect, vi } from "vitest";
import { isHookledgerError } from "../../lib/core/errors.ts";
import type { Instance } from "../../lib/instance/instance.ts";
import { listFailureGroups } from "../../lib/pipeline/failures/groups.ts";
import { retryFailures } from "../../lib/pipeline/failures/resolve.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { confirmRun } from "../../lib/runs/confirm.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { getRun } from "../../lib/runs/records/read.ts";
import type { Run } from "../../lib/runs/records/run.ts";
import { previewReplay } from "../../lib/runs/replay/start.ts";
import { engineer } from "../support/system.ts";

const reason = "The model asks";
const types = [
  ...["customer", "subscription", "subscription_schedule", "invoice", "invoice_payment", "credit_note"],
  ...["checkout.session", "payment_intent", "charge", "refund", "dispute", "entitlements.active_entitlement_summary"],
];

/** A deploy replaces the instance while a run is under way. */
interface Host {
  instance: Instance;
}

/** `start` is tried again if its process was stopping. It gives null for a run that is rightly refused. */
async function ended(host: Host, start: (instance: Instance) => Promise<Run | null>) {
  let run = await vi.waitFor(() => start(host.instance), { timeout: 30_000 });
  const isRunning = async () => {
    run &&= await getRun(host.instance.db, engineer, run.id);
    return run?.state === "running";
  };
  await expect.poll(isRunning, { timeout: 100_000, interval: 100 }).toBe(false);
  return run;
}

/** A deploy outdates a dry run, and a restore forgets it. */
function noneIfOutdated(error: unknown) {
  if (isHookledgerError(error, "not_found") || /Make a new dry run/.test(String(error))) return null;
  throw error;
}

async function replay(host: Host, selection) {
  const preview = await ended(host, (instance) => previewReplay(instance, engineer, selection));
  if (!preview?.counts.selected) return preview;
  return ended(host, (instance) => confirmRun(instance, engineer, preview.id, { reason }).catch(noneIfOutdated));
}

/** Each starts a run as a person would, and resolves with it once it has ended, or with null if a restore forgot it. */
export const RUNS = {
  reconcile: (host: Host) => ended(host, (instance) => startReconcile(instance, engineer, { reason, from: "1h" })),
  drift: (host: Host) => ended(host, (instance) => startDrift(instance, engineer, { reason, types })),
  backfill: (host: Host) => ended(host, (instance) => startBackfill(instance, engineer, { reason, types })),
  replay: (host: Host) => replay(host, { from: "1h" }),
};

/** As the runbook says: a replay runs the held tasks, and what it does not reach is retried. */
export async function releaseHeld(host: Host) {
  await replay(host, { held: true });
  for (const { id } of await listFailureGroups(host.instance.db, engineer))
    await retryFailures(host.instance, engineer, id);
}

/** Also waits for the runs that came with a backup or a copy. */
export async function allEnded(host: Host) {
  await expect.poll(() => host.instance.db.run.count({ where: { state: "running" } }), { timeout: 100_000 }).toBe(0);
}
