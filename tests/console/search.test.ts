import fc from "fast-check";
import { expect, test } from "vitest";
import { isHookledgerError } from "../../lib/core/errors.ts";
import { checkObject } from "../../lib/inspect/check/check.ts";
import { search } from "../../lib/inspect/search/search.ts";
import { keyOf } from "../../lib/stripe/object-ref.ts";
import { startSystem } from "../support/system.ts";

const support = { name: "support@example.com", role: "support" } as const;
const page = ({ id }) => ({ kind: "exact", path: `/objects/${id}` });

async function shop() {
  const system = await startSystem();
  const { business } = system;
  const customer = business.createCustomer({ email: "Billing@Acme.example.com", metadata: { team: "Müller & Söhne" } });
  const { invoice, subscription } = business.subscribe({ customer });
  business.checkout({ customer });
  const guest = business.checkout({
    email: "guest@example.com",
    clientReferenceId: "cart-77",
    metadata: { order: "#1042" },
  });
  await system.deliver();
  return { ...system, customer, invoice, subscription, guest, find: (text) => search(system.instance, support, text) };
}

test("whatever support is handed leads straight to its page", async () => {
  const { find, customer, invoice, subscription, guest, db } = await shop();
  const event = await db.event.findFirstOrThrow({ where: { type: "customer.created" } });
  const cases = [
    [customer.id, page(customer)],
    ["billing@acme.example.com", page(customer)],
    ["Acme Billing <BILLING@acme.example.com>", page(customer)],
    ["mailto:billing@acme.example.com", page(customer)],
    ["müller & söhne".normalize("NFD"), page(customer)],
    [invoice.number, page(invoice)],
    [`#${invoice.number.toLowerCase()}`, page(invoice)],
    [`Invoice #${invoice.number}`, page(invoice)],
    [`Hi,\nwhere is my receipt (invoice ${invoice.number})?`, page(invoice)],
    ["my email is guest@example.com. Thanks", page(guest.session)],
    ["From: help@desk.example.com, on behalf of guest@example.com", page(guest.session)],
    ["It was order #1042, I think", page(guest.session)],
    ["guest@example.com", page(guest.session)],
    ["cart-77", page(guest.session)],
    ["#1042", page(guest.session)],
    [`${guest.paymentIntent.id}_secret_abc123`, page(guest.paymentIntent)],
    [`${subscription.id.slice(0, 12)}\n  ${subscription.id.slice(12)}`, page(subscription)],
    [`No such subscription: '${subscription.id}'`, page(subscription)],
    [`https://dashboard.stripe.com/test/invoices/${invoice.id}?tab=events`, page(invoice)],
    [`dashboard.stripe.com/acct_1AbCdEf/test/customers/${customer.id}#payments`, page(customer)],
    ["https://dashboard.stripe.com/search?query=guest%40example.com", page(guest.session)],
    [event.id, { kind: "exact", path: `/events/${event.id}` }],
    [event.requestId, { kind: "exact", path: `/events/${event.id}` }],
  ];
  for (const [text, expected] of cases) expect(await find(text), text).toEqual(expected);
});

test("stray spaces, quotes and invisible characters change nothing", async () => {
  const { find, customer, invoice } = await shop();
  const stray = fc.string({ unit: fc.constantFrom(..." \t\n\u00a0\u200b\ufeff\"'`“”‘’<>(),."), maxLength: 4 });
  const known = fc.constantFrom([customer.id, customer], [customer.email, customer], [invoice.number, invoice]);
  await fc.assert(
    fc.asyncProperty(stray, known, stray, async (before, [text, object], after) => {
      expect(await find(before + text + after)).toEqual(page(object));
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("any text gets a result or a message", async () => {
  const { find } = await shop();
  const pieces = [
    "cus_",
    "evt_",
    "req_",
    "A1b2C3",
    "@",
    "%",
    "\\",
    "'",
    "\0",
    "\ud800",
    "|",
    " ",
    "dashboard.stripe.com/",
    "?query=",
    "%00",
    "x".repeat(700),
  ];
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }));
  await fc.assert(
    fc.asyncProperty(text, async (typed) => {
      const outcome = await find(typed).catch((error) => error);
      expect(outcome.kind === "miss" || isHookledgerError(outcome, "invalid_input"), String(outcome)).toBe(true);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test("an address that two customers share lists both, and a request lists all its events", async () => {
  const { find, business, deliver, customer, db, subscription } = await shop();
  const twin = business.createCustomer({ email: customer.email });
  await deliver();
  const { objects } = await find(customer.email);
  expect(
    objects
      .slice(0, 2)
      .map(({ id }) => id)
      .sort(),
  ).toEqual([customer.id, twin.id].sort());
  const { requestId } = await db.event.findFirstOrThrow({ where: { objectId: subscription.id } });
  expect((await find(requestId)).events).toHaveLength(await db.event.count({ where: { requestId } }));
});

test("a miss says that we never saw it, and looking it up in Stripe brings it in", async () => {
  const { find, sim, business, instance } = await shop();
  const unseen = sim.quietly(() => business.createCustomer());
  const miss = await find(unseen.id);
  expect(miss).toMatchObject({ kind: "miss", headline: "Hookledger never saw this customer" });
  expect(await checkObject(instance, support, keyOf(miss.lookUp))).toEqual({ outcome: "changed" });
  expect(await find(unseen.id)).toEqual(page(unseen));
  expect(await checkObject(instance, support, "cus_Missing1|customer|")).toMatchObject({ outcome: "missing" });
});

test("a link to the other mode says so, and a pasted key is not echoed", async () => {
  const { find } = await shop();
  const miss = await find("https://dashboard.stripe.com/customers/cus_Live12345");
  expect(miss).toMatchObject({ lookUp: null, dashboardUrl: "https://dashboard.stripe.com/customers/cus_Live12345" });
  expect(miss.reasons[0]).toBe("The link is to live mode, and this console shows test mode.");
  await expect(find("sk_live_abc123")).rejects.toThrow(/^That is a key(?!.*abc123)/);
});
