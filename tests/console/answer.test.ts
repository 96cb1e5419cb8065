import { expect, test } from "vitest";
import { formatTime } from "../../lib/core/text/times.ts";
import { readObject } from "../../lib/inspect/object-page.ts";
import { search } from "../../lib/inspect/search/search.ts";
import { onObject } from "../../lib/pipeline/consumers/define.ts";
import { pause } from "../../lib/pipeline/deployment/pause.ts";
import { drain, engineer, startSystem } from "../support/system.ts";

const DAY = 86_400;

async function start(options) {
  const system = await startSystem(options);
  const { business } = system;
  const read = ({ id }) => readObject(system.instance, engineer, { id }, { paging: { size: 200 } });
  return {
    system,
    ...system,
    read,
    summary: async (object) => (await read(object)).summary,
    customer: business.createCustomer(),
    priceOf: (name, more) => business.createPrice({ product: business.createProduct({ name }), ...more }),
  };
}

const types = ({ causes }) => causes.map(({ type }) => type);

test("a lapsed plan leads the answer while an add-on is active, until it is bought again", async () => {
  const { business, deliver, read, summary, customer, priceOf } = await start();
  const price = priceOf("Pro");
  const { subscription } = business.subscribe({ customer, price });
  business.subscribe({ customer, price: priceOf("Extra seats") });
  business.renew(subscription, { decline: "expired_card" });
  business.setSubscriptionStatus(subscription, "unpaid");
  await deliver();
  const lapsed = await summary(customer);
  expect(lapsed.tone).toBe("bad");
  expect(lapsed.answer).toMatch(/^No access to “Pro” since .*expired card.* Has access to “Extra seats”: /);
  expect(types(lapsed)).toEqual(["invoice.payment_failed", "customer.subscription.updated"]);

  expect((await read(subscription)).row.label).toBe("Pro");

  business.cancel(subscription);
  business.subscribe({ customer, price });
  await deliver();
  expect(await summary(customer)).toMatchObject({ tone: "good", answer: expect.stringMatching(/^Has access to/) });
});

test("a plan is named although its product was never mirrored", async () => {
  const { sim, business, deliver, summary, customer, priceOf } = await start();
  business.subscribe({ customer, price: sim.quietly(() => priceOf("Pro")) });
  await deliver();
  expect((await summary(customer)).answer).toMatch(/ is active\. The plan is “Pro”\.$/);
});

test("entitlements that were taken away are named until they are given back", async () => {
  const { business, deliver, summary, customer } = await start();
  business.subscribe({ customer });
  const after = async (keys) => {
    business.setEntitlements(customer, keys);
    await deliver();
    return summary(customer);
  };
  expect((await after(["api", "reports", "sso"])).tone).toBe("good");
  const reduced = await after(["reports"]);
  expect(reduced).toMatchObject({
    tone: "warn",
    answer: expect.stringMatching(/^No longer entitled to “(api” and “sso|sso” and “api)”.* Has access/),
  });
  expect(types(reduced)).toEqual(["entitlements.active_entitlement_summary.updated"]);
  expect((await after(["api", "reports", "sso"])).tone).toBe("good");
});

test.for([
  {
    delayed: false,
    tone: "bad",
    badge: "refunded",
    cause: "charge.refunded",
    answer: /^The purchase of \$480.00 for “Site licence” .* refunded in full/,
  },
  {
    delayed: true,
    tone: "warn",
    badge: "awaiting_payment",
    cause: "checkout.session.completed",
    answer: /^Waiting for a payment of \$480.00 for “Site licence”/,
  },
])(
  "a purchase that is $badge is not hidden by a newer one, and is badged so",
  async ({ delayed, tone, badge, cause, answer }) => {
    const { sim, business, deliver, read, customer, priceOf } = await start();
    const price = priceOf("Site licence", { amount: 48_000, interval: null });
    const { session, charge } = sim.clock.at(sim.clock.now() - DAY, () =>
      business.checkout({ customer, price, delayed }),
    );
    await deliver();
    if (!delayed) business.refund(charge);
    business.checkout({ customer });
    business.subscribe({ customer });
    await deliver();
    const { summary, related } = await read(customer);
    expect(summary).toMatchObject({ tone, answer: expect.stringMatching(answer), causes: [{ type: cause }] });
    expect(related.find(({ type }) => type === "checkout.session").rows.map((row) => row.badge)).toEqual([
      "paid",
      badge,
    ]);
    expect((await read(session)).row).toMatchObject({ status: "complete", badge });
  },
);

