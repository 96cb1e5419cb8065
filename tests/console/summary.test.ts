import { expect, test } from "vitest";
import { formatTime } from "../../lib/core/text/times.ts";
import { checkObject } from "../../lib/inspect/check/check.ts";
import { readEvent } from "../../lib/inspect/lists/event.ts";
import { readFailures } from "../../lib/inspect/lists/failures.ts";
import { readObject } from "../../lib/inspect/object-page.ts";
import { onEvent, onFulfillment, onObject, PermanentError } from "../../lib/pipeline/consumers/define.ts";
import { eraseCustomer } from "../../lib/pipeline/erasure/erase.ts";
import { dismissFailures } from "../../lib/pipeline/failures/resolve.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { keyOf } from "../../lib/stripe/object-ref.ts";
import { engineer, startSystem } from "../support/system.ts";

const support = { name: "support@example.com", role: "support" } as const;
const DAY = 86_400;

async function start(options) {
  const system = await startSystem(options);
  const read = (object) => readObject(system.instance, support, { id: object.id ?? object }, { paging: { size: 50 } });
  return { system, ...system, read, summary: async (object) => (await read(object)).summary };
}

const time = (seconds) => formatTime(new Date(seconds * 1000), new Date());

test("a customer whose grace has run out is told since when, and which payment failed how", async () => {
  const { sim, business, deliver, summary } = await start();
  const failedAt = sim.clock.now() - 20 * DAY;
  const { subscription } = sim.clock.at(failedAt - 30 * DAY, () => business.subscribe());
  const { invoice } = sim.clock.at(failedAt, () => business.renew(subscription, { decline: "insufficient_funds" }));
  sim.clock.at(failedAt + 3 * DAY, () => business.failPayment(invoice));
  await deliver({ order: "reversed" });
  for (const object of [subscription.customer, subscription]) {
    expect(await summary(object)).toMatchObject({
      tone: "bad",
      answer: `No access since ${time(failedAt + 14 * DAY)}: renewal invoice ${invoice.id} failed twice (card declined: insufficient funds). The plan is “Team plan”.`,
      freshness: expect.stringMatching(/^Last checked against Stripe/),
      tables: { headline: "Not checked." },
    });
  }
  business.payInvoice(invoice);
  await deliver();
  expect(await summary(subscription.customer)).toMatchObject({
    tone: "good",
    answer: `Has access: subscription ${subscription.id} is active. The plan is “Team plan”.`,
  });
});

test.for([
  {
    path: [
      ["past_due", 0],
      ["canceled", 21],
    ],
    endedOn: 14,
  },
  {
    path: [
      ["past_due", 0],
      ["canceled", 5],
    ],
    endedOn: 5,
  },
  {
    path: [
      ["past_due", 0],
      ["unpaid", 16],
      ["canceled", 21],
    ],
    endedOn: 14,
  },
  {
    path: [
      ["paused", 2],
      ["canceled", 21],
    ],
    endedOn: 2,
  },
  {
    path: [
      ["unpaid", 2],
      ["active", 4],
      ["canceled", 21],
    ],
    endedOn: 21,
  },
])("access that went $path ended on day $endedOn", async ({ path, endedOn }) => {
  const { sim, business, deliver, summary } = await start();
  const day0 = sim.clock.now() - 25 * DAY;
  const { subscription } = sim.clock.at(day0 - DAY, () => business.subscribe());
  await deliver();
  for (const [status, day] of path) {
    sim.clock.at(day0 + day * DAY, () =>
      status === "canceled" ? business.cancel(subscription) : business.setSubscriptionStatus(subscription, status),
    );
    await deliver();
  }
  expect((await summary(subscription.customer)).answer).toContain(`No access since ${time(day0 + endedOn * DAY)}:`);
});

test("a customer's answer is about their newest purchase, or the newest that is not paid, in whatever order they were read", async () => {
  const { sim, business, deliver, summary } = await start();
  const customer = business.createCustomer();
  const buy = async (daysAgo, delayed) => {
    const { session } = sim.clock.at(sim.clock.now() - daysAgo * DAY, () => business.checkout({ customer, delayed }));
    await deliver();
    return session.id;
  };
  const paid = await buy(10, false);
  await buy(20, false);
  expect((await summary(customer)).answer).toContain(paid);
  const pending = await buy(15, true);
  await buy(25, true);
  expect(await summary(customer)).toMatchObject({ tone: "warn", answer: expect.stringContaining(pending) });
});

test("a dismissed failure of an object handler stops marking the customer once that handler succeeds", async () => {
  const crm = onObject("customer", "crm", ({ current }) => {
    if (!current.name) throw new PermanentError("No name");
  });
  const { business, deliver, summary, instance } = await start({ config: { handlers: [crm] } });
  const customer = business.createCustomer();
  await deliver();
  const { groups } = await readFailures(instance.db, engineer, "");
  await dismissFailures(instance.db, engineer, groups[0].id, "They will add one");
  expect((await summary(customer)).handlers.tone).toBe("warn");
  business.updateCustomer(customer, { name: "Alder Works" });
  await deliver();
  expect((await summary(customer)).handlers.tone).toBe("good");
});

