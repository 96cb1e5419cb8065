import { expect, test } from "vitest";
import { onObject } from "../../lib/index.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { startShop } from "../support/shop.ts";
import { engineer } from "../support/system.ts";
import { DAY, reason, recordingHandlers, startRuns } from "./support.ts";

const backfill = (system, types?) => startBackfill(system.instance, engineer, { reason, types });

describeOnEachRunner("a backfill", (runner) => {
  test("repeats no history, and ships a purchase that is made while it runs, once", async () => {
    const { handlers, receipts, shipped } = recordingHandlers();
    const seen = new Set();
    const shop = await startShop();
    const plan = onObject("subscription", "plan", ({ current, write }) => write("plan", () => seen.add(current.id)));
    const config = { handlers: [...handlers, plan], forward: [{ name: "shop", url: shop.url, secret: shop.secret }] };
    const system = await startRuns({ runner, config });
    const { business, sim } = system;
    const old = sim.clock.at(sim.clock.now() - 90 * DAY, () => business.checkout({ mode: "subscription" }));
    system.endpoint.take();
    const held = sim.hold("/v1/checkout/sessions", "before-read");
    const run = await backfill(system);
    await held.reached;
    const { session } = business.checkout();
    held.release();

    expect(await system.finish(run)).toMatchObject({
      state: "completed",
      report: { types: { "checkout.session": 2 } },
    });
    expect({ receipts, shipped, forwarded: shop.events }).toEqual({
      receipts: [],
      shipped: [session.id],
      forwarded: [],
    });
    expect([...seen]).toEqual([old.session.subscription]);
    expect((await system.db.fulfillment.findMany()).map(({ id }) => id).sort()).toEqual(
      [old.session.id, session.id].sort(),
    );
    await system.deliver();
    expect(shipped).toEqual([session.id]);
    await system.expectMirrorToEqualStripe();
  });
});

test("a backfill brings in what default lists hide", async () => {
  const system = await startRuns();
  const { business, sim } = system;
  const hidden = sim.clock.at(sim.clock.now() - DAY, () => {
    const clocked = business.subscribe({ customer: business.createCustomer({ testClock: "clock_1" }) });
    const archived = business.archivePrice(business.createPrice());
    const inline = clocked.subscription.items.data[0].price;
    business.setEntitlements(clocked.invoice.customer, ["reports"]);
    return [
      business.cancel(business.subscribe().subscription),
      archived,
      inline,
      clocked.subscription,
      clocked.invoice,
    ];
  });
  expect(await system.finish(backfill(system))).toMatchObject({ state: "completed" });
  for (const object of hidden) expect(await system.mirrored(object)).not.toBeNull();
  expect(await system.db.entitlement.findMany()).toMatchObject([{ lookupKey: "reports" }]);
});

test("a backfill of chosen types reads only those, and goes on past a cursor whose object was deleted", async () => {
  const system = await startRuns();
  const { business, sim } = system;
  const now = sim.clock.now();
  for (let n = 0; n < 250; n++) sim.clock.at(now - 1000 + n, () => business.createProduct());
  business.createCustomer();
  const stop = sim.intercept(({ query }) => {
    if (!query.starting_after) return;
    stop();
    return faults.error(400, "No such product", { code: "resource_missing" });
  });
  expect(await system.finish(backfill(system, ["Products"]))).toMatchObject({
    state: "completed",
    counts: { imported: 250 },
  });
  expect(await system.db.mirroredObject.count()).toBe(250);
  await expect(backfill(system, ["widgets"])).rejects.toThrow("“widgets” is not a mirrored type");
});

test("a list whose second page is always refused ends as a gap", async () => {
  const system = await startRuns();
  const page = {
    object: "list",
    has_more: true,
    data: [{ id: "qt_1", object: "quote", status: "draft", livemode: false }],
  };
  system.sim.intercept(({ path, query }) => {
    if (path === "/v1/quotes")
      return query.starting_after ? faults.error(400, "No such quote") : { status: 200, body: page };
  });
  expect(await system.finish(backfill(system, ["quote"]))).toMatchObject({
    state: "incomplete",
    gaps: [expect.stringContaining("The quote list was not read")],
  });
});
