import { expect, test } from "vitest";
import { onFulfillment, PermanentError } from "../../lib/index.ts";
import { ignoreFindings, repairFindings } from "../../lib/runs/drift/resolve-findings.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { startShop } from "../support/shop.ts";
import { engineer } from "../support/system.ts";
import { DAY, reason, startRuns } from "./support.ts";

describeOnEachRunner("drift", (runner) => {
  test("changes with no event are found, a cancelled subscription among them, and each repair is recorded", async () => {
    const system = await startRuns({ runner });
    const { business, sim } = system;
    const { subscription } = business.subscribe();
    const product = business.createProduct();
    await system.deliver();
    const customer = sim.quietly(() => {
      business.cancel(subscription);
      business.deleteProduct(product);
      return business.createCustomer();
    });
    const run = await system.drift({ types: ["subscriptions", "product", "customer"] });
    expect(run.report.sides.subscription).toEqual({
      active: { stripe: 0, mirror: 1 },
      canceled: { stripe: 1, mirror: 0 },
    });
    const repaired = { check: "mirror", state: "repaired", cause: "no_event" };
    expect(await system.findings({ objectId: product.id })).toMatchObject([{ ...repaired, kind: "gone" }]);
    expect(await system.findings({ objectId: customer.id })).toMatchObject([{ ...repaired, kind: "missing" }]);
    const [cancelled] = await system.findings({ objectId: subscription.id });
    expect(cancelled.differences).toContainEqual({ path: "status", here: "active", stripe: "canceled" });
    expect(await system.db.subscriptionAccess.findFirst()).toMatchObject({ hasAccess: false });
    expect(await system.db.change.count({ where: { runId: run.id, cause: "drift" } })).toBe(3);
  });

  test("a test-clock customer and an archived price are not called deleted", async () => {
    const system = await startRuns({ runner });
    const customer = system.business.createCustomer({ testClock: "clock_1" });
    const price = system.business.archivePrice(system.business.createPrice());
    await system.deliver();
    system.sim.resetRequests();
    expect((await system.drift({ types: ["customer", "price"] })).counts).toMatchObject({ objects: 2, findings: 0 });
    expect(system.sim.requests.map(({ path }) => path)).toContain(`/v1/customers/${customer.id}`);
    for (const object of [customer, price]) expect(await system.mirrored(object)).toMatchObject({ deleted: false });
  });

  test("a scan that is rate-limited halfway shows as not complete, and then resumes", async () => {
    const system = await startRuns({ runner });
    system.sim.quietly(() => Array.from({ length: 130 }, () => system.business.createProduct()));
    const lift = system.sim.intercept(({ query }) => (query.starting_after ? faults.rateLimited() : undefined));
    const run = await startDrift(system.instance, engineer, { reason, types: ["product"], dryRun: true });
    await system.until(async () => (await system.load(run)).obstacle);
    expect(await system.load(run)).toMatchObject({
      state: "running",
      obstacle: expect.stringMatching(/rate-limiting/),
      counts: { objects: 100 },
    });
    lift();
    await system.skipWaits();
    expect(await system.finish(run)).toMatchObject({
      state: "completed",
      obstacle: null,
      counts: { objects: 130, findings: 130 },
    });
  });

  test("an object that changes during a scan, or whose signed links differ on each read, is no finding", async () => {
    const system = await startRuns({ runner });
    const { invoice } = system.business.subscribe();
    await system.deliver();
    const held = system.sim.hold("/v1/customers");
    const run = await startDrift(system.instance, engineer, { reason, types: ["customer", "invoice", "charge"] });
    await held.reached;
    system.business.updateCustomer(invoice.customer, { name: "Newer" });
    await system.deliver();
    held.release();
    expect((await system.finish(run)).counts).toMatchObject({ objects: 3, inFlight: 1, findings: 0 });
    expect((await system.mirrored(invoice.customer)).data.name).toBe("Newer");
    const { hosted_invoice_url } = await system.sim.client().invoices.retrieve(invoice.id);
    expect((await system.mirrored(invoice)).data.hosted_invoice_url).not.toBe(hosted_invoice_url);
  });
});

test("a finding names its likely cause", async () => {
  const system = await startRuns({ env: { HOOKLEDGER_MAX_ATTEMPTS: "1" } });
  const dead = system.business.createCustomer();
  const mend = system.sim.intercept(({ path }) => (path.endsWith(dead.id) ? faults.serverError() : undefined));
  await system.deliver();
  mend();
  const undelivered = system.business.createCustomer();
  await system.drift({ types: ["customer"] });
  const causes = Object.fromEntries((await system.findings()).map(({ objectId, cause }) => [objectId, cause]));
  expect(causes).toEqual({ [dead.id]: "event_dead", [undelivered.id]: "event_never_received" });
  expect(await system.eventStates()).toEqual({ processed: 1 });
});

