import { Inngest } from "inngest";
import { expect, onTestFinished, test } from "vitest";
import { readStatus } from "../../lib/pipeline/deployment/status.ts";
import { envelopeOf } from "../../lib/pipeline/ledger/envelope.ts";
import { recordEvents } from "../../lib/pipeline/ledger/record.ts";
import { checkNow } from "../../lib/pipeline/sync/check-now.ts";
import { serveFetch } from "../support/http.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { startShop } from "../support/shop.ts";
import { drain, engineer, type System, startSystem } from "../support/system.ts";

const OLD_VERSION = "2024-06-20";

async function startForwarding(options = {}) {
  const shop = await startShop();
  const env = { HOOKLEDGER_FORWARD_URL: shop.url, HOOKLEDGER_FORWARD_SECRET: shop.secret };
  const system = await startSystem({ ...options, env });
  return { shop, system, sim: system.sim, business: system.business };
}

/** Takes in events from Stripe's list, as reconciliation does. */
async function recover({ sim, db, instance, settle }: System, ids: string[]) {
  const listed = await Promise.all(ids.map((id) => sim.client().events.retrieve(id)));
  await recordEvents(
    db,
    listed.map((event) => ({ envelope: envelopeOf(event), secret: null })),
  );
  await instance.wake();
  await settle();
}

/** Each subscription falls overdue, recovers and ends unpaid. A minute lies between the steps. */
function playSubscriptions({ sim, business }: System, count: number) {
  const subscriptions = Array.from({ length: count }, () => sim.quietly(() => business.subscribe().subscription));
  for (const status of ["past_due", "active", "unpaid"]) {
    sim.clock.advance(60);
    for (const subscription of subscriptions) business.setSubscriptionStatus(subscription, status);
  }
  return { statuses: Object.fromEntries(subscriptions.map(({ id }) => [id, "unpaid"])), transitions: 3 * count };
}

