import { expect, test } from "vitest";
import { onFulfillment } from "../../lib/index.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { takeWatermark } from "../../lib/pipeline/mirror/fences.ts";
import { commitPage } from "../../lib/pipeline/sync/read-now.ts";
import { runBuiltInChecks } from "../../lib/runs/drift/built-in.ts";
import { listObjects } from "../../lib/stripe/read-objects.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { gate } from "../support/gate.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { drain, engineer, startSystem } from "../support/system.ts";

const DAY = 86_400;

/** A shop whose handler has no `once`, so that `calls` shows every task. */
async function startShop(runner, during = async () => {}) {
  const calls = [];
  const ship = onFulfillment("ship", async ({ fulfillment }) => {
    calls.push([fulfillment.id, fulfillment.state]);
    await during(fulfillment);
  });
  const system = await startSystem({ runner, config: { handlers: [ship] } });
  const states = async () => (await system.db.fulfillment.findMany()).map(({ id, state }) => [id, state]);

  async function scan(...types) {
    const { instance, db } = system;
    for (const type of types) {
      const reader = instance.stripe.reader({ purpose: "test", background: true });
      const [watermark, installation] = [await takeWatermark(db), await db.installation.findFirstOrThrow()];
      const { data: objects } = await listObjects(reader, type, "", {});
      await commitPage(instance, reader, {
        watermark,
        installation,
        account: "",
        objects,
        request: { cause: "backfill", background: true },
      });
    }
    await instance.wake();
    await system.settle();
  }

  /** Each event is processed before the next is sent. */
  async function deliverOneByOne(order) {
    const events = system.endpoint.take();
    for (const event of order === "reversed" ? events.toReversed() : events) {
      await system.endpoint.send(event);
      await system.settle();
    }
  }

  /** The objects that drift's built-in checks object to. */
  async function findings() {
    await runBuiltInChecks({ pipeline: system.instance, run: { id: null } });
    return (await system.db.finding.findMany()).map(({ objectId }) => objectId);
  }
  return { system, business: system.business, calls, states, scan, deliverOneByOne, findings };
}

