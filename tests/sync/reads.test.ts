import { describe, expect, test } from "vitest";
import { differencesBetween } from "../../lib/pipeline/mirror/differences.ts";
import { OBJECT_TYPES } from "../../lib/stripe/object-types.ts";
import { listObjects, retrieve, retrievePath } from "../../lib/stripe/read-objects.ts";
import { hasPostgres } from "../support/database.ts";
import { type System, startSystem } from "../support/system.ts";

const DAY = 86_400;

/** Subscriptions made over the past year, and mirrored. */
async function withSubscriptions(system: System, count: number) {
  const { sim, business } = system;
  const start = sim.clock.now() - 400 * DAY;
  const subscriptions = Array.from({ length: count }, (_, index) =>
    sim.clock.at(start + index * DAY, () => business.subscribe().subscription),
  );
  await system.deliver({ concurrency: 50 });
  sim.resetRequests();
  return subscriptions;
}

test("all due events of an object share one read", async () => {
  const system = await startSystem();
  const customer = system.business.createCustomer();
  for (let count = 0; count < 30; count++) system.business.updateCustomer(customer, { name: `Name ${count}` });
  await system.deliver();
  expect(system.sim.requests.map(({ path }) => path)).toEqual(["/v1/account", `/v1/customers/${customer.id}`]);
});

test("a day of renewals is read by lists, charges included", async () => {
  const system = await startSystem();
  const subscriptions = await withSubscriptions(system, 150);
  const renewals = subscriptions.map((subscription) => system.business.renew(subscription));
  await system.deliver({ concurrency: 50, order: "shuffled" });
  expect(system.sim.requests.length).toBeLessThanOrEqual(12);
  expect(await system.db.fulfillment.count({ where: { state: "fulfilled", verified: true } })).toBe(300);
  expect((await system.mirrored(renewals[0].subscription)).data).toEqual(system.sim.get(renewals[0].subscription));
});

test("with only invoice.paid subscribed, the charges are listed too", async () => {
  const system = await startSystem();
  const subscriptions = await withSubscriptions(system, 40);
  system.endpoint.enabledEvents = ["invoice.paid"];
  const [{ charge }] = subscriptions.map((subscription) => system.business.renew(subscription));
  system.business.refund(charge);
  await system.deliver();
  expect(system.sim.requests.map(({ path }) => path)).toEqual(["/v1/invoices", "/v1/charges"]);
  expect(await system.db.fulfillment.count({ where: { state: "withheld" } })).toBe(1);
});

test.for([true, false])("scattered events cost no more reads than events (backfilled: %s)", async (isMirrored) => {
  const system = await startSystem();
  const { sim, business } = system;
  const start = sim.clock.now() - 1000 * DAY;
  const customers = Array.from({ length: 900 }, (_, index) =>
    sim.clock.at(start + index * DAY, () => business.createCustomer()),
  );
  if (isMirrored) await system.endpoint.deliver({ concurrency: 50 });
  else system.endpoint.take();
  await system.settle();
  sim.resetRequests();
  const touched = customers.filter((_, index) => index % 110 === 0);
  for (const customer of touched) business.updateCustomer(customer, { name: "Touched" });
  await system.deliver();
  expect(sim.requests.filter(({ path }) => path !== "/v1/account").length).toBeLessThanOrEqual(touched.length);
  for (const customer of touched) expect((await system.mirrored(customer)).data.name).toBe("Touched");
});

test("an object that its list hides is retrieved", async () => {
  const system = await startSystem();
  const customers = Array.from({ length: 10 }, (_, index) =>
    system.business.createCustomer({ testClock: index === 3 }),
  );
  await system.deliver();
  expect(system.sim.requests.map(({ path }) => path).slice(1)).toEqual([
    "/v1/customers",
    `/v1/customers/${customers[3].id}`,
  ]);
  expect(await system.db.mirroredObject.count({ where: { deleted: false } })).toBe(10);
});

test("a list and a retrieve give the same JSON, for every type that can be listed", async () => {
  const { instance, business, sim } = await startSystem();
  const { charge } = business.checkout({ mode: "subscription", lines: 12 });
  business.refund(charge, { amount: 1 });
  business.dispute(charge);
  sim.connectAccount();
  const reader = instance.stripe.reader({ purpose: "test", background: false });
  for (const [type, { list }] of OBJECT_TYPES) {
    if (!list) continue;
    if (type === "price") business.createPrice();
    else if (sim.all(type).length === 0) business.put({ object: type, open: true });
    const [listed] = (await listObjects(reader, type, "", list.passes?.[0] ?? {})).data;
    const ref = { id: listed?.id, type, account: "" };
    expect([type, differencesBetween(listed, await retrieve(reader, ref, retrievePath(ref)))]).toEqual([type, []]);
  }
});

describe.skipIf(!hasPostgres)("the rate budget", () => {
  test("two processes together stay within half of an endpoint's limit", async () => {
    const env = { HOOKLEDGER_STRIPE_RATE_LIMIT: undefined, HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: undefined };
    const system = await startSystem({ env });
    const { id } = system.business.createCustomer();
    const readers = [system, await system.startProcess()].map(({ instance }) =>
      instance.stripe.reader({ purpose: "test", background: false }),
    );
    const request = { type: "customer", account: "", path: `/v1/customers/${id}` };
    const began = performance.now();
    await Promise.all(Array.from({ length: 28 }, (_, index) => readers[index % 2].get(request)));
    // A lower bound on time: a slow machine cannot fail it.
    expect(28 / ((performance.now() - began) / 1000)).toBeLessThanOrEqual(12.5);
    expect(await system.db.stripeReads.findMany()).toMatchObject([{ purpose: "test", count: 28 }]);
  });

  test("live reads go ahead of background reads that were waiting", async () => {
    const system = await startSystem({ env: { HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "10" } });
    const { id } = system.business.createCustomer();
    const order = [];
    const read = (background) =>
      system.instance.stripe
        .reader({ purpose: "test", background })
        .get({ type: "customer", account: "", path: `/v1/customers/${id}` })
        .then(() => order.push(background ? "background" : "live"));
    const backlog = [true, true, true, true].map(read);
    await backlog[0];
    await Promise.all([...[false, false, false].map(read), ...backlog]);
    expect(order.lastIndexOf("live")).toBeLessThanOrEqual(4);
  });
});
