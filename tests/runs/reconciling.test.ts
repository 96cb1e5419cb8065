import { expect, test } from "vitest";
import { runFailed } from "../../lib/operations/alerts/run-rules.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { runSchedules } from "../../lib/runs/run-schedules.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { engineer } from "../support/system.ts";
import { DAY, HOUR, MINUTE, reason, recordingHandlers, startRuns } from "./support.ts";

describeOnEachRunner("reconciling", (runner) => {
  test("one reconcile and one drift mend a third of deliveries dropped and changes with no event", async () => {
    const { handlers, receipts, shipped } = recordingHandlers();
    const system = await startRuns({ runner, config: { handlers } });
    const { business, sim } = system;
    const subscribed = Array.from({ length: 6 }, () => business.subscribe());
    const sessions = Array.from({ length: 4 }, () => business.checkout().session);
    business.renew(subscribed[0].subscription);
    business.cancel(subscribed[1].subscription);
    const { dropped } = await system.deliver({ drop: 1 / 3, order: "shuffled", concurrency: 8 });
    const reconciled = await system.reconcile();
    expect(reconciled).toMatchObject({ state: "completed", progress: 1, counts: { recovered: dropped.length } });
    expect(reconciled.reads).toBeGreaterThan(3);
    sim.quietly(() => {
      business.cancel(subscribed[2].subscription);
      business.updateCustomer(subscribed[3].invoice.customer, { name: "Quiet" });
      sessions.push(business.checkout().session);
    });

    expect(await system.drift()).toMatchObject({ state: "completed", counts: { open: 0 } });
    await system.expectMirrorToEqualStripe();
    const invoices = sim.all("invoice").map(({ id }) => id);
    expect(receipts.toSorted()).toEqual(invoices.toSorted());
    expect(shipped.toSorted()).toEqual([...invoices, ...sessions.map(({ id }) => id)].sort());
    expect((await system.reconcile()).counts.missed).toBe(0);
    expect((await system.drift()).counts.findings).toBe(0);
  });

  test("the schedule recovers an outage past Stripe's retries, and a retry that overlaps is a duplicate", async () => {
    const { handlers, receipts } = recordingHandlers();
    const system = await startRuns({ runner, config: { handlers } });
    const { invoice } = system.business.subscribe();
    const lost = system.endpoint.take();
    system.pass(5 * DAY);
    await system.tick();
    expect(await system.db.event.count({ where: { source: "reconcile", state: "processed" } })).toBe(lost.length);
    const retry = system.endpoint.sign(
      lost.find(({ type }) => type === "invoice.paid"),
      { timestamp: system.sim.clock.now() },
    );
    await system.send(retry.body, retry.headers);
    await system.settle();
    expect(await system.db.delivery.findMany()).toMatchObject([{ duplicate: true }]);
    expect(receipts).toEqual([invoice.id]);
  });

  test("an event that is listed late, in a second already checked, is found by the overlap", async () => {
    const system = await startRuns({ runner });
    system.pass(12 * MINUTE);
    const [late] = system.sim.eventsOf(() => system.business.createCustomer());
    const list = system.sim.listLate(late);
    system.pass(3 * MINUTE);
    await system.tick();
    const { through } = await system.db.checkpoint.findUnique({ where: { name: "snapshot events" } });
    expect(through.getTime()).toBeGreaterThan(late.created * 1000);
    expect(await system.db.event.count()).toBe(0);
    list();
    system.pass(15 * MINUTE);
    await system.tick();
    expect(await system.db.event.findMany()).toMatchObject([{ id: late.id, source: "reconcile" }]);
  });

  test("an event that is on its way, or of a type that the endpoint does not get, is not reported as missed", async () => {
    const env = { HOOKLEDGER_IN_FLIGHT_SECONDS: "600" };
    const system = await startRuns({ runner, env, endpoint: { enabledEvents: ["customer.created"] } });
    system.business.createProduct();
    system.business.createCustomer();
    const run = await startReconcile(system.instance, engineer, { reason });
    const waiting = { id: run.id, dueAt: { gt: new Date(Date.now() + 300_000) } };
    await system.until(() => system.db.run.count({ where: waiting }));
    await system.endpoint.deliver();
    await system.db.run.updateMany({ data: { dueAt: new Date() } });
    await system.instance.wake();
    expect(await system.finish(run)).toMatchObject({
      state: "completed",
      counts: { listed: 2, unsubscribed: 1, missed: 0 },
    });
    expect(await system.db.event.findMany()).toMatchObject([{ type: "customer.created", source: "webhook" }]);
  });

  test("a gap older than 30 days is said to be so, and objects are compared instead", async () => {
    const system = await startRuns({ runner });
    const customer = system.sim.clock.at(system.sim.clock.now() - 40 * DAY, () => system.business.createCustomer());
    const run = await system.reconcile({ from: "45d" });
    expect(run).toMatchObject({
      state: "incomplete",
      gaps: [expect.stringContaining("30 days")],
      counts: { repaired: 1 },
    });
    expect(await system.mirrored(customer)).toMatchObject({ deleted: false });
  });

  test("a generation-failure event syncs the object that it names at once", async () => {
    const system = await startRuns({ runner });
    const customer = system.business.createCustomer({ name: "Before" });
    await system.deliver();
    const [notice] = system.sim.failToGenerate(() => system.business.updateCustomer(customer, { name: "After" }));
    await system.endpoint.send(notice);
    await system.settle();
    expect((await system.mirrored(customer)).data.name).toBe("After");
  });
});

