import { expect } from "vitest";
import type { Call } from "../model/handlers.ts";
import { query } from "../support/postgres.ts";
import type { Rig } from "./rig.ts";

/** `traffic` plays and delivers the fault's share of the events. A fault ends with its cause, and mends nothing. */
type Fault = (rig: Rig, traffic: () => Promise<void>) => Promise<unknown>;

const PATIENCE = { timeout: 180_000 };

/** Strikes in the very turn of the event loop in which the moment comes. */
function at<T>({ moments }: Rig, moment: string, strike: (call: Call & { pid: number }) => Promise<T>, nth = 1) {
  return new Promise<T>((resolve) => {
    let seen = 0;
    moments.on(moment, function listener(call) {
      if (++seen < nth) return;
      moments.off(moment, listener);
      resolve(strike(call));
    });
  });
}

const amidDeliveries = (rig: Rig, strike: () => Promise<unknown>) => at(rig, "acknowledged", strike, 40);

export const FAULTS: Record<string, Fault> = {
  "kill -9 of a process in the middle of an effect": (rig, traffic) =>
    Promise.all([at(rig, "effect", ({ pid }) => rig.fleet.replace(pid)), traffic()]),

  "a process frozen until another has taken over its effect": (rig, traffic) =>
    Promise.all([
      at(rig, "effect", async ({ pid, key }) => {
        const thaw = rig.fleet.freeze(pid);
        const calls = () => rig.team.effects.get(key)?.length;
        const before = calls() ?? 0;
        // A fulfilment can turn meanwhile, and then its task has another effect to run.
        const isTakenOver = async () =>
          calls() !== before ||
          (await rig.db.$executeRaw`
            SELECT FROM hookledger.effects e JOIN hookledger.tasks t ON t.id = e.task_id
            WHERE e.key = ${key} AND t.state = 'done'`) > 0;
        await expect.poll(isTakenOver, { ...PATIENCE, interval: 250 }).toBe(true);
        thaw();
      }),
      traffic(),
    ]),

  "kill -9 of one process inside a transaction, and of one just after its commit": (rig, traffic) =>
    Promise.all([
      at(rig, "transaction", ({ pid }) =>
        Promise.all([rig.fleet.replace(pid), at(rig, "commit", ({ pid }) => rig.fleet.replace(pid))]),
      ),
      traffic(),
    ]),

  "a process frozen inside a transaction until another has committed its key": (rig, traffic) =>
    Promise.all([
      at(rig, "transaction", async ({ pid, key }) => {
        const thaw = rig.fleet.freeze(pid);
        const isCounted = () => rig.db.$executeRaw`SELECT FROM public.counted WHERE id = ${key}`;
        await expect.poll(isCounted, { ...PATIENCE, interval: 250 }).toBe(1);
        thaw();
      }),
      traffic(),
    ]),

  "PostgreSQL's connections cut": (rig, traffic) =>
    Promise.all([
      amidDeliveries(rig, async () => {
        const cut =
          "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name IN ('hookledger', 'team')";
        expect((await query(rig.cluster.url, cut)).length).toBeGreaterThan(0);
      }),
      traffic(),
    ]),

  async "Stripe down"({ sim, db }, traffic) {
    sim.goDown();
    await traffic();
    await expect.poll(async () => (await db.installation.findFirst())?.stripeErrorCode, PATIENCE).toBeTruthy();
    sim.comeUp();
  },

  "PostgreSQL stopped in immediate mode": (rig, traffic) =>
    Promise.all([amidDeliveries(rig, () => rig.cluster.restart("immediate")), traffic()]),

  async "the destination down"({ shop }, traffic) {
    const before = shop.requests;
    shop.answer = () => 503;
    await traffic();
    await expect.poll(() => shop.requests, PATIENCE).toBeGreaterThan(before + 3);
    shop.answer = () => 200;
  },

  "kill -9 of every process in the middle of deliveries": (rig, traffic) =>
    Promise.all([amidDeliveries(rig, () => Promise.all(rig.fleet.pids().map(rig.fleet.replace))), traffic()]),
};

/** Last of a round, so that no restart of the app registers it again: the watchdog has to. */
export const INNGEST_FAULTS: Record<string, Fault> = {
  async "Inngest stopped and its state wiped"(rig, traffic) {
    await Promise.all([amidDeliveries(rig, async () => rig.inngest?.destroy()), traffic()]);
    await rig.inngest?.start();
    await rig.syncTeamApp();
  },
};
