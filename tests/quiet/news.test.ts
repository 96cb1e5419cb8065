import { expect, test } from "vitest";
import { onEvent, onObject } from "../../lib/index.ts";
import { differencesBetween } from "../../lib/pipeline/mirror/differences.ts";
import { DAY } from "../runs/support.ts";
import { DOCUMENTED_EVENTS, SILENCE, startWithShop } from "./support.ts";

test("what Stripe changes with no event is mirrored, and is no news", async () => {
  const ran = [];
  const handlers = ["subscription", "customer", "charge"].map((type) =>
    onObject(type, type, ({ current }) => void ran.push(current.id)),
  );
  const system = await startWithShop({ handlers });
  const { sim, business } = system;
  const price = business.createPrice();
  const old = business.cancel(business.subscribe({ price }).subscription);
  const { subscription, charge } = business.subscribe({ price, customer: old.customer });
  const { session } = business.checkout({ mode: "subscription", price });
  const dispute = business.dispute(charge);
  business.archivePrice(price);
  await system.deliver();
  await system.backfill();
  ran.length = 0;

  sim.addProperty("subscription", "added_null");
  sim.addProperty("invoice", "added_hash", { type: "classic" });
  sim.moveCounters();
  expect(await system.drift()).toMatchObject({ state: "completed" });
  expect({ ...(await system.noise()), ran }).toEqual({ ...SILENCE, ran: [] });
  expect((await system.mirrored(subscription)).data).toMatchObject({
    added_null: null,
    items: { data: [{ price: { active: false } }] },
  });
  expect((await system.mirrored(session)).data.line_items.data[0].price.active).toBe(false);
  expect((await system.mirrored(dispute)).data.balance_transactions).toHaveLength(1);

  sim.quietly(() => [old, subscription].map((each) => business.update(each, { metadata: { seats: "3" } })));
  await system.drift({ types: ["subscription"] });
  expect((await system.findings()).map(({ objectId }) => objectId).sort()).toEqual([old.id, subscription.id].sort());
  expect(system.corrections()).toEqual([["customer.subscription.updated", subscription.id]]);
});

const price = (id: string, unit_amount: number) => ({ id, object: "price", unit_amount });
const items = (...data: object[]) => ({
  items: { data: data.map((item) => ({ id: "si_1", object: "subscription_item", ...item })) },
});

test.for([
  ["a removed property", { legacy: 1 }, {}, []],
  ["a link that is now expanded", { schedule: "sub_sched_1" }, { schedule: { id: "sub_sched_1", object: "x" } }, []],
  ["the same price, edited", items({ price: price("a", 1) }), items({ price: price("a", 2) }), []],
  ["another price", items({ price: price("a", 1) }), items({ price: price("b", 1) }), ["items.data.0.price.id"]],
  ["a quantity", items({ quantity: 1 }), items({ quantity: 2 }), ["items.data.0.quantity"]],
  ["one more item", items({}), items({}, {}), ["items.data.1"]],
  ["an item's new metadata", items({ metadata: {} }), items({ metadata: { a: "1" } }), ["items.data.0.metadata.a"]],
  ["a removed metadata key", { metadata: { a: "1" } }, { metadata: {} }, ["metadata.a"]],
  ["a field that is set at last", { pause_collection: null }, { pause_collection: { a: 1 } }, ["pause_collection"]],
])("the news in %s", ([, before, after, paths]) => {
  const [was, is] = [before, after].map((fields) => ({ id: "sub_1", object: "subscription", ...fields }));
  expect(differencesBetween(was, is).map(({ path }) => path)).toEqual(paths);
});

test("whichever read is first to see a change that had no event sends the correction", async () => {
  let cancelOnce: (() => void) | undefined;
  const retried = onEvent("customer.subscription.updated", "retried", () => {
    const cancel = cancelOnce;
    cancelOnce = undefined;
    cancel?.();
    if (cancel) throw new Error("Try again");
  });
  const system = await startWithShop({ handlers: [retried] });
  const { sim, business, shop } = system;
  const [byBackfill, byReplay, byTask, byEvent] = [1, 2, 3, 4].map(() => business.subscribe().subscription);
  await system.deliver();
  const cancel = (subscription) => sim.quietly(() => business.cancel(subscription));

  system.pass(2);
  business.update(byEvent, { description: "Announced" });
  sim.quietly(() => business.update(byEvent, { cancel_at_period_end: true }));
  await system.endpoint.deliver();
  await system.until(async () => (await system.db.task.count({ where: { state: "running" } })) === 0);
  cancelOnce = () => cancel(byTask);
  business.update(byTask, { description: "Announced" });
  await system.endpoint.deliver();
  await system.until(async () => (await system.mirrored(byTask)).status === "canceled");
  cancel(byReplay);
  const created = sim.events.find(({ data }) => data.object.id === byReplay.id);
  await system.confirm(await system.preview({ eventId: created.id }));
  cancel(byBackfill);
  await system.backfill({ types: ["subscription"] });
  await system.settle();

  expect([byBackfill, byReplay, byTask].map(({ id }) => shop.statuses[id])).toEqual(Array(3).fill("canceled"));
  expect(shop.events.findLast(({ data }) => data.object.id === byEvent.id).data.object.cancel_at_period_end).toBe(true);
  expect(system.corrections()).toHaveLength(4);
});

test.for([
  ["the documented events", DOCUMENTED_EVENTS],
  ["every event", ["*"]],
])("with %s and none lost, a scan finds nothing and mirrors everything", async ([, enabledEvents]) => {
  const system = await startWithShop({ endpoint: { enabledEvents } });
  const { business } = system;
  const { subscription, charge } = business.subscribe();
  const { invoice } = business.renew(subscription, { decline: "insufficient_funds" });
  business.checkout();
  await system.deliver();
  business.voidInvoice(invoice);
  business.refund(charge);
  business.createInvoice({ draft: true });
  await system.deliver();
  expect(await system.drift()).toMatchObject({ state: "completed" });
  expect(await system.noise()).toEqual(SILENCE);
  await system.expectMirrorToEqualStripe();
});

test("what a sandbox deletes is marked as deleted, and the same answers in live mode are findings", async () => {
  for (const livemode of [false, true]) {
    const system = await startWithShop({ sim: { livemode } });
    const { sim, business } = system;
    const { subscription, invoice, charge } = business.subscribe();
    business.cancel(subscription);
    await system.deliver();
    system.pass(31 * DAY);
    if (livemode) sim.quietly(() => business.remove(subscription));
    sim.deleteOldSubscriptions();
    await system.drift();
    if (livemode) expect(await system.findings()).toMatchObject([{ state: "open", cause: "unknown_to_key" }]);
    else expect(await system.noise()).toEqual(SILENCE);
    for (const object of [subscription, invoice, charge])
      expect(await system.mirrored(object)).toMatchObject({ deleted: !livemode });
  }
});

test("an object whose event came before its type was mirrored comes in quietly", async () => {
  const system = await startWithShop();
  const products = system.sim.clock.at(system.sim.clock.now() - 3600, () =>
    [1, 2].map(() => system.business.createProduct()),
  );
  await system.db.$executeRaw`UPDATE hookledger.installation SET installed_at = now() - interval '1 day'`;
  await system.db.$executeRaw`UPDATE hookledger.consumers SET started_at = now() - interval '1 day'`;
  await system.deliver();
  for (const scan of [system.drift, system.backfill]) {
    await system.db.mirroredObject.deleteMany();
    await scan({ types: ["product"] });
    expect(await system.db.mirroredObject.count()).toBe(products.length);
    expect(await system.noise()).toEqual(SILENCE);
  }
});
