import { expect, test } from "vitest";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { OBJECT_TYPES } from "../../lib/stripe/object-types.ts";
import { Router } from "../../lib/testing/simulator/api/routes.ts";
import { OTHER_RESOURCES, RESOURCES } from "../../lib/testing/simulator/state/resources.ts";
import { World } from "../../lib/testing/simulator/state/world.ts";
import { reason, startRuns } from "../runs/support.ts";
import { openSandbox } from "../stripe/sandbox.ts";
import { mismatches, operationFor, sdk, takesParameter } from "../support/sdk-types.ts";
import { engineer } from "../support/system.ts";
import { start } from "./start.ts";

/** Stripe sends these, as its recorded replies and published samples show, though the SDK does not declare them. */
const UNDECLARED = /\.(total_count) is not declared$/;

function trade(business) {
  const { subscription, invoice, charge } = business.subscribe();
  business.setEntitlements(subscription.customer, ["reports"]);
  business.renew(subscription, { decline: "expired_card" });
  business.createCreditNote(invoice, { amount: 100 });
  business.refund(charge, { amount: 100 });
  business.closeDispute(business.dispute(charge), "won");
  business.cancel(subscription);
  for (const mode of ["payment", "subscription", "setup"]) business.checkout({ mode, lines: 12 });
  business.checkout({ invoiceCreation: true });
}

/** What `put` leaves to its caller, since no default would be true. */
const LINKS = {
  application_fee: { account: "acct_1", application: "ca_1", charge: "ch_1" },
  invoiceitem: { customer: "cus_1", period: { start: 1, end: 2 } },
  mandate: { payment_method: "pm_1" },
  payout: { arrival_date: 1 },
  quote: { expires_at: 1 },
  "radar.early_fraud_warning": { charge: "ch_1" },
  subscription_schedule: { customer: "cus_1" },
  transfer: { destination_payment: "py_1" },
};

const unique = (lines: string[]) => [...new Set(lines)].sort();

test("what the simulator sends is of the SDK's types", async () => {
  const { sim, business, stripe } = await start();
  trade(business);
  const replies = sim.events.map((event) => event.data.object);
  for (const [type, { path, filters, requiredFilter }] of Object.entries(RESOURCES)) {
    const { id } = business.put({ object: type, ...LINKS[type], ...sim.all(type)[0] });
    const expand = (OBJECT_TYPES.get(type)?.expand ?? []).map((field) => `expand[]=${field}`).join("&");
    replies.push(await stripe.rawRequest("GET", `/v1/${path}/${id}?${expand}`));
    if (filters && !requiredFilter) replies.push(...(await stripe.rawRequest("GET", `/v1/${path}?limit=100`)).data);
  }
  const found = replies
    .filter(({ object }) => OBJECT_TYPES.has(object) || sdk.objects.has(object))
    .flatMap((reply) => mismatches(reply, sdk.objects.get(reply.object), reply.object));
  const events = sim.events.filter(({ type, data }) => !sdk.events.get(type)?.includes(data.object.object));
  expect(unique(events.map(({ type }) => type))).toEqual([]);
  expect(unique(sim.thinEvents.map(({ type }) => type).filter((type) => !sdk.events.has(type)))).toEqual([]);
  expect(unique(found).filter((line) => !UNDECLARED.test(line))).toEqual([]);
});

test("the check of types sees a missing, an unknown and a mistyped field", () => {
  const rate = {
    ...Object.fromEntries(
      sdk.objects
        .get("tax_rate")
        .getProperties()
        .map(({ name }) => [name, null]),
    ),
    object: "tax_rate",
  };
  const { percentage: _, ...wrong } = { ...rate, active: "yes", colour: "red" };
  expect(mismatches(wrong, sdk.objects.get("tax_rate"), "")).toEqual(
    expect.arrayContaining([".percentage is missing", '.active cannot be "yes"', ".colour is not declared"]),
  );
});

test("the simulator takes no address or filter that the SDK lacks", () => {
  const { routes } = new Router(new World("1", false, ""), []);
  const unknown = routes.map(({ name }) => name).filter((name) => !operationFor(...name.split(" ")));
  // Stripe gives these two as the `url` of an embedded list, and the SDK has no method for them.
  expect(unique(unknown)).toEqual(["GET /v1/charges/:id/refunds", "GET /v1/customers/:id/subscriptions"]);
  const filters = Object.values({ ...RESOURCES, ...OTHER_RESOURCES }).flatMap(({ path, filters }) =>
    (filters?.match(/\S+/g) ?? []).map((filter) => [`/v1/${path}`, filter.split("=")[0]]),
  );
  expect(filters.filter(([path, name]) => !takesParameter(operationFor("GET", path), name))).toEqual([]);
});

test("every request that Hookledger makes is one that the SDK declares", async () => {
  const system = await startRuns();
  trade(system.business);
  system.business.emit("payout.paid", system.business.put({ object: "payout" }).id);
  await system.deliver();
  await system.finish(startBackfill(system.instance, engineer, { reason }));
  await system.reconcile({ from: "1h" });
  await system.drift();

  const leaves = (value, path: string[] = []): string[] =>
    typeof value === "object" && !Array.isArray(value)
      ? Object.entries(value).flatMap(([name, child]) => leaves(child, [...path, name]))
      : [path.join(".")];
  const undeclared = system.sim.requests.flatMap(({ method, path, query }) => {
    const operation = operationFor(method, path);
    if (!operation) return `${method} ${path}`;
    return leaves(query).flatMap((name) => (takesParameter(operation, name) ? [] : `${path}?${name}`));
  });
  expect(unique(system.sim.requests.map(({ path }) => operationFor("GET", path)?.path)).length).toBeGreaterThan(30);
  expect(unique(undeclared)).toEqual([]);
});

test("the suite of assumptions, which writes, refuses a live key", async () => {
  await expect(openSandbox("sk_live_1")).rejects.toThrow("use a sandbox's secret key");
});
