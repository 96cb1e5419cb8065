import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RESOURCES } from "../../lib/testing/simulator/state/resources.ts";
import { start } from "./start.ts";

const fixtures = process.env.STRIPE_FIXTURES_DIR;

/** In the published samples, but removed since, sent only when expanded, or sent only for another kind of line. */
const NOT_SENT = { invoice: ["subscription"], charge: ["refunds"], credit_note_line_item: ["invoice_line_item"] };
/** In the SDK's types, and not in the samples. */
const NEWER = {
  charge: ["radar_options"],
  "checkout.session": ["allowed_payment_method_types"],
  customer: ["customer_account"],
  dispute: ["intended_submission_method"],
  payment_intent: ["allowed_payment_method_types", "payment_details", "payment_record"],
  product: ["tax_details"],
  refund: ["application"],
  subscription_schedule: ["pause_schedules"],
  setup_intent: ["allowed_payment_method_types"],
  subscription_item: ["current_trial"],
};

function expectKeysOfSample(object) {
  const sample = JSON.parse(readFileSync(`${fixtures}/objects/fixtures3.json`, "utf8")).resources[object.object];
  const sent = Object.keys(sample).filter((key) => !NOT_SENT[object.object]?.includes(key));
  expect(Object.keys(object).sort(), object.object).toEqual([...sent, ...(NEWER[object.object] ?? [])].sort());
}

describe.skipIf(!fixtures)("beside Stripe's published samples", () => {
  test.each(Object.keys(RESOURCES))("a stored %s has the sample's keys", async (type) => {
    const { business, stripe } = await start();
    const { id } = business.put({ object: type });
    expectKeysOfSample(await stripe.rawRequest("GET", `/v1/${RESOURCES[type].path}/${id}`));
  });

  test("what the business makes has the samples' keys, nested items too", async () => {
    const { sim, business } = await start();
    const { subscription, invoice, charge } = business.subscribe();
    const { session } = business.checkout({ invoiceCreation: true });
    business.checkout({ mode: "setup" });
    business.renew(subscription, { decline: "expired_card" });
    business.refund(charge, { amount: 100 });
    business.dispute(charge);
    const note = business.createCreditNote(invoice, { amount: 100 });
    const [item] = subscription.items.data;
    const nested = [item, item.plan, invoice.lines.data[0], session.line_items.data[0], note.lines.data[0]];
    for (const object of [...sim.events.map((event) => event.data.object), ...nested]) expectKeysOfSample(object);
  });
});

test("a delivered subscription event is as large as a real one", async () => {
  const { sim, business } = await start();
  business.subscribe();
  const event = sim.events.find(({ type }) => type === "customer.subscription.created");
  const { length } = sim.endpoint().sign(event).body;
  expect(length).toBeGreaterThan(4000);
  expect(length).toBeLessThan(5500);
});

test("a seed decides the ids and the account", async () => {
  const run = async (seed) => {
    const { sim, business } = await start({ seed });
    return [sim.accountId, sim.secretKey, business.subscribe().invoice.id, sim.events.at(-1).id];
  };
  const [first, again, other] = [await run(1), await run(1), await run(2)];
  expect(again).toEqual(first);
  expect(other.filter((id) => first.includes(id))).toEqual([]);
});

describe("before basil", () => {
  const OLD = "2024-06-20";

  test("reads have the old fields and lack the new", async () => {
    const { sim, business } = await start();
    const { subscription, invoice, paymentIntent, charge } = business.subscribe();
    const stripe = sim.client({ apiVersion: "2020-08-27" });
    const old = await stripe.invoices.retrieve(invoice.id, { expand: ["subscription", "charge"] });
    expect(old).toMatchObject({
      paid: true,
      payment_intent: paymentIntent.id,
      charge: { id: charge.id, invoice: invoice.id },
    });
    expect(old.subscription.current_period_end).toBe(subscription.items.data[0].current_period_end);
    expect(old.subscription.items.data[0]).not.toHaveProperty("current_period_end");
    expect(old).not.toHaveProperty("parent");
  });

  test("listed events follow the account's version, and deliveries the endpoint's", async () => {
    const { sim, business, stripe } = await start({ apiVersion: OLD });
    const { subscription } = sim.clock.at(sim.clock.now() - 100, () => business.subscribe());
    const [updated, , , finalized] = sim.eventsOf(() => business.renew(subscription));

    const listed = await stripe.events.retrieve(updated.id);
    expect(listed.api_version).toBe(OLD);
    expect(listed.data.previous_attributes.current_period_start).toBe(subscription.start_date);
    expect(listed.data.previous_attributes).not.toHaveProperty("items");
    expect(JSON.parse(sim.endpoint().sign(finalized).body).data.object).toMatchObject({ paid: false, charge: null });
    const current = JSON.parse(sim.endpoint({ apiVersion: "2026-12-16.endive" }).sign(finalized).body);
    expect(current.data.object.parent.subscription_details.subscription).toBe(subscription.id);
  });
});
