import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFailed, test } from "vitest";
import { tick } from "../../lib/runner/tick.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { Random } from "../../lib/testing/simulator/state/random.ts";
import { hasPostgres } from "../support/database.ts";
import { startShop } from "../support/shop.ts";
import { startSystem } from "../support/system.ts";
import { anyAct, openBooks } from "./books.ts";
import { OPERATIONS, operate } from "./deployment.ts";
import { createTeam, FORWARDED, teamHandlers } from "./handlers.ts";
import { checkInvariants, recordOverwrites } from "./invariants.ts";
import { allEnded, RUNS, releaseHeld } from "./runs.ts";

const FIRST_SEED = Number(process.env.MODEL_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.MODEL_RUNS ?? 4) }, (_, index) => FIRST_SEED + index);
/** A seed's remainder chooses its kind of history. A healthy one loses no event, and no read or handler fails in it. */
const KINDS = ["healthy", "faulty", "restored", "copied"] as const;
const CALM = { reads: "well", handlersThrow: 0, destinationFails: 0 };

const chance = fc.constantFrom(0, 0, 0.2, 0.6);
const aRound = fc.record({
  acts: fc.array(anyAct, { minLength: 1, maxLength: 8, size: "max" }),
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
  /** Stripe makes no event for this one. Entitlements are left out, since a scan checks only those that it knows. */
  silentAct: fc.option(
    anyAct.filter(({ act }) => act !== "entitle"),
    { freq: 2 },
  ),
  operation: fc.option(fc.tuple(fc.constantFrom(...OPERATIONS), fc.nat(59)), { freq: 2 }),
  /** How long the workers get before the business goes on. */
  pauseMs: fc.constantFrom(0, 30, 100, 300),
});
const aHistory = fc.noBias(
  fc.record({ hasGrace: fc.boolean(), rounds: fc.array(aRound, { minLength: 12, maxLength: 12 }) }),
);

/** The product behind a Stripe, a team and a destination that fail as often as `weather` says. */
async function startWorld(seed: number, hasGrace: boolean) {
  const random = new Random(String(seed));
  const world = { weather: CALM };
  const team = createTeam();
  const shop = await startShop();
  shop.answer = () => (random.chance(world.weather.destinationFails) ? 503 : 200);
  const stumble = () => {
    if (random.chance(world.weather.handlersThrow)) throw new Error("The handler stumbled");
  };
  const configFor = (take, { url, secret }) => ({
    handlers: teamHandlers(take, {}, stumble),
    forward: [{ name: "shop", url, secret, types: FORWARDED }],
  });
  const config = configFor(team.take, shop);
  const system = await startSystem({
    runner: "embedded",
    sim: { seed },
    config,
    env: {
      HOOKLEDGER_MAX_ATTEMPTS: "30",
      // After a restore, a run waits two leases for work that stands behind a held task.
      HOOKLEDGER_LEASE_SECONDS: "5",
      HOOKLEDGER_IN_FLIGHT_SECONDS: "0",
      HOOKLEDGER_PAST_DUE_GRACE_DAYS: hasGrace ? "14" : "0",
    },
  });
  await recordOverwrites(system.db);
  const loseLeases = () => system.db.$executeRaw`
    UPDATE hookledger.fences SET leased_until = now()
    WHERE key IN (SELECT key FROM hookledger.fences WHERE leased_until > now() FOR UPDATE SKIP LOCKED)`;
  system.sim.intercept(() => {
    if (!random.chance(0.15)) return undefined;
    return {
      slow: faults.afterRead(() => sleep(200)),
      "past the lease": faults.afterRead(() => Promise.allSettled([loseLeases()]).then(() => sleep(1200))),
      failing: random.chance(0.5) ? faults.serverError() : faults.dropConnection(),
      locked: faults.lockTimeout(),
      "rate-limited": faults.rateLimited(),
    }[world.weather.reads];
  });

  onTestFailed(() => console.error(system.logs.filter(({ level }) => level !== "info").slice(-5)));

  const books = openBooks(system.sim, hasGrace);
  return Object.assign(world, { system, team, shop, books, configFor, ops: await operate(system, config, books) });
}

const HISTORIES = SEEDS.map((seed) => ({ seed, kind: KINDS[seed % (hasPostgres ? KINDS.length : 2)] }));