test("errors that differ in an e-mail address are one group, and groups beyond the page are counted", async () => {
  const crm = onObject("customer", "crm", ({ current }) => {
    throw new PermanentError(`No user ${current.email}`);
  });
  const { business, deliver, instance, db } = await start({ config: { handlers: [crm] } });
  for (const email of ["ann@example.com", "o'neil+shop@mail.example.org", "first_Last1@example.net"])
    business.createCustomer({ email });
  await deliver();
  expect(await readFailures(instance.db, support, "")).toMatchObject({ groups: [{ count: 3 }], unlisted: 0 });
  const data = Array.from({ length: 102 }, (_, index) => ({
    objectKey: `cus_${index}|customer|`,
    cause: "check",
    errorCode: `code_${index}`,
    error: "It failed",
    dueAt: null,
  }));
  await db.sync.createMany({ data });
  expect(await readFailures(instance.db, support, "")).toMatchObject({ groups: { length: 100 }, unlisted: 3 });
});

test("the pages of an erased customer's objects and events say when, and nobody else's do", async () => {
  const { business, deliver, read, instance, db } = await start();
  const [leaver, other] = [business.createCustomer(), business.createCustomer()];
  const dispute = business.dispute(business.checkout({ customer: leaver }).charge);
  await deliver();
  await eraseCustomer(db, { name: "admin@example.com", role: "admin" }, leaver.id);
  const { erasedAt } = await db.erasure.findFirstOrThrow();
  for (const object of [leaver, dispute, other]) {
    const { id } = await db.event.findFirstOrThrow({ where: { objectId: object.id } });
    const page = { erasedAt: object === other ? null : erasedAt };
    expect([await read(object), await readEvent(instance.db, support, id)]).toMatchObject([page, page]);
  }
});

test("within the grace period there is access, with a warning", async () => {
  const { business, deliver, summary } = await start();
  const { subscription } = business.renew(business.subscribe().subscription, { decline: "expired_card" });
  await deliver();
  expect(await summary(subscription.customer)).toMatchObject({
    tone: "warn",
    answer: expect.stringMatching(/^Has access until .* failed once/),
  });
});

test("a customer who cancelled one subscription and kept another has access", async () => {
  const { business, deliver, summary } = await start();
  const customer = business.createCustomer();
  const [kept, dropped] = [business.subscribe({ customer }), business.subscribe({ customer })];
  business.cancel(dropped.subscription);
  await deliver();
  expect((await summary(customer)).answer).toBe(
    `Has access to “Team plan”: subscription ${kept.subscription.id} is active.`,
  );
  expect((await summary(dropped.subscription)).answer).toMatch(/^No access since .* was canceled on request\./);
});

test("a customer who paid and whose licence task is dead does not look fine, from any part of the purchase", async () => {
  const licence = onFulfillment("issue-licence", () => {
    throw new PermanentError("The licence server is out of keys");
  });
  const { business, deliver, summary } = await start({ config: { handlers: [licence] } });
  const { session, paymentIntent, charge } = business.checkout({
    customer: business.createCustomer(),
    amount: 4900,
    currency: "jpy",
  });
  await deliver();
  for (const object of [session.customer, session, paymentIntent, charge]) {
    const { tone, answer, stripe, text } = await summary(object);
    expect([tone, stripe.tone]).toEqual(["bad", "good"]);
    expect(answer).toContain("¥4,900");
    expect(answer).toContain(
      `But “issue-licence” failed for ${session.id} and has stopped trying: The licence server is out of keys.`,
    );
    expect(text).toMatch(/Stripe says: .*\nHandlers and forwards: .*out of keys.*\nYour own tables: Not checked/);
  }
});

test("a handler that started after a purchase or an event is shown as never run", async () => {
  const { system, sim, business, deliver, summary } = await start();
  const { session } = sim.clock.at(sim.clock.now() - 60, () => business.checkout());
  await deliver();
  await system.restart({
    config: { handlers: [onFulfillment("ship", () => {}), onEvent("checkout.*", "greet", () => {})] },
  });
  expect(await summary(session)).toMatchObject({
    tone: "good",
    handlers: {
      tone: "plain",
      lines: [`“ship” has never run here for ${session.id}, which was paid before it started.`],
    },
  });
  const { id } = await system.db.event.findFirstOrThrow({ where: { objectId: session.id } });
  expect((await readEvent(system.instance.db, support, id)).neverRun).toEqual(["greet"]);
});