describeOnEachRunner("forwarding", (runner) => {
  test("an ordinary Express app is wrong under duplicates and reversed order, and right behind Hookledger", async () => {
    const { shop, system } = await startForwarding({ runner });
    const alone = await startShop();
    const direct = system.sim.endpoint({ url: alone.url, secret: alone.secret });
    const right = playSubscriptions(system, 2);
    await direct.deliver({ duplicate: 1, order: "reversed" });
    for (const event of system.endpoint.take().toReversed()) {
      await Promise.all([system.endpoint.send(event), system.endpoint.send(event)]);
      await system.until(() => shop.events.some(({ id }) => id === event.id));
    }
    await system.settle();
    expect([Object.values(alone.statuses), alone.transitions]).toEqual([["past_due", "past_due"], 12]);
    expect(shop).toMatchObject(right);
    expect(shop.events.at(-1)).toMatchObject({
      id: expect.stringMatching(/^evt_hookledger_/),
      type: "customer.subscription.updated",
      hookledger: { correction: true },
    });
  });

  test("a delayed payment's two events, both late, arrive as unpaid and then paid, and ship once", async () => {
    const { shop, system, sim, business } = await startForwarding({ runner });
    shop.answer = () => 503;
    const { session } = business.checkout({ delayed: true });
    sim.clock.advance(3600);
    business.settleDelayedPayment(session);
    await system.endpoint.deliver({ order: "reversed", duplicate: 1 });
    await system.until(async () => shop.requests > 0 && (await system.db.sync.count()) === 0);
    shop.answer = () => 200;
    await system.settle();
    const aboutSession = shop.events.filter(({ data }) => data.object.id === session.id);
    expect(aboutSession.map(({ data }) => data.object.payment_status)).toEqual(["unpaid", "paid"]);
    expect(shop.shipped).toEqual([session.id]);
  });

  test("a recovered event arrives in the endpoint's API version, marked as read again", async () => {
    const { shop, system, business } = await startForwarding({ runner, endpoint: { apiVersion: OLD_VERSION } });
    const { subscription } = business.subscribe();
    await system.deliver();
    business.setSubscriptionStatus(subscription, "past_due");
    const [missed] = system.endpoint.take();
    await recover(system, [missed.id]);
    expect(shop.events.at(-1)).toMatchObject({
      id: missed.id,
      api_version: OLD_VERSION,
      hookledger: { read_again: true },
      data: { object: { current_period_end: expect.any(Number) }, previous_attributes: { status: "active" } },
    });
  });

  test("after cutover, Stripe's retry of an earlier event is forwarded, and one that only a list shows is not", async () => {
    const { shop, system, sim, business } = await startForwarding({ runner });
    sim.clock.at(sim.clock.now() - 600, () => [1, 2, 3].map(() => business.createCustomer()));
    const [retried, listed, listedThenRetried] = system.endpoint.take();
    await system.endpoint.send(retried);
    await recover(system, [listed.id, listedThenRetried.id]);
    expect(shop.events.map(({ id }) => id)).toEqual([retried.id]);
    await system.endpoint.send(listedThenRetried);
    await system.settle();
    expect(shop.events.map(({ id }) => id)).toEqual([retried.id, listedThenRetried.id]);
  });

  test("a destination that is down for a day backs off as a whole, delays no other, and then gets everything", async () => {
    const [down, up] = [await startShop(), await startShop()];
    const forward = Object.entries({ down, up }).map(([name, { url, secret }]) => ({ name, url, secret }));
    const system = await startSystem({ runner, config: { forward } });
    down.answer = () => 503;
    const right = playSubscriptions(system, 15);
    await system.endpoint.deliver({ concurrency: 45 });
    await system.until(async () => up.events.length >= 45 && (await readStatus(system.instance)).consumers[0].retryAt);
    await system.db.$executeRaw`
      UPDATE hookledger.tasks SET first_attempt_at = now() - interval '1 day', attempts = 50 WHERE state = 'retrying'`;
    const requests = down.requests;
    await system.skipWaits();
    await system.until(() => down.requests > requests);
    expect(await system.db.task.count({ where: { consumer: "down", state: "running" } })).toBeLessThanOrEqual(1);
    down.answer = () => 200;
    await system.skipWaits();
    await system.settle();
    expect([down, up]).toMatchObject([right, right]);
    expect(await system.eventStates()).toEqual({ processed: 45 });
  });
});

test("events in order arrive as Stripe sent them, with no correction", async () => {
  const { shop, system, business } = await startForwarding();
  const { subscription } = system.sim.quietly(() => business.subscribe());
  business.renew(subscription);
  const expected = system.endpoint.queued.map((event) =>
    JSON.parse(system.endpoint.sign(event).body, (field, value) => (field === "client_secret" ? undefined : value)),
  );
  await system.deliver();
  const byId = (a, b) => a.id.localeCompare(b.id);
  expect(shop.events.toSorted(byId)).toEqual(expected.toSorted(byId));
});

test("two events of one second in the wrong order are followed by a correction, though no status differs", async () => {
  const { shop, system, sim, business } = await startForwarding();
  sim.clock.at(sim.clock.now() + 1, () =>
    business.updateCustomer(business.createCustomer({ name: "Old" }), { name: "New" }),
  );
  await system.deliver({ order: "reversed" });
  expect(shop.events.map(({ data }) => data.object.name)).toEqual(["New", "Old", "New"]);
});

test("a change that a check finds is sent as a correction in the destination's version", async () => {
  const { shop, system, sim, business } = await startForwarding({ endpoint: { apiVersion: OLD_VERSION } });
  const { subscription } = business.subscribe();
  await system.deliver();
  sim.quietly(() => business.cancel(subscription));
  const ref = { id: subscription.id, type: "subscription", account: "" };
  expect(await checkNow(system.instance, engineer, ref)).toEqual({ outcome: "changed" });
  await system.settle();
  expect(shop.statuses).toEqual({ [subscription.id]: "canceled" });
  expect(shop.events.at(-1)).toMatchObject({
    api_version: OLD_VERSION,
    data: { object: { current_period_end: expect.any(Number) } },
  });
});

