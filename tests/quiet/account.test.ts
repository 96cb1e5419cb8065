import { expect, onTestFinished, test } from "vitest";
import { onEvent, onObject } from "../../lib/index.ts";
import { faults, startSimulator } from "../../lib/testing/simulator/index.ts";
import { DAY } from "../runs/support.ts";
import { DOCUMENTED_EVENTS, DOCUMENTED_PERMISSIONS, startWithShop } from "./support.ts";

test("a type that the key may not read is not mirrored, said once, unless something needs it", async () => {
  const system = await startWithShop({ endpoint: { enabledEvents: DOCUMENTED_EVENTS } });
  const env = { STRIPE_SECRET_KEY: system.sim.restrictedKey({ readOnly: DOCUMENTED_PERMISSIONS, newerErrors: true }) };
  await system.restart({ env });
  system.business.subscribe();
  await system.deliver();
  for (const scan of [system.backfill, system.drift]) {
    expect(await scan()).toMatchObject({
      state: "completed",
      gaps: [],
      notes: [expect.stringMatching(/^Not mirrored.* payout, .*product/)],
    });
  }
  expect(await system.db.sync.count()).toBe(0);
  await system.restart({ env, config: { handlers: [onObject("payout", "books", () => {})] } });
  expect(await system.drift()).toMatchObject({ state: "incomplete", gaps: [expect.stringContaining("payout_read")] });
});

test("the daily scan lists a type only once the account is seen to use it", async () => {
  const system = await startWithShop({ endpoint: { enabledEvents: DOCUMENTED_EVENTS } });
  const { sim, business } = system;
  async function listsOfADay() {
    system.pass(DAY);
    sim.resetRequests();
    await system.tick();
    return sim.requests.map(({ path }) => path);
  }
  expect((await listsOfADay()).filter((path) => /payouts|coupons|transfers|issuing|treasury/.test(path))).toEqual([]);
  const payout = business.put({ object: "payout", status: "paid" });
  business.emit("payout.paid", payout.id);
  expect(await listsOfADay()).toContain("/v1/payouts");
  expect(await system.mirrored(payout)).toMatchObject({ status: "paid" });
});

test("another account's events run nothing, are not forwarded or mirrored, and raise an alert", async () => {
  const ran = [];
  const system = await startWithShop({ handlers: [onEvent("*", "all", ({ event }) => void ran.push(event.id))] });
  const other = await startSimulator({ seed: "other" });
  onTestFinished(() => other.close());
  const theirs = other.endpoint({ send: system.send });
  await system.restart({ env: { STRIPE_WEBHOOK_SECRET: `${system.endpoint.secret},${theirs.secret}` } });
  for (const { business } of [system, other]) {
    business.deleteDraftInvoice(business.createInvoice({ draft: true }));
    business.emit("invoice.upcoming", { object: "invoice", customer: business.subscribe().invoice.customer });
    business.emit("coupon.created", business.put({ object: "coupon", id: "WELCOME" }).id);
  }
  await theirs.deliver();
  await system.deliver();
  await system.tick();

  const ours = system.sim.events.map(({ id }) => id).sort();
  expect([ran.sort(), system.shop.events.map(({ id }) => id).sort()]).toEqual([ours, ours]);
  expect(await system.eventStates()).toEqual({ processed: ours.length, ignored: other.events.length });
  expect(await system.db.mirroredObject.count({ where: { deleted: true } })).toBe(1);
  expect(await system.alerts()).toEqual(["foreign_events"]);
  system.pass(2 * DAY);
  await system.tick();
  expect(await system.db.alert.count({ where: { kind: "foreign_events", resolvedAt: null } })).toBe(0);
});

test("a list whose full pages time out is read in smaller ones", async () => {
  const system = await startWithShop();
  const { sim, business } = system;
  sim.quietly(() => Array.from({ length: 30 }, () => business.createInvoice({ draft: true })));
  sim.intercept(({ query }) => (query.expand && Number(query.limit) > 10 ? faults.serverError(504) : undefined));
  expect(await system.backfill({ types: ["invoice"] })).toMatchObject({ state: "completed", counts: { imported: 30 } });
  expect(sim.requests.filter(({ status }) => status === 504)).toHaveLength(2);
});

test("a recovered event whose object cannot be read again arrives in a version that the app accepts, marked", async () => {
  const apiVersion = "2024-06-20";
  const system = await startWithShop({ endpoint: { apiVersion } });
  const { sim, business, shop } = system;
  shop.answer = ({ api_version }) => (api_version === apiVersion ? 200 : 400);
  const customer = business.createCustomer();
  await system.deliver();
  const missed = sim.eventsOf(() => {
    business.emit("invoice.upcoming", { object: "invoice", customer: customer.id });
    business.deleteCustomer(customer);
  });
  system.endpoint.take();
  system.pass(1);
  expect(await system.reconcile()).toMatchObject({ state: "completed" });
  for (const { id, api_version, data } of missed) {
    expect(shop.events.find((event) => event.id === id)).toMatchObject({
      api_version: apiVersion,
      hookledger: { relabelled_from: api_version },
      data: { object: { object: data.object.object } },
    });
  }
});

test("behind an organization's destination, which no key lists, only the types that it sends are recovered", async () => {
  const system = await startWithShop({ endpoint: { organization: true, enabledEvents: DOCUMENTED_EVENTS } });
  const { business, shop } = system;
  business.subscribe();
  await system.deliver();
  business.checkout({ mode: "subscription" });
  const missed = system.endpoint.take();
  system.pass(1);
  expect((await system.reconcile()).counts.recovered).toBe(missed.length);
  expect(shop.events.filter(({ type }) => !DOCUMENTED_EVENTS.includes(type))).toEqual([]);
});