test("a customer's page takes in their refunds and disputes, and nobody else's", async () => {
  const { business, deliver, read } = await start();
  const customer = business.createCustomer();
  const refund = business.refund(business.subscribe({ customer }).charge);
  const dispute = business.dispute(business.checkout({ customer }).charge);
  business.dispute(business.checkout().charge);
  await deliver();
  const { related, timeline } = await read(customer);
  const ids = Object.fromEntries(related.map(({ type, rows }) => [type, rows.map(({ id }) => id)]));
  expect(ids).toMatchObject({
    refund: [refund.id],
    dispute: [dispute.id],
    payment_intent: { length: 2 },
    subscription: { length: 1 },
  });
  expect(timeline.rows.filter(({ type }) => type === "charge.dispute.created")).toMatchObject([
    { object: { id: dispute.id } },
  ]);
});

test("checking a customer against Stripe finds a subscription whose events never came", async () => {
  const { sim, business, deliver, summary, instance } = await start();
  const customer = business.createCustomer();
  await deliver();
  const { subscription } = sim.quietly(() => business.subscribe({ customer }));
  expect((await summary(customer)).answer).toBe("No subscription and no purchase.");
  expect(await checkObject(instance, support, `${customer.id}|customer|`)).toEqual({ outcome: "changed" });
  expect((await summary(customer)).answer).toContain(`Has access: subscription ${subscription.id} is active.`);
  expect(await checkObject(instance, support, `${customer.id}|customer|`)).toEqual({ outcome: "unchanged" });
});

test.for(["refund", "dispute"])(
  "checking any part of a purchase finds a %s whose events never came",
  async (reverse) => {
    const { sim, business, deliver, instance, db } = await start();
    for (const [part, options] of [
      ["customer", {}],
      ["session", {}],
      ["invoice", { invoiceCreation: true }],
      ["session", { mode: "subscription" }],
      ["subscription", { mode: "subscription" }],
    ]) {
      const customer = business.createCustomer();
      const purchase = { ...business.checkout({ customer, ...options }), customer };
      await deliver();
      const stored = () => db.fulfillment.findFirstOrThrow({ where: { customerId: customer.id } });
      expect((await stored()).state).toBe("fulfilled");
      sim.quietly(() => business[reverse](purchase.charge));
      const key = keyOf({ id: purchase[part].id, type: purchase[part].object, account: "" });
      expect(await checkObject(instance, support, key), part).toEqual({ outcome: "changed" });
      expect((await stored()).state, part).toBe("reversed");
      expect(await checkObject(instance, support, key), part).toEqual({ outcome: "unchanged" });
    }
  },
);

test("checking a customer finds entitlements that were given or taken without an event", async () => {
  const { sim, business, deliver, instance, db } = await start();
  const customer = business.createCustomer();
  await deliver();
  const check = async () => (await checkObject(instance, support, `${customer.id}|customer|`)).outcome;
  expect(await check()).toBe("unchanged");
  for (const keys of [["reports"], []]) {
    sim.quietly(() => business.setEntitlements(customer, keys));
    expect(await check()).toBe("changed");
    expect((await db.entitlement.findMany()).map(({ lookupKey }) => lookupKey)).toEqual(keys);
  }
});

test("an object that cannot be read has a page that says why", async () => {
  const { system, sim, business, deliver, summary } = await start();
  await system.restart({ env: { STRIPE_SECRET_KEY: sim.restrictedKey({ deny: ["customer"] }) } });
  const customer = business.createCustomer();
  await deliver();
  expect(await summary(customer)).toMatchObject({
    tone: "bad",
    freshness: expect.stringMatching(/^Never checked.*could not be read/),
  });
});

test("drift that was found and not repaired is said to make the answer doubtful", async () => {
  const { sim, business, deliver, summary, instance, db, until } = await start({
    env: { HOOKLEDGER_IN_FLIGHT_SECONDS: "0" },
  });
  const { subscription } = business.subscribe();
  await deliver();
  sim.quietly(() => business.cancel(subscription));
  await startDrift(instance, engineer, { reason: "Look only", types: ["subscription"], dryRun: true });
  await until(() => db.run.count({ where: { state: "completed" } }));
  expect(await summary(subscription.customer)).toMatchObject({
    tone: "warn",
    freshness: expect.stringContaining(`${subscription.id} differs from Stripe`),
  });
});

test("a subscription with a yearly and a monthly item renews with the one that ends first", async () => {
  const { business, deliver, summary } = await start();
  const { subscription } = business.subscribe({ lines: 2 });
  const [yearly, monthly] = subscription.items.data;
  const data = [{ ...yearly, current_period_end: monthly.current_period_end + 300 * DAY }, monthly];
  business.update(subscription, { items: { ...subscription.items, data } });
  await deliver();
  expect(JSON.stringify(await summary(subscription))).toContain(`It renews on ${time(monthly.current_period_end)}`);
});
