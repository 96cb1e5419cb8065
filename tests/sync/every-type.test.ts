import { expect, test } from "vitest";
import { onEvent, onObject } from "../../lib/index.ts";
import { problemsWithTypes } from "../../lib/pipeline/consumers/check-types.ts";
import { eraseCustomer } from "../../lib/pipeline/erasure/erase.ts";
import { OBJECT_TYPES } from "../../lib/stripe/object-types.ts";
import { OTHER_RESOURCES } from "../../lib/testing/simulator/state/resources.ts";
import { everythingStored } from "../support/dump.ts";
import { startShop } from "../support/shop.ts";
import { startSystem } from "../support/system.ts";

const admin = { name: "admin@example.com", role: "admin" } as const;

test("two reversed updates of any type end in its new state, for onObject and onEvent", async () => {
  const types = Object.keys(OTHER_RESOURCES).filter((type) => OBJECT_TYPES.get(type).events.length > 0);
  const [objects, events] = [{}, new Set()];
  const handlers = [
    onObject(
      types,
      "objects",
      ({ current }) => void Object.assign(objects, { [current.object]: current.metadata.step }),
    ),
    onEvent(
      "*",
      "events",
      ({ current, currentIsPayload }) => void events.add(`${current.metadata.step} ${currentIsPayload}`),
    ),
  ];
  const { business, sim, deliver, eventStates } = await startSystem({ config: { handlers } });
  const [customer, fee] = sim.quietly(() => [business.createCustomer(), business.put({ object: "application_fee" })]);
  for (const type of types) {
    const { path, events } = OBJECT_TYPES.get(type);
    const parents = { customer: customer.id, account: sim.accountId, fee: fee.id };
    const parent = type === "card" ? "customer" : path.match(/\{(\w+)\}/)?.[1];
    const { id } = business.put({ object: type, ...(parent && { [parent]: parents[parent] }) });
    for (const step of ["old", "new"]) {
      sim.quietly(() => business.update(id, { metadata: { step } }));
      business.emit(
        events.find((event) => !event.endsWith(".deleted")),
        id,
      );
    }
  }
  await deliver({ order: "reversed" });
  expect(types.length).toBeGreaterThan(40);
  expect(objects).toEqual(Object.fromEntries(types.map((type) => [type, "new"])));
  expect([[...events], await eventStates()]).toEqual([["new false"], { processed: 2 * types.length }]);
});

test.each(["snapshot", "thin"])(
  "%s events reach nested objects and singletons, and say what is only a payload",
  async (format) => {
    const seen = {};
    const note = ({ event, current, currentIsPayload, deleted }) => {
      seen[event.type] = { current, currentIsPayload, deleted };
    };
    const system = await startSystem({ config: { handlers: [onEvent("*", "note", note)] }, endpoint: { format } });
    const { business, sim } = system;
    const customer = sim.quietly(() => business.createCustomer()).id;
    const connected = sim.connectAccount();
    const bank = connected.business.put({ object: "bank_account", account: connected.id, status: "new" });
    connected.business.emit("account.external_account.created", bank.id);
    const cash = business.put({ object: "cash_balance", customer, available: { usd: 1 } });
    business.emit("cash_balance.funds_available", cash.id);
    sim.quietly(() => [
      connected.business.update(bank, { status: "verified" }),
      business.update(cash, { available: { usd: 2 } }),
    ]);
    business.emit("invoice.upcoming", { object: "invoice", customer, total: 700 });
    business.emit("customer.discount.created", { id: "di_1", object: "discount", customer });
    await system.deliver();

    expect(seen).toMatchObject({
      "account.external_account.created": { current: { id: bank.id, status: "verified" }, currentIsPayload: false },
      "cash_balance.funds_available": {
        current: { id: `${customer}:cash_balance`, available: { usd: 2 } },
        currentIsPayload: false,
      },
      "invoice.upcoming": { current: { customer, total: 700 }, currentIsPayload: true },
      "customer.discount.created": { current: { id: "di_1" }, currentIsPayload: true },
    });
    expect(await system.db.event.count({ where: { customerId: customer } })).toBe(3);

    connected.business.emit(
      "account.external_account.deleted",
      sim.quietly(() => connected.business.remove(bank)),
    );
    await system.deliver();
    expect(seen["account.external_account.deleted"]).toMatchObject({ current: { id: bank.id }, deleted: true });
    expect(await system.eventStates()).toEqual({ processed: 5 });
  },
);

