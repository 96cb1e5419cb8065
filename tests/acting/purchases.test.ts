import { expect, test } from "vitest";
import { onFulfillment } from "../../lib/index.ts";
import { ESSENTIAL_EVENTS, FURTHER_EVENTS } from "../../lib/pipeline/consumers/needs.ts";
import { changeBetweenReads } from "../support/races.ts";
import { drain } from "../support/system.ts";
import { startSelling } from "./selling.ts";

/** An endpoint that gets only the types which the manual asks for. */
const RECOMMENDED = { endpoint: { enabledEvents: [ESSENTIAL_EVENTS, FURTHER_EVENTS].flatMap(Object.values).flat() } };

test.for([
  [true, "after"],
  [true, "before"],
  [false, "after"],
])(
  "a part of a hold is what was paid (Stripe refunds the rest: %s; captured %s we look)",
  async ([refundsRest, when]) => {
    const { system, business, runs, story } = await startSelling(RECOMMENDED);
    const orders = [500, 1000, 1500].map((amount) => ({ amount, ...business.checkout({ manualCapture: true }) }));
    if (when === "after") await system.deliver();
    for (const { paymentIntent, amount } of orders) business.capture(paymentIntent, { amount, refundsRest });
    await system.deliver({ order: "reversed" });
    for (const { session, amount } of orders)
      expect(runs.filter(({ id }) => id === session.id)).toMatchObject([
        { state: "fulfilled", amount: 2000, amountPaid: amount, amountRefunded: 0 },
      ]);

    // The last two refunds are as large as what was let go.
    for (const { charge } of orders.slice(0, 2)) business.refund(charge);
    business.refund(orders[2].charge, { amount: 500 });
    await system.deliver();
    expect(orders.map(({ session }) => story(session).slice(1))).toEqual([
      ["reversed refund"],
      ["reversed refund"],
      ["fulfilled partial_refund"],
    ]);
    expect(runs.findLast(({ id }) => id === orders[2].session.id)).toMatchObject({ amountRefunded: 500 });
  },
);

test("a refund that fails leaves the purchase reversed and the money owed, until it is made again", async () => {
  const { system, business, story, row, findings, deliverOnly } = await startSelling();
  const { session, charge } = business.checkout();
  await system.deliver();
  const [first] = [business.refund(charge, { amount: 1000 }), business.refund(charge)];
  await system.deliver();
  business.failRefund(first);
  await deliverOnly(/refund.failed/);
  expect((await system.mirrored(charge)).data).toMatchObject({ refunded: false, amount_refunded: 1000 });
  await system.drift();
  expect(story(session)).toEqual(["fulfilled paid", "reversed refund", "reversed refund_failed"]);
  expect(await row(session)).toMatchObject({
    amountRefunded: 1000n,
    amountOwed: 1000n,
    reason: expect.stringMatching(/failed.*owed/),
  });
  expect(await findings()).toEqual([["refund_failed", session.id]]);

  business.refund(charge);
  await system.deliver();
  expect([story(session).slice(3), await findings()]).toEqual([["reversed refund"], []]);
});

test("a charge that forgets its refund ships nothing, though the refund was never heard of", async () => {
  const { system, business, story, deliverOnly } = await startSelling();
  const { session, charge } = business.checkout();
  await system.deliver();
  const refund = business.refund(charge);
  await deliverOnly(/charge.refunded/);
  business.failRefund(refund);
  business.update(charge, { description: "Edited" });
  await deliverOnly(/charge.updated/);
  expect(story(session)).toEqual(["fulfilled paid", "reversed refund"]);
  await system.drift();
  expect(story(session).slice(2)).toEqual(["reversed refund_failed"]);
});

test("a canceled refund fulfils again, and every turn has its own revision and cause", async () => {
  const { system, business, runs } = await startSelling(RECOMMENDED);
  const { charge } = business.checkout();
  let last = null;
  for (const act of [
    () => {},
    () => business.refund(charge),
    () => business.cancelRefund(last),
    () => business.refund(charge, { amount: 300 }),
    () => business.failRefund(last),
    () => business.dispute(charge),
    () => business.closeDispute(last, "lost"),
    () => business.closeDispute(last, "won"),
  ]) {
    last = act();
    await system.deliver({ duplicate: 1, order: "shuffled" });
  }
  expect(runs.map((run) => [run.revision, run.state, run.cause, run.amountRefunded, run.amountOwed])).toEqual([
    [1, "fulfilled", "paid", 0, 0],
    [2, "reversed", "refund", 2000, 0],
    [3, "fulfilled", "refund_canceled", 0, 0],
    [4, "fulfilled", "partial_refund", 300, 0],
    [5, "fulfilled", "refund_failed", 0, 300],
    [6, "reversed", "dispute", 0, 300],
    [7, "reversed", "dispute_lost", 0, 0],
    [8, "fulfilled", "dispute_won", 0, 300],
  ]);
});