test("an event that is always rejected holds up no other, follows no redirect, and dies after three days", async () => {
  const { shop, system, business } = await startForwarding();
  shop.answer = ({ type }) => (type === "customer.created" ? 307 : 200);
  business.updateCustomer(business.createCustomer(), { name: "Later" });
  await system.endpoint.deliver();
  await system.until(() => system.db.task.count({ where: { state: "retrying", attempts: { gt: 3 } } }));
  expect(shop.events.map(({ type }) => type)).toEqual(["customer.updated"]);
  expect(shop.requests).toBe(await system.db.attempt.count());
  await system.db.$executeRaw`UPDATE hookledger.tasks SET first_attempt_at = now() - interval '3 days'`;
  await system.settle();
  expect(await system.eventStates()).toEqual({ processed: 1, dead: 1 });
});

test("a destination gets the types and formats that it asks for, no more at once than its limit", async () => {
  const got = { thin: [], filtered: [] };
  let [together, most] = [0, 0];
  const server = await serveFetch(async (request) => {
    const name = new URL(request.url).pathname.slice(1);
    got[name].push((await request.json()).type);
    if (name === "filtered") {
      most = Math.max(most, ++together);
      await system.db.task.count();
      together--;
    }
    return new Response();
  });
  onTestFinished(server.close);
  const forward = [
    { name: "thin", url: `${server.url}/thin`, secret: "whsec_a", format: "thin", types: ["customer.*"] },
    { name: "filtered", url: `${server.url}/filtered`, secret: "whsec_b", types: ["product.*"], concurrency: 2 },
  ];
  const system = await startSystem({ config: { forward } });
  const thin = system.sim.endpoint({ format: "thin", send: system.send, secret: system.endpoint.secret });
  system.business.createCustomer();
  for (let count = 0; count < 12; count++) system.business.createProduct();
  await thin.deliver();
  await system.deliver();
  expect(got).toEqual({ thin: ["v1.customer.created"], filtered: Array(12).fill("product.created") });
  expect(most).toBeLessThanOrEqual(2);
});

test("a destination that never answers fails at its time limit", async () => {
  const server = await serveFetch(() => new Promise(() => {}));
  onTestFinished(server.close);
  const forward = [{ name: "silent", url: server.url, secret: "whsec_a", timeoutSeconds: 0.1 }];
  const system = await startSystem({ config: { forward }, env: { HOOKLEDGER_RETRY_SECONDS: "60" } });
  system.business.createCustomer();
  await system.endpoint.deliver();
  await drain(system.instance);
  expect(await system.db.task.findMany()).toMatchObject([{ state: "retrying", errorCode: "timed_out" }]);
});

test("an Inngest destination gets stripe/<type> with ids only", async () => {
  const sent = [];
  const server = await serveFetch(async (request) => {
    sent.push(...(await request.json()));
    return Response.json({ status: 200, ids: ["id"] });
  });
  onTestFinished(server.close);
  const inngest = new Inngest({ id: "shop", isDev: true, baseUrl: server.url });
  const system = await startSystem({ config: { forward: [{ name: "steps", inngest }] } });
  const customer = system.business.createCustomer({ email: "private@example.com" });
  await system.deliver({ duplicate: 1 });
  expect(sent).toMatchObject([
    { name: "stripe/customer.created", data: { eventId: system.sim.events[0].id, objectId: customer.id } },
  ]);
  expect(JSON.stringify(sent)).not.toContain("private@");
});

test("a destination that a release lacks, and the next one has again, is sent what happened while it was away", async () => {
  const { shop, system, sim, business } = await startForwarding();
  await system.db.$executeRaw`UPDATE hookledger.consumers SET started_at = now() - interval '1 day'`;
  await system.restart({ env: { HOOKLEDGER_FORWARD_URL: undefined, HOOKLEDGER_FORWARD_SECRET: undefined } });
  sim.clock.at(sim.clock.now() - 600, () => business.createCustomer());
  await system.restart();
  business.createCustomer();
  const [away, back] = system.endpoint.take();
  await recover(system, [away.id, back.id]);
  expect(shop.events.map(({ id }) => id)).toEqual(expect.arrayContaining([away.id, back.id]));
});