describeOnEachRunner("fulfilment", (runner) => {
  test.for(["refund", "dispute"])("a session is withheld when a %s precedes its event", async (action) => {
    const { system, business, calls, states } = await startShop(runner);
    const { session, charge } = business.checkout();
    business[action](charge);
    await system.endpoint.send(system.endpoint.take().find(({ type }) => type === "checkout.session.completed"));
    await system.settle();
    expect([await states(), calls]).toEqual([[[session.id, "withheld"]], []]);
  });

  test("a partial refund runs the handler and leaves it fulfilled, and the rest reverses it once", async () => {
    const { system, business, calls, states } = await startShop(runner);
    const { session, charge } = business.checkout();
    await system.deliver();
    business.refund(charge, { amount: 500 });
    await system.deliver();
    expect(await states()).toEqual([[session.id, "fulfilled"]]);
    business.refund(charge);
    await system.deliver({ duplicate: 1, order: "reversed" });
    expect(calls).toEqual([
      [session.id, "fulfilled"],
      [session.id, "fulfilled"],
      [session.id, "reversed"],
    ]);
  });

  test("a refund during fulfilment reverses it afterwards", async () => {
    const shipping = gate();
    const { system, business, calls, states } = await startShop(runner, shipping.pass);
    const { session, charge } = business.checkout();
    await system.endpoint.deliver();
    await shipping.reached;
    business.refund(charge);
    await system.endpoint.deliver();
    await expect.poll(states).toEqual([[session.id, "reversed"]]);
    expect(calls).toHaveLength(1);
    shipping.open();
    await system.settle();
    expect(calls).toEqual([
      [session.id, "fulfilled"],
      [session.id, "reversed"],
    ]);
  });

  test.for([true, false])("a delayed payment ships on success only (succeeded: %s)", async (succeeded) => {
    const { system, business, calls, states } = await startShop(runner);
    const { session } = business.checkout({ delayed: true });
    await system.deliver();
    expect([await states(), calls]).toEqual([[[session.id, "awaiting_payment"]], []]);
    business.settleDelayedPayment(session, succeeded);
    await system.deliver();
    expect(await states()).toEqual([[session.id, succeeded ? "fulfilled" : "withheld"]]);
    expect(calls).toEqual(succeeded ? [[session.id, "fulfilled"]] : []);
  });

  test.for(["sent", "reversed"])("a session and its invoice are one purchase, delivered as %s", async (order) => {
    const { system, business, calls, states } = await startShop(runner);
    const orders = [
      { invoiceCreation: true },
      { mode: "subscription" },
      { invoiceCreation: true, amount: 0 },
      { mode: "subscription", trialDays: 7 },
    ];
    const expected = orders.map((options) => [business.checkout(options).session.id, "fulfilled"]).sort();
    const events = system.endpoint.take();
    const [invoices, others] = [true, false].map((wanted) =>
      events.filter(({ type }) => type.startsWith("invoice") === wanted),
    );
    for (const batch of order === "sent" ? [others, invoices] : [invoices, others]) {
      await Promise.all(batch.map((event) => system.endpoint.send(event)));
      await system.settle();
    }
    expect([(await states()).sort(), calls.toSorted()]).toEqual([expected, expected]);
  });

  test.for([true, false])("an old invoice with new metadata ships nothing (backfilled: %s)", async (isBackfilled) => {
    const { system, business, calls, states, scan } = await startShop(runner);
    const { invoice } = system.sim.quietly(() =>
      system.sim.clock.at(system.sim.clock.now() - DAY, () => business.subscribe()),
    );
    if (isBackfilled) await scan("invoice", "charge");
    business.update(invoice, { metadata: { note: "checked" } });
    await system.deliver();
    expect([await states(), calls]).toEqual([[[invoice.id, "fulfilled"]], []]);
  });

  test("a purchase that a backfill sees before its webhook ships once", async () => {
    const { system, business, calls, scan } = await startShop(runner);
    const { session } = business.checkout({ mode: "subscription" });
    await scan("invoice");
    expect(calls).toEqual([[session.id, "fulfilled"]]);
    await system.deliver();
    expect(calls).toHaveLength(1);
  });

  test("a customer who cancels one subscription and keeps another still has access", async () => {
    const { system, business } = await startShop(runner);
    const customer = business.createCustomer();
    const [gone, kept] = [1, 2].map(() => business.subscribe({ customer }).subscription);
    business.cancel(gone);
    await system.deliver({ order: "reversed" });
    expect(
      await system.db.subscriptionAccess.findMany({ where: { customerId: customer.id }, orderBy: { status: "asc" } }),
    ).toMatchObject([
      { subscriptionId: kept.id, hasAccess: true },
      { subscriptionId: gone.id, hasAccess: false, reason: "The subscription was canceled" },
    ]);
  });
});

test("a handler gets the purchase with all its lines; setup and open sessions are no purchase", async () => {
  const seen = [];
  const { system, business, scan } = await startShop("none", async (fulfillment) => seen.push(fulfillment));
  const price = business.createPrice({ interval: null, amount: 700, currency: "eur" });
  const { session } = business.checkout({ price, quantity: 2, lines: 12, email: "guest@example.com" });
  business.checkout({ mode: "setup" });
  business.checkout({ open: true });
  await system.deliver();
  await scan("checkout.session");
  const line = { priceId: price.id, productId: price.product, quantity: 2, amount: 1400 };
  expect(seen).toMatchObject([
    { id: session.id, email: "guest@example.com", amount: 16_800, currency: "eur", lineItems: Array(12).fill(line) },
  ]);
});

test.for(["sent", "reversed"])(
  "a dispute reverses, and winning it restores, with events one by one as %s",
  async (order) => {
    const { system, business, calls, deliverOneByOne } = await startShop("none");
    const { session, charge } = business.checkout({ mode: "subscription" });
    await deliverOneByOne(order);
    const dispute = business.dispute(charge);
    await deliverOneByOne(order);
    expect((await system.mirrored(charge)).data.disputed).toBe(true);
    expect(await system.mirrored(dispute)).toMatchObject({ customerId: charge.customer });
    business.closeDispute(dispute, "won");
    await deliverOneByOne(order);
    expect(calls).toEqual(["fulfilled", "reversed", "fulfilled"].map((state) => [session.id, state]));
  },
);

test("a task that waited ships nothing if the payment was refunded meanwhile, though no event said so", async () => {
  const { system, business, calls } = await startShop("none");
  await pause(system.instance, engineer, "ship");
  const { charge } = business.checkout();
  await system.endpoint.deliver();
  await drain(system.instance);
  system.sim.quietly(() => business.refund(charge));
  await system.db.$executeRaw`UPDATE hookledger.fences SET checked_at = now() - interval '1 hour'`;
  await resume(system.instance, engineer, "ship");
  await system.settle();
  expect(new Set(calls.map(([, state]) => state))).toEqual(new Set(["reversed"]));
});