test("an invoice is worth what was paid for it, in whatever way", async () => {
  const { system, business, runs, row, findings } = await startSelling();
  const withBalance = (balance) => {
    const customer = business.updateCustomer(business.createCustomer(), { balance });
    return business.payInvoice(business.createInvoice({ customer })).invoice;
  };
  const [canceled, lowered, outside, inParts] = [1, 2, 3, 4].map(() => business.createInvoice());
  business.createCreditNote(canceled, { amount: 2000 });
  business.createCreditNote(lowered, { amount: 500 });
  business.payInvoice(lowered);
  business.payOutsideStripe(outside);
  business.payInPart(inParts, 800);
  business.payInvoice(inParts);
  const { subscription, invoice: trial } = business.subscribe({ trialDays: 7 });
  const swap = (amounts) => business.payInvoice(business.prorate(subscription, amounts)).invoice;
  const [empty, upgrade, downgrade] = [
    swap(),
    swap({ unused: 500, remaining: 1500 }),
    swap({ unused: 900, remaining: 200 }),
  ];
  const expected = [
    [lowered, 1500, 0, "Paid"],
    [outside, 2000, 0, "Paid outside Stripe"],
    [inParts, 2000, 0, "Paid"],
    [withBalance(-500), 1500, 500, "Paid"],
    [withBalance(-9000), 0, 2000, "Paid from the customer's balance"],
    [trial, 0, 0, "Nothing was due"],
    [upgrade, 1000, 0, "Paid"],
    [downgrade, 0, 0, "Nothing was due"],
    [business.renew(subscription).invoice, 1300, 700, "Paid"],
  ];
  await system.deliver({ order: "shuffled" });
  expect(runs.map((run) => [run.id, run.amountPaid, run.amountFromBalance, run.reason]).sort()).toEqual(
    expected.map(([{ id }, ...rest]) => [id, ...rest]).sort(),
  );
  expect([(await system.mirrored(canceled)).status, (await system.mirrored(empty)).status]).toEqual(["paid", "paid"]);
  expect([(await row(canceled)).state, await row(empty), await findings()]).toEqual(["withheld", null, []]);
});

test("money that goes back by credit note, or from one of several payments, counts once", async () => {
  const { system, business, runs, story, deliverOnly } = await startSelling(RECOMMENDED);
  const paid = () => business.payInvoice(business.createInvoice());
  const [refunded, toBalance, outside, mixed] = [paid(), paid(), paid(), paid()];
  const part = business.payInPart(business.createInvoice(), 800);
  const rest = business.payInvoice(part.invoice);
  await system.deliver();
  business.createCreditNote(refunded.invoice, { amount: 1000, to: "refund" });
  business.createCreditNote(toBalance.invoice, { amount: 2000, to: "balance" });
  business.refund(mixed.charge, { amount: 1500 });
  business.refund(part.charge);
  await system.deliver({ order: "shuffled" });
  business.createCreditNote(outside.invoice, { amount: 2000 });
  await deliverOnly(/invoice.updated/);
  business.createCreditNote(mixed.invoice, { amount: 500 });
  business.refund(rest.charge);
  await deliverOnly(/credit_note.created|charge.refunded/);

  const amounts = ({ invoice }) => runs.filter(({ id }) => id === invoice.id).map((run) => run.amountRefunded);
  expect([refunded, toBalance, outside, mixed, part].map((one) => [story(one.invoice).at(-1), amounts(one)])).toEqual([
    ["fulfilled partial_refund", [0, 1000]],
    ["reversed refund", [0, 2000]],
    ["reversed refund", [0, 2000]],
    ["reversed refund", [0, 1500, 2000]],
    ["reversed refund", [0, 800, 2000]],
  ]);
});

test("an invoice that returns to open is reversed, and fulfilled when another payment settles it", async () => {
  const { system, business, story } = await startSelling(RECOMMENDED);
  const sales = [business.subscribe(), business.checkout({ mode: "subscription" })];
  await system.deliver();
  for (const { invoice } of sales) business.reopenInvoice(invoice);
  await system.deliver();
  for (const { charge } of sales) business.refund(charge);
  await system.deliver();
  for (const { invoice } of sales) business.payInvoice(invoice);
  await system.deliver();
  for (const { session, invoice } of sales)
    expect(story(session ?? invoice)).toEqual(["fulfilled paid", "reversed invoice_reopened", "fulfilled paid"]);
});

