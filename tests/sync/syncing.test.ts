import { expect, test } from "vitest";
import { onEvent, onObject } from "../../lib/index.ts";
import { readStatus } from "../../lib/pipeline/deployment/status.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { signed } from "../support/deliveries.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { startSystem } from "../support/system.ts";

describeOnEachRunner("syncing", (runner) => {
  test("a subscription stays active when past_due is delivered late and twice", async () => {
    const system = await startSystem({ runner });
    const { business, endpoint, sim } = system;
    const { subscription } = business.subscribe();
    await system.deliver();
    const [pastDue] = sim.eventsOf(() => business.setSubscriptionStatus(subscription, "past_due"));
    const [active] = sim.eventsOf(() => business.setSubscriptionStatus(subscription, "active"));
    for (const event of [active, pastDue, pastDue]) {
      await endpoint.send(event);
      await system.settle();
    }
    const changes = await system.db.change.findMany({ where: { objectKey: { startsWith: subscription.id } } });
    expect(JSON.stringify(changes.map(({ differences }) => differences))).not.toContain("past_due");
    expect(await system.db.subscriptionAccess.findFirst()).toMatchObject({ status: "active", hasAccess: true });
  });

  test.for(["sent", "reversed"])("two events of one second, delivered as %s, give Stripe's state", async (order) => {
    const system = await startSystem({ runner });
    const customer = system.sim.clock.at(new Date(), () => {
      const made = system.business.createCustomer({ name: "First" });
      system.business.updateCustomer(made, { name: "Second" });
      return system.business.updateCustomer(made, { name: "Third" });
    });
    await system.deliver({ order });
    expect((await system.mirrored(customer)).data.name).toBe("Third");
    expect(await system.eventStates()).toEqual({ processed: 3 });
  });

  test("an event that arrives while its object is being read has it read again", async () => {
    const system = await startSystem({ runner });
    const customer = system.business.createCustomer({ name: "Before" });
    const held = system.sim.hold(`/v1/customers/${customer.id}`);
    await system.endpoint.deliver();
    await held.reached;
    system.business.updateCustomer(customer, { name: "After" });
    await system.endpoint.deliver();
    held.release();
    await system.settle();
    expect((await system.mirrored(customer)).data.name).toBe("After");
  });

  test("invoice.paid alone brings in its charge, subscription and customer", async () => {
    const system = await startSystem({ runner });
    const { invoice, subscription, charge } = system.business.subscribe();
    await system.endpoint.send(system.endpoint.take().find(({ type }) => type === "invoice.paid"));
    await system.settle();
    for (const id of [invoice.id, subscription.id, charge.id, invoice.customer]) {
      expect(await system.mirrored(id)).toMatchObject({ customerId: invoice.customer });
    }
    expect(await system.eventStates()).toEqual({ processed: 1 });
  });

  test("a deleted object is marked and keeps its last data", async () => {
    const system = await startSystem({ runner });
    const customer = system.business.createCustomer({ email: "gone@example.com" });
    const product = system.business.createProduct({ name: "Gone" });
    await system.deliver();
    system.business.deleteCustomer(customer);
    system.business.deleteProduct(product);
    const neverRead = system.business.createInvoice({ draft: true });
    system.business.deleteDraftInvoice(neverRead);
    await system.deliver();
    expect(await system.mirrored(customer)).toMatchObject({ deleted: true, data: { email: "gone@example.com" } });
    expect(await system.mirrored(product)).toMatchObject({ deleted: true, data: { name: "Gone" } });
    expect(await system.mirrored(neverRead)).toMatchObject({ deleted: true, data: { status: "draft" } });
    expect(Object.keys(await system.eventStates())).toEqual(["processed"]);
  });

  test("a 404 for a subscription revokes nothing, and its event is ignored with the likely cause", async () => {
    const system = await startSystem({ runner });
    const { subscription } = system.business.subscribe();
    await system.deliver();
    system.sim.intercept(({ path }) =>
      path.endsWith(subscription.id)
        ? faults.error(404, "No such subscription", { code: "resource_missing" })
        : undefined,
    );
    const [{ id }] = system.sim.eventsOf(() => system.business.update(subscription, { description: "x" }));
    await system.deliver();
    expect(await system.mirrored(subscription)).toMatchObject({ deleted: false });
    expect(await system.db.subscriptionAccess.findFirst()).toMatchObject({ hasAccess: true });
    expect(await system.db.event.findUnique({ where: { id } })).toMatchObject({
      state: "ignored",
      ignoredReason: expect.stringContaining("a different account"),
    });
  });

  test("an invoice is mirrored with all its lines", async () => {
    const system = await startSystem({ runner });
    const invoice = system.business.createInvoice({ lines: 135 });
    await system.deliver();
    const { lines } = (await system.mirrored(invoice)).data;
    expect(lines.data.map(({ id }) => id)).toEqual(invoice.lines.data.map(({ id }) => id));
    expect(lines).toMatchObject({ has_more: false, data: { length: 135 } });
  });

  test("a payload in a 2020 API version gives the current shape", async () => {
    const system = await startSystem({ runner, endpoint: { apiVersion: "2020-03-02" } });
    const { subscription, invoice } = system.business.subscribe();
    await system.deliver();
    expect((await system.mirrored(subscription)).data).toEqual(system.sim.get(subscription));
    expect(await system.db.fulfillment.findMany()).toMatchObject([{ id: invoice.id, state: "fulfilled" }]);
  });

  test.for([
    ["stripe_unavailable", (sim) => sim.goDown()],
    ["stripe_unavailable", (sim) => sim.goDown(faults.dropConnection())],
    ["rate_limited", (sim) => sim.goDown(faults.rateLimited())],
    ["key_refused", (sim) => sim.revokeKey()],
  ])("work waits out %s without using an attempt, and resumes", async ([code, breakStripe]) => {
    const system = await startSystem({ runner, env: { HOOKLEDGER_MAX_ATTEMPTS: "1" } });
    system.business.createCustomer();
    await system.deliver();
    breakStripe(system.sim);
    system.business.createCustomer();
    system.business.createProduct();
    await system.endpoint.deliver();
    await system.until(async () => (await system.eventStates()).retrying);
    expect((await readStatus(system.instance)).stripeOutage).toMatchObject({ code });
    system.sim.comeUp();
    system.sim.restoreKey();
    await system.settle();
    expect(await system.eventStates()).toEqual({ processed: 3 });
    expect((await readStatus(system.instance)).stripeOutage).toBeNull();
  });

  test("a lock_timeout delays its object alone, and uses no attempt", async () => {
    const system = await startSystem({ runner, env: { HOOKLEDGER_MAX_ATTEMPTS: "1" } });
    const [locked, free] = [system.business.createCustomer(), system.business.createCustomer()];
    const unlock = system.sim.intercept(({ path }) => (path.endsWith(locked.id) ? faults.lockTimeout() : undefined));
    await system.endpoint.deliver();
    await system.until(async () => (await system.eventStates()).retrying && system.mirrored(free));
    unlock();
    await system.settle();
    expect(await system.eventStates()).toEqual({ processed: 2 });
  });

  test("a key that lacks one permission fails that type by name, and the others go on", async () => {
    const system = await startSystem({ config: { handlers: [onObject("product", "catalogue", () => {})] } });
    await system.restart({ runner, env: { STRIPE_SECRET_KEY: system.sim.restrictedKey({ deny: ["product"] }) } });
    system.business.createProduct();
    system.business.createCustomer();
    await system.deliver();
    expect(await system.eventStates()).toEqual({ processed: 1, dead: 1 });
    expect(await system.db.sync.findFirst()).toMatchObject({
      errorCode: "permission_missing",
      error: expect.stringMatching(/permission to read product.*rak_product_read/),
    });
  });

  test("a connected account is read as itself until it disconnects, and its data stays", async () => {
    const system = await startSystem({ runner });
    const account = system.sim.connectAccount();
    const customer = account.business.createCustomer({ name: "Theirs" });
    await system.deliver();
    expect(await system.mirrored(customer)).toMatchObject({ account: account.id, data: { name: "Theirs" } });

    account.business.updateCustomer(customer, { name: "Unread" });
    const [late] = system.endpoint.take();
    account.disconnect();
    await system.deliver();
    system.sim.resetRequests();
    await system.endpoint.send(late);
    await system.settle();
    expect(system.sim.requests).toEqual([]);
    expect(await system.mirrored(customer)).toMatchObject({ deleted: false, data: { name: "Theirs" } });
    expect(await system.eventStates()).toEqual({ processed: 2, ignored: 1 });
  });

  test("an object that always fails dies alone, and its next event brings both back", async () => {
    const system = await startSystem({ runner });
    const [broken] = [1, 2, 3].map(() => system.business.createCustomer());
    const mend = system.sim.intercept(({ path }) => (path.endsWith(broken.id) ? faults.serverError() : undefined));
    await system.deliver();
    expect(await system.eventStates()).toEqual({ processed: 2, dead: 1 });
    expect(await system.db.attempt.count()).toBe(3);
    mend();
    system.business.updateCustomer(broken, { name: "Mended" });
    await system.deliver();
    expect(await system.eventStates()).toEqual({ processed: 4 });
  });

  test("a move out of a terminal status is applied and flagged, with its field and cause", async () => {
    const system = await startSystem({ runner });
    const { subscription } = system.business.subscribe();
    system.business.cancel(subscription);
    await system.deliver();
    const [{ id }] = system.sim.eventsOf(() => system.business.update(subscription, { status: "active" }));
    await system.deliver();
    expect(await system.db.change.findMany({ where: { leftTerminal: true } })).toMatchObject([
      { cause: "webhook", eventIds: [id], differences: [{ path: "status", before: "canceled", after: "active" }] },
    ]);
    expect(await system.db.subscriptionAccess.findFirst()).toMatchObject({ hasAccess: true });
  });
});

