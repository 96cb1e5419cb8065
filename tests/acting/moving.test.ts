import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { tick } from "../../lib/runner/tick.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { hasPostgres } from "../support/database.ts";
import { createInstallation } from "../support/installation.ts";
import { freePort } from "../support/ports.ts";
import { startShop } from "../support/shop.ts";
import { engineer, startSystem } from "../support/system.ts";

// The steps of docs/migrating.md, with the built commands.
test.skipIf(!hasPostgres)(
  "an app moves behind Hookledger and back under traffic, and loses and doubles nothing",
  async () => {
    const { sim, endpoint, serve, run } = await createInstallation();
    const shop = await startShop(endpoint.secret);
    const PORT = String(await freePort());
    const env = {
      PORT,
      HOOKLEDGER_FORWARD_URL: shop.url,
      HOOKLEDGER_FORWARD_SECRET: shop.secret,
      HOOKLEDGER_IN_FLIGHT_SECONDS: "1",
      HOOKLEDGER_STRIPE_RATE_LIMIT: "1000",
      HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "1000",
    };
    endpoint.url = shop.url;
    const statuses = {};
    let isTrading = true;
    const trading = (async () => {
      for (let count = 0; count < 2000 && isTrading; count++, await sleep(100)) {
        const { subscription } = sim.quietly(() => sim.business.subscribe());
        statuses[subscription.id] = sim.business.setSubscriptionStatus(subscription, "past_due").status;
        await endpoint.deliver();
      }
    })();
    const tenMore = (target = shop.events.length + 10) => expect.poll(() => shop.events.length).toBeGreaterThan(target);
    await tenMore();

    endpoint.url = `http://127.0.0.1:${PORT}/api/webhooks/stripe`;
    await expect.poll(() => endpoint.queued.length).toBeGreaterThan(12);
    const app = await serve("start", { env });
    await tenMore(sim.events.length + 10);

    expect(await run(["reconcile", "--from", "1h"], { env })).toMatchObject({ code: 0 });
    endpoint.url = shop.url;
    expect(await run(["status", "--wait-drained", "--timeout", "90"], { env })).toMatchObject({ code: 0 });
    await app.stop();
    await tenMore();
    isTrading = false;
    await trading;
    await endpoint.deliver();

    expect(shop.events.map(({ id }) => id).sort()).toEqual(sim.events.map(({ id }) => id).sort());
    expect(shop).toMatchObject({ statuses, transitions: sim.events.length });
  },
);

test("what Stripe delivers straight to the app, before a move in or after a move out, is not recovered for it", async () => {
  const shop = await startShop();
  const env = {
    HOOKLEDGER_FORWARD_URL: shop.url,
    HOOKLEDGER_FORWARD_SECRET: shop.secret,
    HOOKLEDGER_IN_FLIGHT_SECONDS: "0",
  };
  const system = await startSystem({ env, endpoint: { url: `${shop.url}/` } });
  const { sim, business, endpoint, instance } = system;
  const undelivered = () => {
    business.createCustomer();
    return endpoint.take()[0].id;
  };
  const nextSecond = (now = sim.clock.now()) => expect.poll(() => sim.clock.now()).toBeGreaterThan(now);
  async function reconcile() {
    await nextSecond();
    const { id } = await startReconcile(instance, engineer, { reason: "Moving" });
    await system.until(() => system.db.run.count({ where: { id, state: "completed" } }));
  }

  await tick(instance);
  await nextSecond();
  undelivered();
  endpoint.url = "https://hooks.example.com/api/webhooks/stripe";
  business.createCustomer();
  const [delivered] = (await system.deliver()).acknowledged;
  await nextSecond();
  const missed = undelivered();
  await reconcile();
  endpoint.url = shop.url;
  undelivered();
  await reconcile();

  expect(await system.eventStates()).toEqual({ processed: 4 });
  expect(shop.events.map(({ id }) => id)).toEqual([delivered, missed]);
});
