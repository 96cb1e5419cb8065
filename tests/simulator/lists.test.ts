import fc from "fast-check";
import { expect, test } from "vitest";
import { Collection } from "../../lib/testing/simulator/state/collection.ts";
import { RESOURCES } from "../../lib/testing/simulator/state/resources.ts";
import { DAY, everything, ids, start } from "./start.ts";

test.each(Object.entries(RESOURCES))(
  "%s is retrieved and listed alike, and an unknown id is missing",
  async (type, resource) => {
    const { business, stripe } = await start();
    const owner = resource.requiredFilter ? { customer: business.createCustomer().id } : {};
    const { id } = business.put({ object: type, ...owner });
    const retrieved = await stripe.rawRequest("GET", `/v1/${resource.path}/${id}`);
    expect(retrieved).toMatchObject({ id, object: type });
    await expect(stripe.rawRequest("GET", `/v1/${resource.path}/nothing`)).rejects.toMatchObject({
      statusCode: 404,
      code: "resource_missing",
    });
    const list = stripe.rawRequest("GET", `/v1/${resource.path}?${new URLSearchParams(owner)}`);
    if (type === "mandate") await expect(list).rejects.toThrow("Unrecognized request URL");
    else expect((await list).data).toEqual([retrieved]);
  },
);

test("a type outside the table is served at its thin event's address, and so is a tax id", async () => {
  const { sim, business, stripe } = await start();
  const taxId = business.put({ object: "tax_id", customer: business.createCustomer().id });
  for (const object of [business.put({ object: "issuing.card" }), taxId]) {
    const { related_object } = sim.twinOf(business.emit(`${object.object}.created`, object));
    expect(await stripe.rawRequest("GET", related_object.url)).toEqual(object);
  }
});

test("pages run newest first, both ways, within a range", async () => {
  const { sim, business, stripe } = await start();
  const made = [30, 10, 20, 20, 40].map((time) => sim.clock.at(time, () => business.createCustomer()));
  const newestFirst = ids([4, 0, 3, 2, 1].map((index) => made[index]));
  expect(ids(await everything(stripe.customers.list({ limit: 2 })))).toEqual(newestFirst);
  expect(ids(await everything(stripe.customers.list({ limit: 2, ending_before: made[1].id })))).toEqual(
    newestFirst.slice(0, 4).reverse(),
  );
  expect(ids((await stripe.customers.list({ created: { gt: 10, lt: 40 } })).data)).toEqual(newestFirst.slice(1, 4));
});

test("lists hide what Stripe's hide, until it is asked for", async () => {
  const { business, stripe } = await start();
  const canceled = business.cancel(business.subscribe().subscription);
  const { id: customer } = business.createCustomer({ testClock: true });
  const onClock = business.subscribe({ customer });
  const archived = business.archivePrice(business.createPrice());
  business.put({ object: "review", open: false });
  const listed = async (list) => ids((await list).data);

  expect(await listed(stripe.subscriptions.list())).toEqual([]);
  expect(await listed(stripe.subscriptions.list({ status: "all" }))).toEqual([canceled.id]);
  expect(await listed(stripe.subscriptions.list({ customer }))).toEqual([onClock.subscription.id]);
  expect(await listed(stripe.customers.list())).toEqual([canceled.customer]);
  expect(await listed(stripe.invoices.list())).toEqual([canceled.latest_invoice]);
  expect(await listed(stripe.prices.list())).toEqual([]);
  expect(await listed(stripe.prices.list({ active: false }))).toEqual([archived.id]);
  expect(await listed(stripe.reviews.list())).toEqual([]);
});

test("a renewal moves a subscription into the range of its new period", async () => {
  const { sim, business, stripe } = await start();
  const now = sim.clock.now();
  const [renewed] = [60, 50].map((days) => sim.clock.at(now - days * DAY, () => business.subscribe().subscription));
  const recent = async () => ids((await stripe.subscriptions.list({ current_period_start: { gte: now } })).data);
  expect(await recent()).toEqual([]);
  business.renew(renewed);
  expect(await recent()).toEqual([renewed.id]);
});

test("a purchase's objects are found from its payment intent", async () => {
  const { business, stripe } = await start();
  const [{ session, invoice, charge, paymentIntent }, other] = [1, 2].map(() =>
    business.checkout({ invoiceCreation: true }),
  );
  const [refund] = [charge, other.charge].map((paid) => business.refund(paid));
  const by = { payment_intent: paymentIntent.id };
  expect(ids((await stripe.checkout.sessions.list(by)).data)).toEqual([session.id]);
  expect(ids((await stripe.charges.list(by)).data)).toEqual([charge.id]);
  expect(ids((await stripe.refunds.list(by)).data)).toEqual([refund.id]);
  expect((await stripe.invoicePayments.list({ payment: { type: "payment_intent", ...by } })).data).toMatchObject([
    { invoice: invoice.id },
  ]);
});

