import { describe, expect, test } from "vitest";
import { faults } from "../../lib/testing/simulator/index.ts";
import { DAY, start } from "./start.ts";

test("a wrong or revoked key is refused", async () => {
  const { sim, stripe } = await start({ livemode: true });
  expect(sim.secretKey).toMatch(/^sk_live_/);
  await expect(sim.client({ key: "sk_live_wrong" }).customers.list()).rejects.toMatchObject({
    type: "StripeAuthenticationError",
  });
  sim.revokeKey();
  await expect(stripe.customers.list()).rejects.toMatchObject({ statusCode: 401 });
  sim.restoreKey();
  expect((await stripe.customers.list()).data).toEqual([]);
});

test("a restricted key is told which permission it lacks, also for an expansion", async () => {
  const { sim, business } = await start();
  const { invoice, subscription } = business.subscribe();
  const stripe = sim.client({ key: sim.restrictedKey({ deny: ["invoice"] }) });
  const refusal = {
    type: "StripePermissionError",
    message: expect.stringMatching(`${sim.accountId}.*rak_invoice_read`),
  };
  await expect(stripe.invoices.retrieve(invoice.id)).rejects.toMatchObject(refusal);
  await expect(stripe.subscriptions.retrieve(subscription.id, { expand: ["latest_invoice"] })).rejects.toMatchObject(
    refusal,
  );
  expect((await stripe.subscriptions.retrieve(subscription.id)).id).toBe(subscription.id);
});

test("retrieves of different ids share an endpoint's limit, and all share the account's", async () => {
  const { sim, business, stripe } = await start({ limits: { global: 100, endpoint: 0.001 } });
  const reason = (request) =>
    request.then(
      () => "admitted",
      (error) => error.headers["stripe-rate-limited-reason"],
    );
  const retrieve = () => reason(stripe.customers.retrieve(business.createCustomer().id));
  expect([await retrieve(), await retrieve(), await reason(stripe.customers.list())]).toEqual([
    "admitted",
    "endpoint-rate",
    "admitted",
  ]);
  sim.setLimits({ global: 0.001, endpoint: 100 });
  expect([await reason(stripe.charges.list()), await reason(stripe.invoices.list())]).toEqual([
    "admitted",
    "global-rate",
  ]);
  expect(await reason(stripe.charges.list({}, { stripeAccount: sim.connectAccount().id }))).toBe("admitted");
});

test.each([
  ["a server error", faults.serverError(), { type: "StripeAPIError", statusCode: 500 }],
  [
    "a rate limit",
    faults.rateLimited(),
    { type: "StripeRateLimitError", headers: { "stripe-rate-limited-reason": "global-rate" } },
  ],
  ["a lock timeout", faults.lockTimeout(), { statusCode: 429, code: "lock_timeout" }],
  ["a dropped connection", faults.dropConnection(), { type: "StripeConnectionError" }],
])("an interceptor causes %s until it is removed", async (_name, fault, expected) => {
  const { sim, stripe } = await start();
  const remove = sim.intercept(({ path }) => (path === "/v1/customers" ? fault : undefined));
  await expect(stripe.customers.list()).rejects.toMatchObject(expected);
  expect((await stripe.charges.list()).data).toEqual([]);
  remove();
  expect((await stripe.customers.list()).data).toEqual([]);
});

test.each([
  ["after-read", "Before"],
  ["before-read", "After"],
])("a request held %s answers with %s", async (when, name) => {
  const { sim, business, stripe } = await start();
  const { id } = business.createCustomer({ name: "Before" });
  const held = sim.hold(`/v1/customers/${id}`, when);
  const slow = stripe.customers.retrieve(id);
  await held.reached;
  business.updateCustomer(id, { name: "After" });
  expect((await stripe.customers.retrieve(id)).name).toBe("After");
  held.release();
  expect((await slow).name).toBe(name);
});

test("requests are logged with their answers, through an outage", async () => {
  const { sim, stripe } = await start({ latency: { list: 2 } });
  sim.goDown();
  await expect(stripe.customers.list()).rejects.toMatchObject({ statusCode: 503 });
  sim.comeUp();
  await stripe.charges.list({ created: { gte: 5 } });
  expect(sim.requests).toMatchObject([
    { path: "/v1/customers", status: 503 },
    { method: "GET", path: "/v1/charges", query: { created: { gte: "5" } }, account: sim.accountId, status: 200 },
  ]);
  sim.resetRequests();
  expect(sim.requests).toEqual([]);
});

test("the Date header shows the clock and its skew", async () => {
  const { sim, stripe } = await start();
  sim.clock.skew = DAY;
  const { lastResponse } = await stripe.customers.list();
  expect((Date.parse(lastResponse.headers.date) - Date.now()) / 1000 / DAY).toBeCloseTo(1, 2);
});

describe("idempotency keys", () => {
  const key = { idempotencyKey: "once" };

  test("a key replays its answer for a day, and refuses other parameters", async () => {
    const { sim, business, stripe } = await start();
    const params = { invoice: business.subscribe().invoice.id, amount: 300 };
    const first = await stripe.creditNotes.create(params, key);
    expect(sim.events.at(-1).request).toEqual({ id: first.lastResponse.requestId, idempotency_key: "once" });
    expect((await stripe.creditNotes.create(params, key)).id).toBe(first.id);
    await expect(stripe.creditNotes.create({ ...params, amount: 1 }, key)).rejects.toMatchObject({
      type: "StripeIdempotencyError",
    });
    expect(sim.all("credit_note")).toHaveLength(1);
    sim.clock.advance(DAY + 1);
    expect((await stripe.creditNotes.create(params, key)).id).not.toBe(first.id);
  });

  test("a failure is replayed once work began, and a bad parameter is not", async () => {
    const { business, stripe } = await start();
    const charge = business.checkout().charge.id;
    await expect(stripe.refunds.create({ charge, colour: "red" }, key)).rejects.toMatchObject({
      code: "parameter_unknown",
    });
    await expect(stripe.refunds.create({ charge, amount: 9000 }, key)).rejects.toMatchObject({
      code: "amount_too_large",
    });
    await expect(stripe.refunds.create({ charge, amount: 9000 }, key)).rejects.toMatchObject({
      headers: { "idempotent-replayed": "true" },
    });
  });

  test("a key is in use while its first request runs", async () => {
    const { sim, business, stripe } = await start();
    const { id } = business.createCustomer({ metadata: { kept: "1", 3: "removed" } });
    const update = () => stripe.customers.update(id, { metadata: { 3: "", 7: "added" } }, key);
    const held = sim.hold(({ method }) => method === "POST");
    const first = update();
    await held.reached;
    await expect(update()).rejects.toMatchObject({ statusCode: 409, code: "idempotency_key_in_use" });
    held.release();
    expect((await first).metadata).toEqual({ kept: "1", 7: "added" });
  });
});
