import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { onEvent, onFulfillment } from "../../lib/index.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { listen } from "../support/http.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { startShop } from "../support/shop.ts";
import { drain, engineer, startSystem } from "../support/system.ts";

function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  onTestFinished(() => open());
  return { opened, open };
}

async function startForwarding(options = {}, destination = {}) {
  const shop = await startShop();
  const forward = [{ name: "shop", url: shop.url, secret: shop.secret, ...destination }];
  const system = await startSystem({ config: { forward }, env: { HOOKLEDGER_RETRY_SECONDS: "600" }, ...options });
  const retrying = () => system.db.task.count({ where: { state: "retrying" } });
  return Object.assign(system, { shop, retrying });
}

describe("tasks that have waited", () => {
  async function startBacklog(count: number) {
    const seen = new Map();
    const handler = onFulfillment(
      "ship",
      ({ fulfillment }) => void seen.set(fulfillment.id, [...(seen.get(fulfillment.id) ?? []), fulfillment.state]),
    );
    const system = await startSystem({ config: { handlers: [handler] } });
    const { sim, business, db, instance } = system;
    const subscribed = sim.quietly(() => Array.from({ length: count }, () => business.subscribe().subscription));
    await pause(instance, engineer, "ship");
    const renewals = subscribed.map((subscription) => business.renew(subscription));
    await system.endpoint.deliver({ concurrency: 32 });
    await system.until(async () => (await db.sync.count()) === 0);
    await db.$executeRaw`UPDATE hookledger.fences SET checked_at = checked_at - interval '70 seconds'`;
    await db.$executeRaw`UPDATE hookledger.fulfillments SET changed_at = changed_at - interval '70 seconds'`;
    sim.resetRequests();
    return Object.assign(system, { seen, renewals });
  }

  test("are read again by the page, and a refund that made no event still stops its order", async () => {
    const { sim, business, instance, settle, seen, renewals } = await startBacklog(120);
    const refunded = renewals[77];
    sim.quietly(() => business.refund(refunded.charge));
    await resume(instance, engineer, "ship");
    await settle();
    expect(seen.size).toBe(120);
    expect(seen.get(refunded.invoice.id)).not.toContain("fulfilled");
    expect(sim.requests.length).toBeLessThan(12);
  });

  test("are read singly when Stripe refuses the list", async () => {
    const { sim, instance, settle, seen } = await startBacklog(6);
    sim.intercept(({ query }) => (query.limit === "100" ? faults.error(400, "No.") : undefined));
    await resume(instance, engineer, "ship");
    await settle();
    expect([...seen.values()]).toEqual(Array(6).fill(["fulfilled"]));
    expect(sim.requests.filter(({ status }) => status === 200)).toHaveLength(12);
  });
});

describeOnEachRunner("one item's trouble delays no other", (runner) => {
  test("a task that runs for long leaves its handler's other slots in use", async () => {
    const [slow, seen] = [gate(), []];
    const handler = onEvent(
      "customer.created",
      "greet",
      async ({ current }) => {
        seen.push(current.name);
        if (current.name === "Slow") await slow.opened;
      },
      { timeoutSeconds: 600 },
    );
    const { business, endpoint, until, db } = await startSystem({ runner, config: { handlers: [handler] } });
    business.createCustomer({ name: "Slow" });
    await endpoint.deliver();
    // By then its batch has stopped claiming.
    await until(() =>
      db.task.count({ where: { state: "running", lastAttemptAt: { lt: new Date(Date.now() - 10_500) } } }),
    );
    business.createCustomer({ name: "Quick" });
    await endpoint.deliver();
    await until(() => seen.includes("Quick"));
    slow.open();
  });

  test("reads that hang hold up neither their own batch nor the next", async () => {
    const { sim, business, endpoint, until, mirrored, instance } = await startSystem({ runner });
    const [hanging, held] = [gate(), new Set()];
    const stuck = [1, 2, 3].map(() => sim.quietly(() => business.createCustomer()));
    sim.intercept(({ path }) => {
      if (!stuck.some(({ id }) => path.endsWith(id))) return undefined;
      held.add(path);
      return hanging.opened;
    });
    await pause(instance, engineer);
    business.updateCustomer(stuck[0], { name: "Stuck" });
    const beside = business.createCustomer();
    await endpoint.deliver();
    await resume(instance, engineer);
    for (const count of [1, 2]) {
      await until(() => held.size === count);
      business.updateCustomer(stuck[count], { name: "Stuck" });
      await endpoint.deliver();
    }
    await until(() => held.size === 3);
    const after = business.createCustomer();
    await endpoint.deliver();
    await until(async () => (await mirrored(beside)) && (await mirrored(after)));
    expect(await instance.db.sync.count({ where: { errorCode: null } }), "no read has timed out yet").toBe(3);
    hanging.open();
    await until(async () => (await Promise.all(stuck.map(mirrored))).every(Boolean));
  });
});