test.each([
  "/v1/invoices?updated[gt]=1",
  "/v1/quotes?created[gt]=1",
  "/v1/payment_methods?created=1",
  "/v1/charges?created[after]=1",
  "/v1/charges?limit=0",
  "/v1/charges?starting_after=ch_none",
  "/v1/invoices?expand[]=payments",
  "/v1/invoices?expand[]=data.status",
  "/v1/invoices?expand[]=data.a.b.c.d",
  "/v1/subscription_items",
])("%s is refused", async (path) => {
  const { business, stripe } = await start();
  business.subscribe();
  await expect(stripe.rawRequest("GET", path)).rejects.toMatchObject({
    statusCode: 400,
    type: "StripeInvalidRequestError",
  });
});

test("nested lists embed ten and page to the end", async () => {
  const { business, stripe } = await start();
  const { session, subscription, invoice } = business.checkout({ mode: "subscription", lines: 23 });
  expect(await stripe.checkout.sessions.retrieve(session.id)).not.toHaveProperty("line_items");
  expect(await stripe.invoices.retrieve(invoice.id)).not.toHaveProperty("payments");

  const [read] = (
    await stripe.checkout.sessions.list({ expand: ["data.line_items", "data.subscription", "data.invoice.payments"] })
  ).data;
  expect(read.invoice.payments.data).toEqual(invoice.payments.data);
  for (const [embedded, pages, whole] of [
    [read.line_items, () => stripe.checkout.sessions.listLineItems(session.id), session.line_items],
    [
      read.subscription.items,
      () => stripe.subscriptionItems.list({ subscription: subscription.id }),
      subscription.items,
    ],
    [read.invoice.lines, () => stripe.invoices.listLineItems(invoice.id), invoice.lines],
  ]) {
    expect([embedded.data.length, embedded.has_more, whole.data.length]).toEqual([10, true, 23]);
    expect(ids(await everything(pages()))).toEqual(ids(whole.data));
    expect(ids((await stripe.rawRequest("GET", embedded.url)).data)).toEqual(ids(embedded.data));
  }
});

test("a deleted customer is a stub, and other deleted objects are missing", async () => {
  const { business, stripe } = await start();
  const draft = business.deleteDraftInvoice(business.createInvoice({ draft: true }));
  const { id } = business.deleteCustomer(draft.customer);
  const product = business.deleteProduct(business.createProduct());
  expect(await stripe.customers.retrieve(id)).toEqual({ id, object: "customer", deleted: true });
  expect((await stripe.customers.list()).data).toEqual([]);
  await expect(stripe.invoices.retrieve(draft.id)).rejects.toMatchObject({ statusCode: 404 });
  await expect(stripe.products.retrieve(product.id)).rejects.toMatchObject({ statusCode: 404 });
});

test("signed links differ on every read, and nothing else does", async () => {
  const { business, stripe } = await start();
  const { invoice, charge } = business.subscribe();
  const differing = async (path) => {
    const [first, second] = [await stripe.rawRequest("GET", path), await stripe.rawRequest("GET", path)];
    return Object.keys(first).filter((key) => JSON.stringify(first[key]) !== JSON.stringify(second[key]));
  };
  expect(await differing(`/v1/invoices/${invoice.id}`)).toEqual(["hosted_invoice_url", "invoice_pdf"]);
  expect(await differing(`/v1/charges/${charge.id}`)).toEqual(["receipt_url"]);
});

test("indexed pages equal a plain filter and sort, through any changes", () => {
  const small = fc.integer({ min: 0, max: 5 });
  const step = fc.record({
    kind: fc.constantFrom("add", "add", "replace", "remove"),
    pick: fc.nat(),
    at: small,
    colour: small,
    due: small,
    limit: fc.integer({ min: 1, max: 4 }),
    forward: fc.boolean(),
    colours: fc.array(small.map(String), { minLength: 1 }),
    from: small,
  });
  fc.assert(
    fc.property(fc.array(step, { size: "large", maxLength: 80 }), (steps) => {
      const collection = new Collection();
      const model = new Set();
      steps.forEach(({ kind, pick, at, colour, due, limit, forward, colours, from }, sequence) => {
        const chosen = [...model][pick % model.size];
        const entry = { at, sequence, value: { colour, due } };
        if (kind === "add" || !chosen) {
          model.add(entry);
          collection.add(entry);
        } else if (kind === "replace") collection.replace(chosen, entry.value);
        else if (model.delete(chosen)) collection.remove(chosen);

        const age = (a, b) => b.at - a.at || b.sequence - a.sequence;
        const all = [...model]
          .filter(({ value }) => colours.includes(String(value.colour)) && value.due >= from)
          .filter((other) => !chosen || (forward ? age(other, chosen) < 0 : age(other, chosen) > 0))
          .sort(age);
        const query = {
          limit,
          equal: { colour: colours },
          within: { due: { from, to: 5 } },
          [forward ? "newerThan" : "olderThan"]: chosen,
        };
        expect(collection.page(query)).toEqual({
          entries: forward && chosen ? all.slice(-limit) : all.slice(0, limit),
          hasMore: all.length > limit,
        });
      });
    }),
    { seed: 1, numRuns: 100 },
  );
});