test.for([
  ["checkout.session", "invoice", "charge", "refund"],
  ["refund", "charge", "invoice", "checkout.session"],
])("a backfill of old purchases runs nothing, and a refund since the start is not lost (from %s)", async (types) => {
  const { system, business, calls, states, scan } = await startShop("none");
  const { sim } = system;
  const [kept, refundedThen, refundedNow] = sim.clock.at(sim.clock.now() - 3 * DAY, () => {
    const purchases = [1, 2, 3].map(() => business.checkout({ invoiceCreation: true }));
    business.refund(purchases[1].charge);
    return purchases;
  });
  business.refund(refundedNow.charge);
  await scan(...types);
  const idOf = ({ session, invoice }) => (types[0] === "refund" ? invoice.id : session.id);
  expect(Object.fromEntries(await states())).toEqual({
    [idOf(kept)]: "fulfilled",
    [idOf(refundedThen)]: "reversed",
    [idOf(refundedNow)]: "reversed",
  });
  expect(calls).toEqual([[idOf(refundedNow), "reversed"]]);
});

test("an edit of a backfilled invoice costs one read, and its late invoice.paid still checks the charge", async () => {
  const { system, business, calls, scan } = await startShop("none");
  const { sim, endpoint } = system;
  const { invoice, charge } = sim.clock.at(sim.clock.now() - DAY, () => business.subscribe());
  const paid = endpoint.take().find(({ type }) => type === "invoice.paid");
  await scan("customer", "subscription", "invoice", "charge");
  sim.resetRequests();
  business.update(invoice, { metadata: { note: "checked" } });
  await system.deliver();
  expect(sim.requests.map(({ path }) => path)).toEqual(["/v1/account", `/v1/invoices/${invoice.id}`]);
  sim.quietly(() => business.refund(charge));
  await endpoint.send(paid);
  await system.settle();
  expect(calls.filter(([, state]) => state === "fulfilled")).toEqual([]);
  expect((await system.mirrored(charge)).data.refunded).toBe(true);
});

test("a payment from before the start ships when Stripe delivers its event after it", async () => {
  const { system, business, calls, scan } = await startShop("none");
  const { session } = system.sim.clock.at(system.sim.clock.now() - 2 * DAY, () => business.checkout());
  await scan("checkout.session");
  expect(calls).toEqual([]);
  await system.deliver();
  expect(calls).toEqual([[session.id, "fulfilled"]]);
});

test("access outlasts a failed renewal by the grace period, which is a setting", async () => {
  const system = await startSystem({ env: { HOOKLEDGER_PAST_DUE_GRACE_DAYS: "3" } });
  const { sim, business } = system;
  const { subscription } = sim.clock.at(sim.clock.now() - 32 * DAY, () => business.subscribe());
  sim.clock.at(sim.clock.now() - 2 * DAY, () => business.renew(subscription, { decline: "card_declined" }));
  await system.deliver();
  expect(await system.db.subscriptionAccess.findFirst()).toMatchObject({ status: "past_due", hasAccess: true });
  await system.restart({ env: { HOOKLEDGER_PAST_DUE_GRACE_DAYS: "1" } });
  business.update(subscription, { description: "An edit does not start the grace anew" });
  await system.deliver();
  expect(await system.db.subscriptionAccess.findFirst()).toMatchObject({ status: "past_due", hasAccess: false });
});

test.for(["before", "after"])("a payment captured by hand %s its session is read ships once", async (when) => {
  const { system, business, calls, states } = await startShop("none");
  const { session, paymentIntent, charge } = business.checkout();
  const completed = system.endpoint.take().find(({ type }) => type === "checkout.session.completed");
  const capture = (captured) =>
    system.sim.quietly(() => {
      business.update(session, { payment_status: "unpaid" });
      business.update(paymentIntent, { capture_method: "manual", status: captured ? "succeeded" : "requires_capture" });
      business.update(charge, { captured });
    });
  capture(when === "before");
  await system.endpoint.send(completed);
  await system.settle();
  if (when === "after") {
    business.emit("charge.succeeded", charge.id);
    await system.deliver();
    expect([await states(), calls]).toEqual([[[session.id, "awaiting_payment"]], []]);
    capture(true);
    business.emit("charge.captured", charge.id);
    await system.deliver();
  }
  expect(calls).toEqual([[session.id, "fulfilled"]]);
});