test("after more than 30 days of downtime the schedule says so once, compares objects, and goes on", async () => {
  const system = await startRuns();
  const customer = system.business.createCustomer();
  for (const seconds of [40 * DAY, 15 * MINUTE]) {
    system.pass(seconds);
    await system.tick();
  }
  const runs = await system.db.run.findMany({ where: { schedule: "events" }, orderBy: { id: "asc" } });
  expect(runs).toMatchObject([{ state: "incomplete" }, { state: "completed" }]);
  // On the drift scan's share of the budget, and not on what is kept for events.
  expect(runs[0].counts.objects).toBeUndefined();
  expect(await system.db.run.findMany({ where: { schedule: "drift" } })).toMatchObject([{ counts: { objects: 1 } }]);
  expect(await system.mirrored(customer)).not.toBeNull();
});

test("a dry run counts what was missed and takes nothing in", async () => {
  const system = await startRuns();
  system.business.createCustomer();
  expect((await system.reconcile({ dryRun: true })).counts).toMatchObject({ missed: 1 });
  expect(await system.db.event.count()).toBe(0);
});

test("a long list is read in slices side by side, and each event is taken in once", async () => {
  const system = await startRuns({ sim: { latency: { list: 40 } } });
  const { sim, business } = system;
  const now = sim.clock.now();
  for (let n = 0; n < 3000; n++)
    sim.clock.at(now - 4000 + n, () => business.emit("balance.available", { object: "balance" }));
  const run = await system.reconcile({ from: "2h" });
  expect(run).toMatchObject({ state: "completed", counts: { listed: 3000, recovered: 3000 } });
  const pages = sim.requests.filter(({ path }) => path === "/v1/events");
  expect(new Set(pages.map(({ query }) => query.created.gte)).size).toBeGreaterThan(3);
  expect(pages.length).toBeLessThan(45);
});

test("thin events and the events of connected accounts are recovered", async () => {
  const system = await startRuns();
  const { sim, endpoint } = system;
  sim.endpoint({ format: "thin", send: system.send, secret: endpoint.secret, enabledEvents: ["v1.product.created"] });
  const account = sim.connectAccount();
  account.business.createCustomer();
  await system.deliver();
  const theirs = account.business.createCustomer();
  const [created] = sim.eventsOf(() => system.business.createProduct());
  await system.reconcile();
  expect(await system.mirrored(theirs)).toMatchObject({ account: account.id });
  expect(await system.db.event.findMany({ where: { format: "thin" } })).toMatchObject([{ id: sim.twinOf(created).id }]);
});