test("a line is the same by session and by invoice, and a handler gets what it needs to grant it", async () => {
  const { system, sim, business, runs } = await startSelling();
  const [pack, plan] = sim.quietly(() => [
    business.createPrice({ amount: 2500, interval: null, lookupKey: "pack" }),
    business.createPrice({ lookupKey: "plan" }),
  ]);
  const order = { price: pack, percentOff: 10, taxPercent: 20, metadata: { team: "blue" } };
  const { session } = business.checkout({ ...order, clientReferenceId: "user_7" });
  const { invoice } = business.payInvoice(business.createInvoice(order));
  const hours = business.payInvoice(business.createInvoice({ price: pack, quantity: 1.5 }));
  const subscribed = business.subscribe({ price: plan, metadata: { team: "red" } });
  await system.deliver();
  const run = ({ id }) => runs.find((one) => one.id === id);
  const same = { metadata: { team: "blue" }, amountPaid: 2700, lineItems: [{ amount: 2700, lookupKey: "pack" }] };
  expect(run(session)).toMatchObject({ ...same, clientReferenceId: "user_7", subscriptionId: null });
  expect(run(invoice)).toMatchObject({ ...same, clientReferenceId: null });
  expect(run(hours.invoice).lineItems).toMatchObject([{ quantity: 1.5, amount: 3750 }]);
  expect(run(subscribed.invoice)).toMatchObject({
    subscriptionId: subscribed.subscription.id,
    metadata: { team: "red" },
    lineItems: [{ lookupKey: "plan" }],
  });
  expect(sim.requests.filter(({ path }) => path === `/v1/prices/${plan.id}`)).toEqual([]);
});

test("a key that may not read prices fails only the handler that asks for a lookup key", async () => {
  const { system, sim, business } = await startSelling();
  const handlers = [
    onFulfillment("ship", ({ fulfillment, once }) => once(fulfillment.id, fulfillment, () => "Shipped")),
    onFulfillment("credits", ({ fulfillment }) => `${fulfillment.lineItems[0].lookupKey}`),
  ];
  await system.restart({ config: { handlers }, env: { STRIPE_SECRET_KEY: sim.restrictedKey({ deny: ["price"] }) } });
  const price = sim.quietly(() => business.createPrice({ interval: null, lookupKey: "pack" }));
  business.payInvoice(business.createInvoice({ price }));
  await system.deliver();
  expect(await system.db.task.findMany({ orderBy: { consumer: "asc" } })).toMatchObject([
    { state: "dead", error: expect.stringContaining("lacks permission to read price") },
    { state: "done" },
  ]);
});

test.for(["open", "unjoined"])(
  "an invoice that is paid while its session is %s ships as that session",
  async (lags) => {
    const { system, business, runs, findings } = await startSelling();
    const orders = [
      { mode: "subscription" },
      { mode: "subscription", trialDays: 7 },
      { invoiceCreation: true, amount: 0 },
    ];
    const made = orders.map((order) => business.checkout({ ...order, lags, clientReferenceId: "user_7" }));
    const { invoice: unrelated } = business.subscribe();
    const events = system.endpoint.take();
    for (const event of events) if (event.type.startsWith("invoice")) await system.endpoint.send(event);
    await drain(system.instance);
    expect(runs.map(({ id }) => id).filter((id) => id.startsWith("in_"))).toEqual([unrelated.id]);

    for (const { session } of made) business.finishSession(session);
    for (const event of events) system.endpoint.enqueue(event);
    await system.skipWaits();
    await system.deliver();
    await system.drift();
    const ids = made.map(({ session }) => session.id).sort();
    expect(runs.filter(({ id }) => id !== unrelated.id).sort((a, b) => (a.id < b.id ? -1 : 1))).toMatchObject(
      ids.map((id) => ({ id, sessionId: id, clientReferenceId: "user_7" })),
    );
    expect([await system.db.fulfillment.count({ where: { invoiceId: { not: null } } }), await findings()]).toEqual([
      4,
      [],
    ]);
  },
);

test("an invoice waits only a moment for an open session that did not make it", async () => {
  const { system, sim, business, story } = await startSelling();
  const price = business.createPrice();
  const { invoice } = sim.clock.at(sim.clock.now() - 28, () => {
    business.checkout({ mode: "subscription", price, open: true });
    return business.subscribe({ price });
  });
  await system.deliver();
  expect(story(invoice)).toEqual(["fulfilled paid"]);
});

test("a payment that succeeds and is refunded between two reads of one batch ships nothing", async () => {
  const { system, sim, business, runs, row } = await startSelling();
  const { session, charge } = business.checkout({ delayed: true });
  changeBetweenReads(sim, [charge, session], () => business.refund(business.settleDelayedPayment(session).charge));
  await system.deliver();
  expect([runs, (await row(session)).state]).toEqual([[], "withheld"]);
});