test("a thin event that Stripe no longer keeps goes by its notification", async () => {
  const seen = [];
  const handlers = [onEvent("customer.updated", "note", ({ current }) => void seen.push(current.id))];
  const system = await startSystem({ config: { handlers } });
  const { id } = system.sim.quietly(() => system.business.createCustomer());
  const body = JSON.stringify({
    id: "evt_test_forgotten",
    object: "v2.core.event",
    type: "v1.customer.updated",
    created: new Date().toISOString(),
    livemode: false,
    related_object: { id, type: "customer", url: `/v1/customers/${id}` },
  });
  await system.send(body, signed(body, system.endpoint.secret));
  await system.settle();
  expect([await system.eventStates(), seen]).toEqual([{ processed: 1 }, [id]]);
});

test("the entitlements of a customer whom Stripe no longer has are gone, with no dead letter", async () => {
  const system = await startSystem();
  const entitlements = () => system.db.$queryRaw`SELECT lookup_key FROM hookledger.entitlements`;
  const customer = system.business.createCustomer();
  system.business.setEntitlements(customer, ["reports"]);
  await system.deliver();
  expect(await entitlements()).toEqual([{ lookup_key: "reports" }]);
  system.business.setEntitlements(customer, []);
  system.business.deleteCustomer(customer);
  const gone = faults.error(400, "No such customer", { code: "resource_missing", param: "customer" });
  system.sim.intercept(({ path }) => (path.includes("active_entitlements") ? gone : undefined));
  await system.deliver();
  expect([await entitlements(), Object.keys(await system.eventStates())]).toEqual([[], ["processed"]]);
});

test("a thin entitlement summary, which names no customer, is mirrored and counts as no repair", async () => {
  const system = await startSystem({ endpoint: { format: "thin" } });
  const customer = system.sim.quietly(() => system.business.createCustomer());
  system.business.setEntitlements(customer, ["reports"]);
  await system.deliver();
  expect(await system.db.$queryRaw`SELECT customer_id, lookup_key FROM hookledger.entitlements`).toEqual([
    { customer_id: customer.id, lookup_key: "reports" },
  ]);
  expect(await system.db.change.count({ where: { cause: "repair" } })).toBe(0);
});
