import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anAct, openBooks } from "../model/books.ts";
import { checkInvariants } from "../model/invariants.ts";
import { hasInngestServer } from "../support/inngest-server.ts";
import { hasPgBouncer } from "../support/pgbouncer.ts";
import { findPostgres } from "../support/postgres.ts";
import { checkCounter, readCounter } from "./counter.ts";
import { FAULTS, INNGEST_FAULTS } from "./faults.ts";
import { type Rig, type RigOptions, startRig } from "./rig.ts";

const isFull = process.env.MODE === "full";
const SIZE = isFull
  ? {
      events: Number(process.env.FAULT_EVENTS ?? 50_000),
      wave: 1000,
      senders: 96,
      rounds: 2,
      leaseSeconds: 30,
      timeout: 3_600_000,
    }
  : { events: 1800, wave: 100, senders: 16, rounds: 1, leaseSeconds: 2, timeout: 400_000 };

function trafficOf({ sim, endpoint }: Rig) {
  const books = openBooks(sim);
  const acts = fc.sample(anAct, { seed: 1, numRuns: SIZE.events }).values();

  /** As Stripe does, it sends again whatever got no 200, and never what did. */
  async function deliver(delay: number) {
    while (
      (await endpoint.deliver({ duplicate: 0.1, delay, order: "shuffled", concurrency: SIZE.senders })).failed > 0
    ) {
      await sleep(250);
    }
  }

  async function playUpTo(total: number) {
    while (sim.events.length < total) {
      const end = Math.min(total, sim.events.length + SIZE.wave);
      while (sim.events.length < end) books.play(acts.next().value);
      await deliver(0.1);
    }
  }
  return { books, playUpTo, deliver };
}

async function workLeft({ db }: Rig) {
  const [left] = await db.$queryRaw<[object]>`
    SELECT (SELECT count(*) FROM hookledger.syncs WHERE due_at IS NOT NULL)::int AS reads,
      (SELECT count(*) FROM hookledger.tasks WHERE state IN ('pending', 'running', 'retrying'))::int AS tasks`;
  return left;
}

async function figuresOf({ db, sim, team, shop, deliveries }: Rig) {
  return {
    events: sim.events.length,
    "deliveries answered 200": deliveries.acknowledged,
    "deliveries refused or cut off": deliveries.refused,
    objects: await db.mirroredObject.count(),
    fulfilments: await db.fulfillment.count(),
    tasks: await db.task.count(),
    "attempts cut off": await db.attempt.count({ where: { outcome: "cut_off" } }),
    effects: team.effects.size,
    "effects resumed under their key": [...team.effects.values()].filter((calls) => calls.length > 1).length,
    "purchases counted": await readCounter(db),
    "events forwarded": new Set(shop.events.map(({ id }) => id)).size,
    "forwarded again": shop.events.length - new Set(shop.events.map(({ id }) => id)).size,
  };
}

/** Each form meets each runner and each route. The short run takes the two that go through PgBouncer, if it is there. */
const PAIRINGS: Omit<RigOptions, "leaseSeconds">[] = [
  { form: "in an app", runner: "embedded", route: hasPgBouncer ? "PgBouncer" : "direct" },
  { form: "by itself", runner: "Inngest", route: hasPgBouncer ? "PgBouncer" : "direct" },
  { form: "by itself", runner: "embedded", route: "direct" },
  { form: "in an app", runner: "Inngest", route: "direct" },
];

for (const { form, runner, route } of PAIRINGS.slice(0, isFull ? undefined : 2)) {
  const canRun = findPostgres() && (runner === "embedded" || hasInngestServer);
  const name = `nothing is lost or repeated under faults: ${form}, ${runner}, ${route}`;

  test.skipIf(!canRun)(name, { timeout: SIZE.timeout }, async () => {
    const rig = await startRig({ form, runner, route, leaseSeconds: SIZE.leaseSeconds });
    const { books, playUpTo, deliver } = trafficOf(rig);
    const round = Object.entries({ ...FAULTS, ...(rig.inngest && INNGEST_FAULTS) });
    const faults = Array.from({ length: SIZE.rounds }, () => round).flat();
    const started = performance.now();
    const seconds = () => Math.round((performance.now() - started) / 1000);

    for (const [index, [fault, strike]] of faults.entries()) {
      if (isFull) console.log(`${seconds()} s, ${JSON.stringify(await workLeft(rig))} waiting: ${fault}`);
      await strike(rig, () => playUpTo((SIZE.events * (index + 1)) / faults.length));
    }
    await deliver(0);
    const faultsEnded = seconds();
    await expect
      .poll(() => workLeft(rig), { timeout: SIZE.timeout / 2, interval: 500 })
      .toEqual({ reads: 0, tasks: 0 });
    const times = { "seconds of faults": faultsEnded, "seconds to settle": seconds() - faultsEnded };

    await checkInvariants({ ...rig, books });
    await checkCounter(rig.db, rig.team);
    expect(await rig.db.delivery.count(), "every 200 is logged").toBeGreaterThanOrEqual(rig.deliveries.acknowledged);
    const undelivered = await rig.db.$queryRaw`
        SELECT id FROM hookledger.events EXCEPT SELECT event_id FROM hookledger.deliveries`;
    expect(undelivered, "no acknowledged event had to be recovered").toEqual([]);
    expect(rig.fleet.crashes, "no process ended by itself").toEqual([]);
    const figures = { faults: faults.length, ...(await figuresOf(rig)), ...times };
    expect(figures["attempts cut off"], "the faults met work").toBeGreaterThan(0);
    console.table(figures);
  });
}
