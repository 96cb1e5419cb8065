import { expect, test } from "vitest";
import { checkObject, describeCheck } from "../../lib/inspect/check/check.ts";
import { lookUpAddress } from "../../lib/inspect/check/look-up-address.ts";
import { search } from "../../lib/inspect/search/search.ts";
import { onFulfillment } from "../../lib/pipeline/consumers/define.ts";
import { pause } from "../../lib/pipeline/deployment/pause.ts";
import { tablesHolding } from "../operations/support.ts";
import { engineer, startSystem } from "../support/system.ts";

const support = { name: "support@example.com", role: "support" } as const;

async function start(options) {
  const licences = [];
  const handlers = [onFulfillment("licence", ({ fulfillment }) => void licences.push(fulfillment.id))];
  const system = await startSystem({ config: { handlers }, ...options });
  return {
    system,
    ...system,
    licences,
    find: (text) => search(system.instance, support, text),
    check: ({ id, object }) => checkObject(system.instance, support, `${id}|${object}|`),
    /** Delivers what is queued, but for the events of these types. */
    async deliverWithout(lost: RegExp) {
      for (const event of system.endpoint.take()) if (!lost.test(event.type)) system.endpoint.enqueue(event);
      await system.deliver();
    },
  };
}

test.for([
  ["paymentIntent", {}, "session"],
  ["charge", {}, "session"],
  ["charge", { invoiceCreation: true }, "session"],
  ["paymentIntent", { mode: "subscription" }, "session"],
  ["subscription", { mode: "subscription" }, "session"],
])(
  "checking the %s of a checkout with %o fulfils the purchase whose own events never came",
  async ([part, options]) => {
    const { business, deliverWithout, check, settle, licences } = await start();
    const purchase = business.checkout({ email: "guest@example.com", ...options });
    await deliverWithout(/^(checkout|invoice)/);
    const before = [...licences];
    await check(purchase[part]);
    await settle();
    expect([before, licences]).toEqual([[], [purchase.session.id]]);
    expect(describeCheck(await check(purchase[part]))).toBe("Checked. It matches Stripe.");
  },
);

test("checking a customer finds a paid session behind newer open ones", async () => {
  const { business, deliverWithout, check, settle, licences } = await start();
  const customer = business.createCustomer();
  const { session } = business.checkout({ customer });
  for (let made = 0; made < 6; made++) business.checkout({ customer, open: true });
  await deliverWithout(/^checkout/);
  expect(await check(customer)).toEqual({ outcome: "changed" });
  await settle();
  expect(licences).toEqual([session.id]);
});

test("checking a guest's old purchase finds their new one, and says where it is", async () => {
  const { sim, business, deliver, check, settle, licences } = await start();
  const old = business.checkout({ email: "guest@example.com" });
  await deliver();
  const { session } = sim.quietly(() => business.checkout({ email: "guest@example.com" }));
  expect(describeCheck(await check(old.session))).toContain("This address has 1 other purchase");
  await settle();
  expect(licences).toEqual([old.session.id, session.id]);
});

test("a check that could not read everything says what it left out, and not that it matches", async () => {
  const { system, sim, business, deliver, check } = await start();
  const customer = business.createCustomer();
  for (let made = 0; made < 101; made++) business.checkout({ customer, open: true });
  await deliver();
  await system.restart({ env: { STRIPE_SECRET_KEY: sim.restrictedKey({ deny: ["charge"] }) } });
  await check(customer);
  const checked = await check(customer);
  expect(checked.notes.toSorted()).toEqual([
    "Only the newest 100 checkout sessions were read.",
    "The key may not read charges.",
  ]);
  expect(describeCheck(checked)).toMatch(/^No difference in what was read\. /);
});

test("an address that nothing here has can be looked up at Stripe, and stays out of the audit log", async () => {
  const { sim, business, find, instance, settle, licences, db } = await start();
  const { session } = sim.quietly(() => business.checkout({ email: "guest@example.com" }));
  const { subscription } = sim.quietly(() =>
    business.subscribe({ customer: business.createCustomer({ email: "ann@example.com" }) }),
  );
  const { address } = await find("my email is Guest@example.com. Thanks");
  expect(await lookUpAddress(instance, support, address)).toBe(
    "Stripe has 0 customers and 1 Checkout session for this address.",
  );
  await settle();
  expect(licences).toEqual([session.id]);
  await lookUpAddress(instance, support, "ann@example.com");
  expect(await find(subscription.id)).toMatchObject({ kind: "exact" });
  await expect(lookUpAddress(instance, support, "nobody@example.com")).rejects.toThrow("Stripe listed no customer");
  expect(await tablesHolding(db, "guest@example.com")).not.toContain("audit_log");
});

test("a miss says that events are stored and not yet read, and lists those that hold the text", async () => {
  const { business, endpoint, find, instance } = await start();
  await pause(instance, engineer);
  business.createCustomer({ email: "ann@example.com" });
  business.createCustomer();
  await endpoint.deliver();
  const miss = await find("Ann@example.com");
  expect(miss.reasons[0]).toMatch(/^2 events are stored and not yet read.*Everything is paused/);
  expect(miss.events).toMatchObject([{ type: "customer.created", state: "pending" }]);
});
