import { expect, test } from "vitest";
import { onCustomer, onFulfillment } from "../../lib/index.ts";
import { DAY } from "../runs/support.ts";
import { DOCUMENTED_EVENTS, DOCUMENTED_PERMISSIONS, SILENCE, startWithShop } from "./support.ts";

const ENDED = ["canceled", "incomplete_expired"];

/** Something new happens each day, and what was begun earlier goes on: renewals, dunning, disputes, expiries. */
function businessDays({ sim, business }) {
  const price = business.createPrice();
  const agenda = new Map<number, (() => unknown)[]>();
  let today = 0;
  const after = (days: number, action: () => unknown) =>
    agenda.set(today + days, [...(agenda.get(today + days) ?? []), action]);

  function renewMonthly({ subscription }, decline?: "recovers" | "lapses") {
    after(30, () => {
      if (ENDED.includes(sim.get(subscription.id).status)) return;
      const { invoice } = business.renew(subscription, decline && { decline: "insufficient_funds" });
      if (decline === "recovers") after(2, () => business.payInvoice(invoice));
      if (decline === "lapses") after(3, () => [business.cancel(subscription), business.voidInvoice(invoice)]);
      renewMonthly({ subscription });
    });
    return subscription;
  }
  const later = (days: number, begun, action) => after(days, () => action(begun));
  const doings = [
    () => renewMonthly(business.subscribe({ price })),
    () => later(4, business.checkout().charge, business.refund),
    () => renewMonthly(business.checkout({ mode: "subscription", price }), "recovers"),
    () => later(1, business.checkout({ open: true }).session, business.expireSession),
    () => later(5, business.dispute(business.checkout().charge), (dispute) => business.closeDispute(dispute, "won")),
    () => later(6, business.subscribe({ price }).subscription, business.cancel),
    () => later(2, business.createInvoice({ draft: true }), business.deleteDraftInvoice),
    () => renewMonthly(business.subscribe({ price }), "lapses"),
    () => later(3, business.checkout({ delayed: true }).session, business.settleDelayedPayment),
    () => later(2, business.createCustomer(), (customer) => business.updateCustomer(customer, { name: "Renamed" })),
    () => business.emit("payout.paid", business.put({ object: "payout", status: "paid" }).id),
  ];
  after(40, () => sim.addProperty("subscription", "added_later"));
  after(55, () => ["invoice", "customer", "charge"].map((type) => sim.addProperty(type, "added_later", { on: true })));
  after(70, () => business.update(price, { nickname: "Monthly" }));
  return () => {
    doings[++today % doings.length]();
    for (const action of agenda.get(today) ?? []) action();
  };
}

test("90 days on the documented events and key are quiet, and what is planted with no event is found", {
  timeout: 300_000,
}, async () => {
  const ran: string[] = [];
  const handlers = [
    onCustomer("plan", ({ customerId }) => void ran.push(customerId)),
    onFulfillment("ship", ({ fulfillment }) => void ran.push(fulfillment.id)),
  ];
  const system = await startWithShop({ handlers, endpoint: { enabledEvents: DOCUMENTED_EVENTS } });
  const { sim, business, shop } = system;
  await system.restart({ env: { STRIPE_SECRET_KEY: sim.restrictedKey({ readOnly: DOCUMENTED_PERMISSIONS }) } });
  const liveADay = businessDays(system);

  async function night() {
    sim.moveCounters();
    sim.deleteOldSubscriptions();
    system.pass(DAY);
    await system.tick();
  }

  for (let day = 1; day <= 90; day++) {
    liveADay();
    await system.deliverAhead();
    ran.length = 0;
    const subscriptions = sim.all("subscription");
    await night();
    // A customer whose old subscription the sandbox deleted has one fewer, and that is all that a handler hears of.
    const cleared = subscriptions.flatMap(({ id, customer }) => (sim.get(id) ? [] : customer));
    expect({ day, ran: ran.sort() }).toEqual({ day, ran: cleared.sort() });
  }
  expect({ ...(await system.noise()), alerts: await system.alerts() }).toEqual({ ...SILENCE, alerts: [] });
  expect(await system.db.run.count({ where: { schedule: "drift", state: "completed" } })).toBe(90);
  expect(await system.db.run.count({ where: { state: { not: "completed" } } })).toBe(0);
  expect(await system.db.event.count({ where: { source: "reconcile" } })).toBe(0);
  expect(await system.db.mirroredObject.count({ where: { type: "subscription", deleted: true } })).toBeGreaterThan(0);
  expect(shop.events.filter(({ type }) => !DOCUMENTED_EVENTS.includes(type))).toEqual([]);

  const [canceled, tagged] = sim.all("subscription").filter(({ status }) => status === "active");
  const { charge } = business.checkout();
  const customer = business.createCustomer();
  await system.deliverAhead();
  const planted = sim.quietly(() => [
    business.cancel(canceled),
    business.update(tagged, { metadata: { seats: "3" } }),
    business.updateCustomer(customer, { email: "moved@example.com" }),
    business.refund(charge) && charge,
    business.checkout().session,
  ]);
  await night();
  const found = await system.findings();
  expect(found.map(({ objectId }) => objectId)).toEqual(expect.arrayContaining(planted.map(({ id }) => id)));
  expect(found.filter(({ state }) => state !== "repaired")).toEqual([]);
  expect(shop.statuses[canceled.id]).toBe("canceled");
  expect(ran).toEqual(expect.arrayContaining([canceled.customer, planted[4].id]));
});