test.for([
  ["empty", { status: 200, body: { object: "list", data: [], has_more: false } }],
  ["refused", faults.error(404, "Unrecognized request URL")],
])("a refunded session is withheld though the list of its charges is %s", async ([, answer]) => {
  const { system, business, calls, states } = await startShop("none");
  const { session, charge } = business.checkout();
  business.refund(charge);
  system.sim.intercept(({ path }) => (path === "/v1/charges" ? answer : undefined));
  await system.endpoint.send(system.endpoint.take().find(({ type }) => type === "checkout.session.completed"));
  await system.settle();
  expect([await states(), calls]).toEqual([[[session.id, "withheld"]], []]);
});

test.for([
  ["paid", "captured"],
  ["paid", "released"],
  ["unpaid", "released"],
])("a card hold ships nothing while its session says %s, until it is %s", async ([payment_status, end]) => {
  const { system, business, calls, findings } = await startShop("none");
  const { session, paymentIntent, charge } = business.checkout();
  const completed = system.endpoint.take().find(({ type }) => type === "checkout.session.completed");
  const set = (status) =>
    system.sim.quietly(() => {
      business.update(session, { payment_status });
      business.update(paymentIntent, { capture_method: "manual", status });
      business.update(charge, { captured: status === "succeeded" });
    });
  const fulfillment = () => system.db.fulfillment.findFirst();
  set("requires_capture");
  await system.endpoint.send(completed);
  await system.settle();
  expect(await fulfillment()).toMatchObject({ state: "awaiting_payment", reason: expect.stringMatching(/captured/) });
  expect([calls, await findings()]).toEqual([[], []]);

  set(end === "captured" ? "succeeded" : "canceled");
  if (end === "captured") business.emit("charge.captured", charge.id);
  else business.emit("payment_intent.canceled", paymentIntent.id);
  await system.deliver();
  expect(calls).toEqual(end === "captured" ? [[session.id, "fulfilled"]] : []);
  if (end === "released")
    expect(await fulfillment()).toMatchObject({ state: "withheld", reason: expect.stringMatching(/released/) });
});

test("an invoice that only credits is no purchase, and a downgrade is one", async () => {
  const { system, business, calls, states, findings } = await startShop("none");
  const customer = business.createCustomer();
  const prorate = (...amounts) => {
    const draft = business.createInvoice({ customer, lines: amounts.length, draft: true });
    const data = draft.lines.data.map((line, index) => ({ ...line, amount: amounts[index] }));
    const total = amounts.reduce((sum, amount) => sum + amount);
    business.update(draft, { lines: { ...draft.lines, data }, total, amount_due: 0 });
    return business.payInvoice(draft).invoice;
  };
  const [credit, downgrade] = [prorate(-1500), prorate(-1500, 500)];
  await system.deliver();
  expect((await system.mirrored(credit)).data).toMatchObject({ status: "paid", total: -1500 });
  const shipped = [[downgrade.id, "fulfilled"]];
  expect([await states(), calls, await findings()]).toEqual([shipped, shipped, []]);
  expect(await system.db.fulfillment.findFirst()).toMatchObject({ reason: "Nothing was due" });
});

test("a subscription with a yearly and a monthly item is listed by, and overdue since, the later start", async () => {
  const { system, business, scan } = await startShop("none");
  const { sim } = system;
  const { subscription } = sim.clock.at(sim.clock.now() - 92 * DAY, () => business.subscribe({ lines: 2 }));
  const renewedAt = sim.clock.now() - 2 * DAY;
  const [yearly, monthly] = subscription.items.data;
  const data = [yearly, { ...monthly, current_period_start: renewedAt }];
  business.update(subscription, { status: "past_due", items: { ...subscription.items, data } });
  await scan("subscription");
  expect(await system.db.subscriptionAccess.findFirst()).toMatchObject({
    hasAccess: true,
    since: new Date(renewedAt * 1000),
  });
  const listedAt = Number((await system.mirrored(subscription)).listedAt);
  const listed = await sim.client().subscriptions.list({ current_period_start: { gte: listedAt, lte: listedAt } });
  expect([listedAt, listed.data.length]).toEqual([renewedAt, 1]);
});