test("errors on one type at Stripe pause no other, and use up no attempts", async () => {
  const system = await startSystem();
  const { sim, business, endpoint, db, instance } = system;
  let isBroken = true;
  sim.intercept(({ path }) => (isBroken && path.startsWith("/v1/products") ? faults.serverError() : undefined));
  const product = business.createProduct();
  await endpoint.deliver();
  await drain(instance);
  expect(await db.installation.findFirst()).toMatchObject({ stripeRetryAt: null });
  expect(await db.sync.findMany()).toMatchObject([{ attempts: 0, error: expect.stringContaining("product") }]);
  isBroken = false;
  await system.skipWaits();
  await system.settle();
  expect(await system.mirrored(product)).not.toBeNull();
});

test("a destination that rejects a type is not down, and its recovery from an outage keeps their back-off", async () => {
  const { shop, business, endpoint, until, retrying, db, instance } = await startForwarding();
  const reject = ({ type }) => (type === "product.created" ? 400 : 200);
  shop.answer = reject;
  for (let count = 0; count < 8; count++) business.createProduct();
  await endpoint.deliver();
  await drain(instance);
  expect([await retrying(), await db.consumer.findFirst()]).toMatchObject([8, { failures: 0, retryAt: null }]);
  business.createCustomer();
  await endpoint.deliver();
  await until(() => shop.events.length === 1);

  shop.answer = () => 503;
  for (let count = 0; count < 3; count++) business.createCustomer();
  await endpoint.deliver();
  await until(() => db.consumer.count({ where: { retryAt: { not: null } } }));
  shop.answer = reject;
  await db.consumer.updateMany({ data: { retryAt: null } });
  business.createCustomer();
  await endpoint.deliver();
  await until(() => shop.events.length === 5);
  expect(await db.attempt.count({ where: { errorCode: "rejected" } })).toBe(8);
});

test.for([
  ["times out", () => new Promise(() => {})],
  ["ends in a 502", () => 502],
])("an event that always %s keeps its place for a while, and then lets later ones pass", async ([, answer]) => {
  const system = await startForwarding({}, { timeoutSeconds: 1 });
  const { shop, sim, business, endpoint, until, db, instance } = system;
  const { subscription } = sim.quietly(() => business.subscribe());
  shop.answer = ({ type }) => (type === "customer.subscription.updated" ? answer() : 200);
  business.setSubscriptionStatus(subscription, "past_due");
  await endpoint.deliver();
  for (const attempts of [1, 2, 3]) {
    await system.skipWaits();
    await until(() => db.task.count({ where: { state: "retrying", attempts } }));
  }
  sim.clock.advance(60);
  business.cancel(subscription);
  await endpoint.deliver();
  await drain(instance);
  expect(shop.events).toEqual([]);
  await db.$executeRaw`UPDATE hookledger.tasks SET first_attempt_at = first_attempt_at - interval '30 seconds'`;
  await drain(instance);
  expect(shop.statuses).toEqual({ [subscription.id]: "canceled" });
});

test("a destination whose answers never end is left no open sockets", async () => {
  const open = new Set();
  const server = createServer((_, response) => {
    const drip = setInterval(() => response.write("."), 20);
    open.add(response);
    response.write(".");
    response.on("close", () => open.delete(response) && clearInterval(drip));
  });
  const { url, close } = await listen(server);
  onTestFinished(close);
  const { business, deliver, eventStates } = await startSystem({
    config: { forward: [{ name: "shop", url, secret: "whsec_a" }] },
  });
  for (let count = 0; count < 30; count++) business.createCustomer();
  await deliver();
  expect(await eventStates()).toEqual({ processed: 30 });
  await expect.poll(() => open.size, { timeout: 5000 }).toBe(0);
});

test("objects of one crowded second are listed from where they are, not from the newest", async () => {
  const { sim, business, endpoint, settle, db } = await startSystem();
  sim.clock.at(sim.clock.now(), () => Array.from({ length: 400 }, () => business.createCustomer()));
  for (const event of endpoint.take().slice(0, 150)) endpoint.enqueue(event);
  await endpoint.deliver();
  sim.resetRequests();
  await settle();
  expect(await db.mirroredObject.count()).toBe(150);
  expect(sim.requests.length).toBeLessThan(8);
});
