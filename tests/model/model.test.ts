import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFailed, test } from "vitest";
import { faults } from "../../lib/testing/simulator/index.ts";
import { Random } from "../../lib/testing/simulator/state/random.ts";
import { hasPostgres } from "../support/database.ts";
import { startShop } from "../support/shop.ts";
import { startSystem } from "../support/system.ts";
import { anAct, openBooks } from "./books.ts";
import { createTeam, FORWARDED, teamHandlers } from "./handlers.ts";
import { checkInvariants, recordOverwrites } from "./invariants.ts";
import { RUNS } from "./runs.ts";

const FIRST_SEED = Number(process.env.MODEL_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.MODEL_RUNS ?? 4) }, (_, index) => FIRST_SEED + index);

const chance = fc.constantFrom(0, 0, 0.2, 0.6);
const aRound = fc.record({
  acts: fc.array(anAct, { minLength: 1, maxLength: 8, size: "max" }),
  delivery: fc.record({
    duplicate: chance,
    delay: chance,
    drop: chance,
    order: fc.constantFrom("sent", "reversed", "shuffled"),
    concurrency: fc.constantFrom(1, 8),
  }),
  reads: fc.constantFrom("well", "well", "slow", "slow", "past the lease", "failing", "locked", "rate-limited"),
  handlersThrow: fc.constantFrom(0, 0.15),
  destinationFails: fc.constantFrom(0, 0, 0.3),
  run: fc.option(fc.constantFrom(...Object.keys(RUNS)), { freq: 2 }),
  /** Stripe changes a customer and makes no event. */
  isSilent: fc.boolean(),
  /** How long the workers get before the business goes on. */
  pauseMs: fc.constantFrom(0, 30, 100, 300),
});
const aHistory = fc.noBias(
  fc.record({ hasGrace: fc.boolean(), rounds: fc.array(aRound, { minLength: 16, maxLength: 16 }) }),
);

// The seed fixes the history and not how the workers interleave, so a failure is repeated and not shrunk.
test.for(SEEDS)("a random history with faults settles as the model says (seed %i)", async (seed) => {
  const [{ hasGrace, rounds }] = fc.sample(aHistory, { seed, numRuns: 1 });
  const random = new Random(String(seed));
  const calm = { reads: "well", handlersThrow: 0, destinationFails: 0 };
  let weather = calm;

  const team = createTeam();
  const shop = await startShop();
  shop.answer = () => (random.chance(weather.destinationFails) ? 503 : 200);
  const stumble = () => {
    if (random.chance(weather.handlersThrow)) throw new Error("The handler stumbled");
  };
  const system = await startSystem({
    runner: "embedded",
    sim: { seed },
    config: {
      handlers: teamHandlers(team.take, {}, stumble),
      forward: [{ name: "shop", url: shop.url, secret: shop.secret, types: FORWARDED }],
    },
    env: {
      HOOKLEDGER_MAX_ATTEMPTS: "30",
      HOOKLEDGER_IN_FLIGHT_SECONDS: "0",
      HOOKLEDGER_PAST_DUE_GRACE_DAYS: hasGrace ? "14" : "0",
    },
  });
  const { sim, db, endpoint, instance, business } = system;
  await recordOverwrites(db);
  if (hasPostgres) await system.startProcess();
  const loseLeases = () => db.$executeRaw`
    UPDATE hookledger.fences SET leased_until = now()
    WHERE key IN (SELECT key FROM hookledger.fences WHERE leased_until > now() FOR UPDATE SKIP LOCKED)`;
  sim.intercept(() => {
    if (!random.chance(0.15)) return undefined;
    return {
      slow: faults.afterRead(() => sleep(200)),
      "past the lease": faults.afterRead(() => loseLeases().then(() => sleep(1200))),
      failing: random.chance(0.5) ? faults.serverError() : faults.dropConnection(),
      locked: faults.lockTimeout(),
      "rate-limited": faults.rateLimited(),
    }[weather.reads];
  });

  onTestFailed(() => console.error(system.logs.filter(({ level }) => level !== "info").slice(-5)));

  const books = openBooks(sim);
  const underWay = new Map<string, Promise<unknown>>();
  for (const [index, round] of rounds.entries()) {
    weather = round;
    round.acts.forEach(books.play);
    const customer = round.isSilent && sim.all("customer").at(-1);
    if (customer) sim.quietly(() => business.updateCustomer(customer, { metadata: { silent: String(index) } }));
    if (round.run && !underWay.has(round.run)) {
      underWay.set(
        round.run,
        RUNS[round.run](instance).then(() => underWay.delete(round.run)),
      );
    }
    await endpoint.deliver(round.delivery);
    await sleep(round.pauseMs);
  }
  weather = calm;
  await system.skipWaits();
  await endpoint.deliver({ order: "shuffled" });
  await Promise.all(underWay.values());
  expect(await RUNS.reconcile(instance)).toMatchObject({ state: "completed" });
  await system.settle();
  const subscription = sim.all("subscription").find(({ status }) => status === "active");
  if (subscription) sim.quietly(() => business.setSubscriptionStatus(subscription, "unpaid"));
  expect(await RUNS.drift(instance)).toMatchObject({ state: "completed" });
  await system.settle();
  expect(await db.run.findMany({ where: { state: "failed" } })).toEqual([]);

  await checkInvariants({ db, sim, books, team, shop, hasGrace });
  expect([...team.effects.values()].filter((calls) => calls.length > 1)).toEqual([]);
  expect(team.effects.size).toBeGreaterThan(0);
});