// The seed fixes the history and not how the workers interleave, so a failure is repeated and not shrunk.
test.for(HISTORIES)("a random $kind history settles as the model says (seed $seed)", async ({ seed, kind }) => {
  const [{ hasGrace, rounds }] = fc.sample(aHistory, { seed, numRuns: 1 });
  const world = await startWorld(seed, hasGrace);
  const { system, team, shop, books, ops } = world;
  const { sim, endpoint } = system;
  const isHealthy = kind === "healthy";

  const underWay = new Map<string, Promise<unknown>>();
  let [restore, workOnCopy, restoredAt] = [undefined, undefined, Infinity];
  for (const [index, { acts, silentAct, run, delivery, operation, pauseMs, ...weather }] of rounds.entries()) {
    if (!isHealthy) world.weather = weather;
    acts.forEach(books.play);
    if (silentAct && !isHealthy) sim.quietly(() => books.play(silentAct));
    // To a scan or a reconciliation, an event that is late looks lost.
    if (run && !underWay.has(run) && (!isHealthy || run === "backfill" || run === "replay"))
      underWay.set(
        run,
        RUNS[run](system).finally(() => underWay.delete(run)),
      );
    await endpoint.deliver(isHealthy ? { ...delivery, drop: 0 } : delivery);
    await sleep(pauseMs);
    // A worker that stops first finishes its batch, which failing reads would drag out.
    world.weather = CALM;
    if (operation) await ops[operation[0]](operation[1]);
    if (index === 3 && kind === "copied") workOnCopy = await ops.copy();
    if (index === 3 && kind === "restored") restore = ops.backUp();
    if (index === 8 && restore) restoredAt = await restore().then(() => sim.events.length);
  }
  books.close();
  await ops.resume();
  await ops.deploy();
  await system.skipWaits();
  await endpoint.deliver({ order: "shuffled" });
  await Promise.all(underWay.values());
  await allEnded(system);
  for (const run of [RUNS.reconcile, RUNS.drift]) {
    const { state, gaps } = await run(system);
    // A run that causes held tasks does not wait for them.
    if (!restore) expect({ state, gaps }).toEqual({ state: "completed", gaps: [] });
    await system.settle();
  }

  // After a restore, only an event that Stripe delivers afresh may repeat an effect, and none may ship again.
  const afresh = sim.events.slice(restoredAt).map(({ data }) => data.object);
  const mayRepeat = (key: string) =>
    restore && (key.startsWith("reversed") || afresh.some(({ id }) => key === `receipt ${id}`));
  expect([...team.effects].filter(([key, calls]) => calls.length > 1 && !mayRepeat(key))).toEqual([]);
  expect(team.effects.size).toBeGreaterThan(0);
  if (restore) await releaseHeld(system).then(system.settle);
  if (workOnCopy) {
    const [calls, stagingShop] = [[], await startShop()];
    await workOnCopy(world.configFor((call) => calls.push(call), stagingShop));
    expect([calls, stagingShop.events], "the copy did nothing").toEqual([[], []]);
  }
  expect(await system.db.run.findMany({ where: { state: "failed" } })).toEqual([]);
  await checkInvariants({ db: system.db, sim, books, team, shop, wasRestored: Boolean(restore) });

  // Whatever came before, what Stripe changes as a matter of course is no news.
  const { db } = system;
  const noise = async () => ({ tasks: await db.task.count(), findings: await db.finding.count() });
  const before = await noise();
  sim.moveCounters();
  for (const type of ["customer", "subscription", "invoice", "charge"])
    sim.addProperty(type, "added_later", { on: true });
  await RUNS.drift(system);
  expect(await noise()).toEqual(before);
  if (!isHealthy) return;
  await tick(system.instance);
  const owed = books.sales.filter((sale) => sale.owed > 0).map(({ id }) => ["refund_failed", id]);
  // It has not been backfilled, and the simulator leaves out the event of a plain renewal's invoice payment.
  const findings = (await db.finding.findMany())
    .filter(({ cause, objectType }) => cause !== "before_installation" && objectType !== "invoice_payment")
    .map(({ kind, objectId }) => [kind, objectId]);
  expect(findings.sort(), "only a refund that failed is a finding").toEqual(owed.sort());
  expect(await db.alert.findMany({ where: owed.length > 0 ? { kind: { not: "open_findings" } } : {} })).toEqual([]);
});