test("a dry run repairs nothing, its findings do not multiply, and each is repaired, ignored or closed", async () => {
  const system = await startRuns();
  const { business, sim, instance } = system;
  const customers = ["repaired", "ignored", "reverted"].map((name) => business.createCustomer({ name }));
  await system.deliver();
  for (const customer of customers) sim.quietly(() => business.updateCustomer(customer, { name: "Quiet" }));
  const scan = () => system.drift({ dryRun: true, types: ["customer"] });
  const runs = [await scan(), await scan()];
  expect((await system.findings()).map(({ runIds }) => runIds)).toEqual(customers.map(() => runs.map(({ id }) => id)));
  expect((await system.mirrored(customers[0])).data.name).toBe("repaired");

  const repair = await system.finish(repairFindings(instance, engineer, { objectId: customers[0].id }, { reason }));
  expect(repair).toMatchObject({ state: "completed", counts: { repaired: 1 } });
  expect(await ignoreFindings(instance.db, engineer, { objectId: customers[1].id }, "Known")).toBe(1);
  sim.quietly(() => business.updateCustomer(customers[2], { name: "reverted" }));
  expect((await scan()).counts.findings).toBe(0);
  const states = await Promise.all(
    customers.map(async ({ id }) => (await system.findings({ objectId: id })).map(({ state }) => state)),
  );
  expect(states).toEqual([["repaired"], ["ignored"], ["repaired"]]);
});

test("a needed list that the key may not read leaves the scan incomplete, and the others are read", async () => {
  const system = await startRuns();
  await system.restart({ env: { STRIPE_SECRET_KEY: system.sim.restrictedKey({ deny: ["dispute"] }) } });
  system.sim.quietly(() => system.business.createCustomer());
  expect(await system.drift()).toMatchObject({
    state: "incomplete",
    gaps: [expect.stringMatching(/dispute.*permission/)],
    counts: { repaired: 1 },
  });
});

test("the daily scan covers what can still change however old it is, and tells destinations nothing of history", async () => {
  const shop = await startShop();
  const system = await startRuns({ config: { forward: [{ name: "shop", url: shop.url, secret: shop.secret }] } });
  const { business, sim } = system;
  const longAgo = (action) => sim.clock.at(sim.clock.now() - 400 * DAY, action);
  const { subscription, charge } = longAgo(() => business.subscribe());
  const unpaid = longAgo(() => business.createInvoice());
  system.pass(DAY);
  await system.tick();
  expect(await system.mirrored(subscription)).toMatchObject({ status: "active" });
  expect(await system.mirrored(charge)).toBeNull();
  expect([await system.findings(), shop.events]).toEqual([[], []]);

  sim.quietly(() => [business.cancel(subscription), business.voidInvoice(unpaid), business.refund(charge)]);
  system.pass(DAY);
  await system.tick();
  expect(await system.mirrored(subscription)).toMatchObject({ status: "canceled" });
  expect(await system.mirrored(unpaid)).toMatchObject({ status: "void" });
  expect((await system.mirrored(charge)).data.refunded).toBe(true);
  expect(shop.statuses).toEqual({ [subscription.id]: "canceled" });
});

test("the built-in checks find a purchase that did not ship and access that is wrong, and a repair mends them", async () => {
  let isBroken = true;
  const ship = onFulfillment("ship", () => {
    if (isBroken) throw new PermanentError("The warehouse is closed");
  });
  const system = await startRuns({ config: { handlers: [ship] } });
  const [first, second] = [system.business.subscribe(), system.business.subscribe()];
  await system.deliver();
  await system.db.fulfillment.delete({ where: { id: second.invoice.id } });
  await system.db.subscriptionStatus.update({
    where: { subscriptionId: first.subscription.id },
    data: { status: "canceled" },
  });
  await system.drift({ types: ["subscription"] });
  const kinds = Object.fromEntries(
    (await system.findings({ state: "open" })).map(({ objectId, kind }) => [objectId, kind]),
  );
  expect(kinds).toEqual({
    [first.invoice.id]: "unfinished",
    [second.invoice.id]: "unfulfilled",
    [first.subscription.id]: "wrong_access",
  });
  isBroken = false;
  const repair = await system.finish(repairFindings(system.instance, engineer, {}, { reason }));
  expect(repair).toMatchObject({ state: "completed", counts: { selected: 3, repaired: 3 } });
  expect(await system.db.task.count({ where: { state: "done" } })).toBe(2);
});
