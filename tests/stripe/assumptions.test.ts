// What Hookledger relies on, and neither Stripe's documentation nor its SDK states.

import { afterAll, describe, expect, test } from "vitest";
import { OBJECT_TYPES } from "../../lib/stripe/object-types.ts";
import { readError } from "../../lib/stripe/read-errors.ts";
import { listPage, retrieve, retrievePath } from "../../lib/stripe/read-objects.ts";
import { withQuery } from "../../lib/stripe/reader.ts";
import { COMMON_TYPES } from "../../lib/stripe/table/overrides.ts";
import { openSandbox } from "./sandbox.ts";

const sandbox = await openSandbox();
afterAll(sandbox.close);
const { stripe } = sandbox;
const since = Math.floor(Date.now() / 1000) - 60;

const get = (path, query?, options?) => stripe.rawRequest("GET", withQuery(path, query), undefined, options);
const reader = { get: ({ path, query }) => get(path, query) };
const read = (type, id) => retrieve(reader, { type, id, account: "" }, retrievePath({ type, id, account: "" }));
const list = async (type, query = {}) => (await listPage(reader, type, "", query)).data;
const ids = (objects) => objects.map(({ id }) => id);
/** The code that Hookledger gives to Stripe's refusal. */
const refusal = (request) => request.then(() => "answered").catch((error) => readError(error, "object").code);

describe("deletion", () => {
  test("a deleted product or draft invoice is not found, and its event has its last state", async () => {
    const product = await sandbox.product();
    const draft = await stripe.invoices.create({ customer: (await sandbox.customer()).id });
    await stripe.products.del(product.id);
    await stripe.invoices.del(draft.id);
    expect(await refusal(read("product", product.id))).toBe("not_found");
    expect(await refusal(read("invoice", draft.id))).toBe("not_found");
    const payloads = async () =>
      (await get("/v1/events", { type: "invoice.deleted" })).data.map(({ data }) => data.object);
    await expect.poll(payloads).toContainEqual(expect.objectContaining({ id: draft.id, status: "draft" }));
  });

  test("a deleted customer's subscription and invoice can still be read", async () => {
    const { customer, subscription } = await sandbox.subscriber();
    await stripe.customers.del(customer);
    expect(await read("customer", customer)).toMatchObject({ id: customer, deleted: true });
    await expect.poll(() => read("subscription", subscription.id)).toMatchObject({ status: "canceled", customer });
    expect(await read("invoice", subscription.latest_invoice)).toMatchObject({ status: "paid", customer });
  });

  test("a list goes on from a cursor whose object was deleted", async () => {
    const [older, cursor] = [await sandbox.customer(), await sandbox.customer()];
    await stripe.customers.del(cursor.id);
    expect(ids(await list("customer", { starting_after: cursor.id }))).toContain(older.id);
  });
});

describe("lists", () => {
  const listed = Object.keys(COMMON_TYPES).filter((type) => OBJECT_TYPES.get(type).list);

  test.each(listed)("the list of %s takes a scan's filters and expansions", async (type) => {
    const { passes = [{}], undated } = OBJECT_TYPES.get(type).list;
    for (const pass of passes)
      expect(await list(type, { ...pass, limit: 1, ...(!undated && { "created[gte]": since }) })).toBeInstanceOf(Array);
  });

  test("a list and a retrieve give the same JSON, but for links that expire", async () => {
    const { customer } = await sandbox.subscriber();
    for (const type of ["subscription", "invoice", "payment_intent", "charge", "payment_method"]) {
      const expiring = Object.fromEntries((OBJECT_TYPES.get(type).volatile ?? []).map((field) => [field, null]));
      // Stripe goes on changing a new payment for some seconds, so the two reads may straddle a change.
      await expect
        .poll(async () => {
          const [first] = await list(type, { customer });
          expect({ ...(await read(type, first.id)), ...expiring }).toEqual({ ...first, ...expiring });
          return first.object;
        })
        .toBe(type);
    }
  });

  test("archived products and prices are listed with active=false", async () => {
    const { price } = await sandbox.subscriber();
    await stripe.prices.update(price.id, { active: false });
    await stripe.products.update(price.product, { active: false });
    expect(ids(await list("price", { active: "false" }))).toContain(price.id);
    expect(ids(await list("product", { active: "false" }))).toContain(price.product);
  });

  test("a subscription is listed by the period that its items have", async () => {
    const { subscription } = await sandbox.subscriber();
    const { filter, timeOf } = OBJECT_TYPES.get("subscription").listedBy;
    const second = { [`${filter}[gte]`]: timeOf(subscription), [`${filter}[lte]`]: timeOf(subscription) };
    expect(ids(await list("subscription", { status: "all", ...second }))).toContain(subscription.id);
  });

  test("a payment leads back to its invoice", async () => {
    const { subscription } = await sandbox.subscriber();
    const invoice = await read("invoice", subscription.latest_invoice);
    const { payment_intent } = invoice.payments.data[0].payment;
    const filter = { "payment[type]": "payment_intent", "payment[payment_intent]": payment_intent };
    expect(await list("invoice_payment", filter)).toMatchObject([{ invoice: invoice.id, status: "paid" }]);
  });
});

describe("a customer's objects", () => {
  test("a payment method is listed and read without its customer, and is still read once detached", async () => {
    const { id: customer } = await sandbox.customer();
    const card = await stripe.paymentMethods.attach("pm_card_visa", { customer });
    expect(ids(await list("payment_method"))).toContain(card.id);
    expect(await read("payment_method", card.id)).toMatchObject({ customer });
    await stripe.paymentMethods.detach(card.id);
    expect(await read("payment_method", card.id)).toMatchObject({ customer: null });
  });

  test("a tax id is read without its customer", async () => {
    const { id: customer } = await sandbox.customer();
    const { id } = await stripe.customers.createTaxId(customer, { type: "eu_vat", value: "DE123456789" });
    expect(await read("tax_id", id)).toMatchObject({ id, customer });
  });

  test("a new customer has a cash balance, and an empty list of entitlements", async () => {
    const { id: customer } = await sandbox.customer();
    expect(await read("cash_balance", `${customer}:cash_balance`)).toMatchObject({ object: "cash_balance", customer });
    expect((await get("/v1/entitlements/active_entitlements", { customer })).data).toEqual([]);
  });

  test("an invoice for nothing is paid when it is finalized, with no payment", async () => {
    const { id } = await stripe.invoices.create({ customer: (await sandbox.customer()).id });
    const { total, status } = await stripe.invoices.finalizeInvoice(id);
    expect({ total, status }).toEqual({ total: 0, status: "paid" });
    expect((await read("invoice", id)).payments.data).toEqual([]);
  });
});

test.each([
  ["a missing object", "not_found", "/v1/charges/ch_missing"],
  ["a missing thin event", "not_found", "/v2/core/events/evt_test_missing"],
  ["a list for a missing customer", "not_found", "/v1/entitlements/active_entitlements?customer=cus_missing"],
  ["an unknown address", "stripe_refused", "/v1/no_such_things/thing_1"],
  ["an account that is not connected", "account_disconnected", "/v1/customers", { stripeAccount: "acct_1Missing" }],
])("%s is told by its error, as %s", async (_, code, path, options?) => {
  expect(await refusal(get(path, {}, options))).toBe(code);
});