test("the cause is the event that moved the status, and not a later edit", async () => {
  const { sim, business, deliver, summary, customer, db } = await start();
  const at = (daysAgo, act) => sim.clock.at(sim.clock.now() - daysAgo * DAY, act);
  const { subscription } = at(9, () => business.subscribe({ customer }));
  at(5, () => business.setSubscriptionStatus(subscription, "unpaid"));
  business.update(subscription, { metadata: { note: "Called them" } });
  await deliver({ order: "reversed" });
  const { causes, text } = await summary(customer);
  expect(causes).toHaveLength(1);
  const { payload, created } = await db.event.findUniqueOrThrow({ where: { id: causes[0].id } });
  expect(JSON.parse(payload).data.previous_attributes).toMatchObject({ status: "active" });
  expect(text).toContain(
    `Caused by customer.subscription.updated (${causes[0].id}) on ${formatTime(created, new Date())}.`,
  );
});

test("causes are in the order in which they happened", async () => {
  const { sim, business, deliver, summary, customer } = await start();
  const { invoice } = sim.clock.at(sim.clock.now() - DAY, () =>
    business.renew(business.subscribe({ customer }).subscription, { decline: "expired_card" }),
  );
  business.failPayment(invoice);
  await deliver();
  expect(types(await summary(customer))).toEqual(["customer.subscription.updated", "invoice.payment_failed"]);
});

test("a deleted customer's answer says when, and what became of their access", async () => {
  const { sim, business, deliver, summary, customer } = await start();
  const idle = business.createCustomer();
  business.subscribe({ customer });
  await deliver();
  const now = sim.clock.now();
  sim.clock.at(now, () => [customer, idle].map((one) => business.deleteCustomer(one)));
  await deliver();
  const deleted = `This customer was deleted in Stripe on ${formatTime(new Date(now * 1000), new Date())}.`;
  expect(await summary(customer)).toMatchObject({
    answer: expect.stringContaining(`${deleted} No access since `),
    causes: [{ type: "customer.deleted" }],
  });
  expect((await summary(idle)).answer).toContain(`${deleted} No access.`);
});

test("a subscription that was cancelled for a dispute has the dispute in its answer and its timeline", async () => {
  const { business, deliver, read, customer } = await start();
  const { subscription, charge } = business.subscribe({ customer });
  const dispute = business.dispute(charge);
  business.update(business.cancel(subscription), { cancellation_details: { reason: "payment_disputed" } });
  await deliver();
  const { summary, timeline } = await read(subscription);
  expect(types(summary)).toEqual(["charge.dispute.created", "customer.subscription.deleted"]);
  expect(timeline.rows).toContainEqual(
    expect.objectContaining({ kind: "event", object: expect.objectContaining({ id: dispute.id }) }),
  );
});

test("two customers with one address are told apart by what Stripe says of each", async () => {
  const { business, deliver, instance, customer, priceOf } = await start();
  const twin = business.createCustomer({ email: customer.email, name: customer.name });
  business.subscribe({ customer, price: priceOf("Pro") });
  await deliver();
  const { objects } = await search(instance, engineer, customer.email);
  const standing = ({ id }) => objects.find((hit) => hit.id === id).standing;
  expect([standing(customer), standing(twin)]).toEqual([
    expect.stringContaining("“Pro”"),
    "No subscription and no purchase.",
  ]);
});

test("an answer is doubted while the customer's new events cannot be read, and says when a task has no worker", async () => {
  const { system, business, endpoint, deliver, summary, customer } = await start({
    config: { handlers: [onObject("customer", "crm", () => {})] },
  });
  await deliver();
  await system.restart({ config: {} });
  await system.db.worker.deleteMany({ where: { id: { not: system.instance.processId } } });
  business.updateCustomer(customer, { name: "Alder Works" });
  await endpoint.deliver();
  await drain(system.instance);
  expect((await summary(customer)).answer).toContain("“crm” has no worker");
  await pause(system.instance, engineer);
  business.checkout({ customer });
  await endpoint.deliver();
  expect((await summary(customer)).freshness).toMatch(/may be out of date.*Everything is paused/);
});
