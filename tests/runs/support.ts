import { expect } from "vitest";
import { onEvent, onFulfillment } from "../../lib/index.ts";
import { tick } from "../../lib/runner/tick.ts";
import { confirmRun } from "../../lib/runs/confirm.ts";
import { listFindings } from "../../lib/runs/drift/list-findings.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { getRun } from "../../lib/runs/records/read.ts";
import { previewReplay } from "../../lib/runs/replay/start.ts";
import { keyOf } from "../../lib/stripe/object-ref.ts";
import { OBJECT_TYPES } from "../../lib/stripe/object-types.ts";
import { engineer, startSystem } from "../support/system.ts";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;
export const reason = "A test";

/** The system, with runs that can be awaited and a clock that moves for the product and the simulator alike. */
export async function startRuns(options: Parameters<typeof startSystem>[0] = {}) {
  let aheadMs = 0;
  const system = await startSystem({
    now: () => new Date(Date.now() + aheadMs),
    ...options,
    env: { HOOKLEDGER_IN_FLIGHT_SECONDS: "0", ...options.env },
  });
  const load = (run) => getRun(system.instance.db, engineer, run.id);

  async function finish(starting) {
    const run = await starting;
    await system.until(async () => (await load(run)).state !== "running");
    return load(run);
  }

  return Object.assign(system, {
    load,
    finish,
    /** The simulator signs by the real clock, so a delivery after this needs a timestamp of its own. */
    pass(seconds: number) {
      aheadMs += seconds * 1000;
      system.sim.clock.advance(seconds);
    },
    /** Ticks, and waits for the runs that the schedules start. */
    async tick() {
      await tick(system.instance);
      await system.instance.wake();
      await system.until(async () => (await system.db.run.count({ where: { state: "running" } })) === 0);
      await system.settle();
    },
    reconcile: (input = {}) => finish(startReconcile(system.instance, engineer, { reason, ...input })),
    drift: (input = {}) => finish(startDrift(system.instance, engineer, { reason, ...input })),
    preview: (input) => finish(previewReplay(system.instance, engineer, input)),
    confirm: (preview) => finish(confirmRun(system.instance, engineer, preview.id, { reason })),
    findings: async (filter = {}) =>
      (await listFindings(system.instance.db, engineer, { limit: 1000, ...filter })).rows,
    /** Every object of a listable type is mirrored in the state that Stripe holds now, and nothing else is. */
    async expectMirrorToEqualStripe() {
      const { sim } = system;
      const rows = await system.db.mirroredObject.findMany({ where: { deleted: false } });
      const mirrored = new Map(rows.map(({ id, data }) => [id, data]));
      const isListed = ({ object }) =>
        OBJECT_TYPES.get(object)?.list && !OBJECT_TYPES.get(object).list.hides?.includes("inline");
      const behind = sim
        .all()
        .filter(isListed)
        .filter(({ id }) => {
          const copy = mirrored.get(id);
          return !copy || !sim.versionsOf(copy).includes(sim.history(id).length - 1);
        });
      expect(behind.map(({ id }) => id)).toEqual([]);
      expect(rows.filter(({ id }) => !sim.get(id)).map(keyOf)).toEqual([]);
    },
  });
}

/** Handlers that record each effect as it really runs. */
export function recordingHandlers() {
  const receipts: string[] = [];
  const shipped: string[] = [];
  const handlers = [
    onEvent("invoice.paid", "receipt", ({ current, once }) =>
      once(current.id, current.id, (id) => void receipts.push(id)),
    ),
    onFulfillment("ship", async ({ fulfillment: { id, state }, once }) => {
      if (state === "fulfilled") await once(id, id, () => void shipped.push(id));
    }),
  ];
  return { receipts, shipped, handlers };
}