test("a thin destination for connected accounts says nothing of the account's own events", async () => {
  const system = await startRuns({ env: { HOOKLEDGER_URL: "https://ledger.example.com" } });
  const { sim, endpoint } = system;
  const thin = { format: "thin", secret: endpoint.secret, url: "https://ledger.example.com/api/webhooks/stripe" };
  sim.endpoint({ ...thin, enabledEvents: ["v1.customer.created"] });
  sim.endpoint({ ...thin, enabledEvents: ["v1.product.created"], connect: true });
  system.business.createCustomer();
  system.business.createProduct();
  await system.reconcile();
  expect(await system.db.event.findMany({ where: { format: "thin" } })).toMatchObject([
    { type: "v1.customer.created" },
  ]);
});

test("a connected account keeps its place in line while the last pass is still under way", async () => {
  const system = await startRuns();
  system.sim.connectAccount().business.createCustomer();
  await system.deliver();
  const last = {
    id: "run_0",
    kind: "reconcile",
    claim: "connected-events",
    startedBy: "schedule",
    reason,
    request: {},
  };
  await system.db.run.create({ data: { ...last, startedAt: new Date(), dueAt: new Date(Date.now() + 3_600_000) } });
  for (let turn = 0; turn < 8; turn++) {
    system.pass(15 * MINUTE);
    await runSchedules(system.instance);
  }
  expect(await system.db.checkpoint.count({ where: { name: { contains: "acct_" } } })).toBe(0);
});

test("a key that may not list events raises an alert, which ends when it may", async () => {
  const system = await startRuns();
  const firing = async (key: string) => {
    await system.restart({ env: { STRIPE_SECRET_KEY: key } });
    system.pass(15 * MINUTE);
    await system.tick();
    return runFailed({ instance: system.instance });
  };
  expect(await firing(system.sim.restrictedKey({ deny: ["event"] }))).toMatchObject([{ subject: "scheduled:events" }]);
  expect(await firing(system.sim.secretKey)).toEqual([]);
});

test("the schedule takes connected accounts in turn", async () => {
  const system = await startRuns();
  const accounts = [system.sim.connectAccount(), system.sim.connectAccount()];
  for (const { business } of accounts) business.createCustomer();
  await system.deliver();
  for (const { business } of accounts) business.createCustomer();
  for (let turn = 0; turn < 16; turn++) {
    system.pass(15 * MINUTE);
    await system.tick();
  }
  const recovered = await system.db.event.findMany({ where: { source: "reconcile" } });
  expect(recovered.map(({ account }) => account).sort()).toEqual(accounts.map(({ id }) => id).sort());
  expect(
    (await system.db.stripeReads.aggregate({ where: { purpose: "scheduled:connected-events" }, _sum: { count: true } }))
      ._sum.count,
  ).toBeLessThan(6);
});

test("the daily look back finds what was listed hours late, and nothing from before the installation", async () => {
  const system = await startRuns();
  const { sim, business } = system;
  sim.clock.at(sim.clock.now() - HOUR, () => business.createCustomer());
  const [late] = sim.eventsOf(() => business.createCustomer());
  const list = sim.listLate(late);
  system.pass(5 * HOUR);
  await system.tick();
  list();
  system.pass(19 * HOUR);
  await system.tick();
  expect(await system.db.event.findMany()).toMatchObject([{ id: late.id }]);
});

test("an event that was accepted and never finished is picked up", async () => {
  const system = await startRuns();
  system.business.createCustomer();
  await system.endpoint.deliver();
  await system.db.sync.deleteMany();
  expect((await system.reconcile()).counts).toMatchObject({ resumed: 1, missed: 0 });
  expect(await system.eventStates()).toEqual({ processed: 1 });
});