test("a missing permission fails only the handlers that need the type, and forwarding goes on", async () => {
  const shop = await startShop();
  const ran = [];
  const handlers = [
    onObject("payment_link", "links", ({ current }) => void ran.push(current.object)),
    onEvent("customer.created", "welcome", ({ current }) => void ran.push(current.object)),
  ];
  const forward = { HOOKLEDGER_FORWARD_URL: shop.url, HOOKLEDGER_FORWARD_SECRET: shop.secret };
  const system = await startSystem({ config: { handlers }, env: forward });
  const { business, sim } = system;
  await system.restart({ env: { STRIPE_SECRET_KEY: sim.restrictedKey({ deny: ["payment_link", "tax_rate"] }) } });
  business.emit("payment_link.created", business.put({ object: "payment_link" }).id);
  business.emit("tax_rate.created", business.put({ object: "tax_rate" }).id);
  business.createCustomer();
  await system.deliver();

  const states = async () =>
    Object.fromEntries((await system.db.event.findMany()).map(({ type, state }) => [type, state]));
  const forwards = () =>
    system.db.task.findMany({ where: { kind: "forward" }, select: { state: true, attempts: true } });
  const onceEach = Array(3).fill({ state: "done", attempts: 1 });
  expect(await states()).toEqual({
    "payment_link.created": "dead",
    "tax_rate.created": "ignored",
    "customer.created": "processed",
  });
  expect([ran, await forwards()]).toEqual([["customer"], onceEach]);

  await system.restart();
  await system.db.sync.updateMany({ data: { dueAt: new Date(0) } });
  await system.until(async () => (await states())["payment_link.created"] === "processed");
  expect([ran, await forwards()]).toEqual([["customer", "payment_link"], onceEach]);
});

test("erasure reaches a customer's objects of the rarer types, before and after it", async () => {
  const system = await startSystem();
  const { business } = system;
  const { id: customer } = business.createCustomer();
  const charge = business.put({ object: "charge", customer });
  business.emit("charge.updated", charge.id);
  const name = "quillfeather";
  function bring() {
    const made = (event, object) => business.emit(event, business.put(object).id).data.object;
    made("identity.verification_session.created", {
      object: "identity.verification_session",
      related_customer: customer,
      verified_outputs: { first_name: name },
    });
    made("financial_connections.account.created", {
      object: "financial_connections.account",
      account_holder: { customer },
      display_name: name,
    });
    made("customer.source.created", { object: "bank_account", customer, account_holder_name: name });
    const grant = made("billing.credit_grant.created", { object: "billing.credit_grant", customer, name });
    made("billing.credit_balance_transaction.created", {
      object: "billing.credit_balance_transaction",
      credit_grant: grant.id,
      metadata: { name },
    });
    const payout = made("payout.paid", { object: "payout" });
    business.put({
      object: "balance_transaction",
      payout: payout.id,
      source: charge.id,
      description: `Paid by ${name}`,
    });
  }
  const holders = async () =>
    (await system.db.mirroredObject.findMany()).filter(({ data }) => JSON.stringify(data).includes(name));
  bring();
  await system.deliver();
  expect(await holders()).toHaveLength(6);

  await eraseCustomer(system.db, admin, customer);
  expect(await everythingStored(system.db)).not.toContain(name);
  bring();
  await system.deliver();
  expect(await system.db.mirroredObject.count({ where: { type: "balance_transaction" } })).toBe(2);
  expect(await everythingStored(system.db)).not.toContain(name);
});

test.each([
  ["object", "discount", /cannot retrieve a discount.*Use onEvent with customer\.discount\.created/],
  ["object", "Subscriptions", /Did you mean subscription\?/],
  ["object", "session", /Did you mean checkout\.session\?/],
  ["object", "invoice.*", /not the `object` value/],
  ["event", "invoce.*", /matches no Stripe event\. Did you mean invoice\.\*\?/],
  ["event", "v1.invoce.paid", /Did you mean invoice\.paid\?/],
  ["event", "subscription.updated", /Did you mean customer\.subscription\.updated\?/],
  ["destination", "capital.financing_offer.created", /write v1\.capital\.financing_offer\.created/],
])("an %s consumer of %s is refused", (kind, type, message) => {
  expect(problemsWithTypes({ kind, types: [type] })).toEqual([expect.stringMatching(message)]);
});

test("thin-only events, previews and any pattern that matches are taken", () => {
  const types = [
    "*",
    "*.deleted",
    "v1.refund.succeeded",
    "v2.core.account[identity].updated",
    "v2.billing.*",
    "v1.capital.financing_offer.created",
  ];
  expect(problemsWithTypes({ kind: "event", types })).toEqual([]);
  expect(
    problemsWithTypes({ kind: "object", types: ["payment_link", "balance_transaction", "v2.core.account"] }),
  ).toEqual([]);
});
