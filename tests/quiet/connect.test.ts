import { describe, expect, test } from "vitest";
import { onEvent, onObject } from "../../lib/index.ts";
import { connect, planConnection } from "../../lib/operations/connect/connect.ts";
import { checkEventTypes } from "../../lib/operations/doctor/event-types.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { admin } from "../operations/support.ts";
import { startRuns } from "../runs/support.ts";
import { hasPostgres } from "../support/database.ts";
import { everythingStored } from "../support/dump.ts";
import { runCli } from "../support/processes.ts";
import { DOCUMENTED_EVENTS, DOCUMENTED_PERMISSIONS, SILENCE, startWithShop } from "./support.ts";

const url = "https://shop.example.com/hooks/billing";
const nothing = () => {};

async function connectAs(system, input = {}) {
  const given = { key: system.sim.secretKey, url, ...input };
  const plan = await planConnection(system.instance, admin, given);
  await connect(system.instance, admin, given, plan);
  return plan;
}

test("the endpoint gets exactly what access, fulfilment, handlers and destinations need", async () => {
  const handlers = [
    onObject("coupon", "coupons", nothing),
    onEvent("invoice.payment_*", "dunning", nothing),
    onEvent("v1.customer.subscription.past_due", "thin-only", nothing),
  ];
  const forward = [{ name: "books", url: "http://127.0.0.1:9/", secret: "whsec_books", types: ["payout.paid"] }];
  const endpoint = { url, connect: false, status: "disabled", enabledEvents: ["invoice.paid", "product.created"] };
  const system = await startRuns({ config: { handlers, forward }, endpoint });
  expect(await connectAs(system, { url: `${url}/` })).toMatchObject({
    removed: ["product.created"],
    wanted: { needThin: ['"thin-only"'] },
  });
  expect(system.endpoint.status).toBe("enabled");
  expect(system.endpoint.enabledEvents).toEqual(
    [
      ...DOCUMENTED_EVENTS,
      ...["coupon.created", "coupon.deleted", "coupon.updated", "payout.paid"],
      ...["invoice.payment_attempt_required", "invoice.payment_succeeded"],
    ].sort(),
  );
  const others = system.instance.consumers.filter(({ name }) => name !== "thin-only");
  expect(checkEventTypes(others, system.endpoint.enabledEvents)).toMatchObject([{ status: "ok" }]);
  system.sim.resetRequests();
  expect(await connectAs(system, { url: undefined })).toMatchObject({ changesAnything: false });
  expect(system.sim.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test.for([
  ["reads endpoints", DOCUMENTED_PERMISSIONS],
  ["may not read endpoints", DOCUMENTED_PERMISSIONS.filter((type) => type !== "webhook_endpoint")],
])("with a key that %s, a route at any address is known once it is connected", async ([, readOnly]) => {
  const system = await startWithShop({ endpoint: { url, connect: false, enabledEvents: ["product.updated"] } });
  const { sim, business, shop } = system;
  await system.restart({ env: { STRIPE_SECRET_KEY: sim.restrictedKey({ readOnly }) } });
  // The shop takes every type, so it keeps the one that it had.
  expect(await connectAs(system)).toMatchObject({ removed: [] });
  business.update(business.createProduct(), { name: "Renamed" });
  business.subscribe();
  const missed = system.endpoint.take();
  system.pass(1);
  await system.reconcile();
  expect(shop.events.map(({ id }) => id).sort()).toEqual(missed.map(({ id }) => id).sort());
  await system.drift();
  expect(await system.noise()).toEqual(SILENCE);
});

test("what happened before a type was added is not missed, and what happens after it is", async () => {
  const enabledEvents = DOCUMENTED_EVENTS.filter((type) => type !== "invoice.updated");
  const system = await startWithShop({ endpoint: { url, connect: false, enabledEvents } });
  const { sim, business } = system;
  const invoice = business.createInvoice();
  await system.backfill({ types: ["invoice", "customer"] });
  business.update(invoice, { description: "Before" });
  await system.deliver();
  system.pass(60);
  expect(await connectAs(system)).toMatchObject({ added: ["invoice.updated"] });
  system.pass(60);
  expect((await system.reconcile()).counts).toMatchObject({ recovered: 0 });
  await system.drift();
  expect(await system.noise()).toEqual(SILENCE);
  expect((await system.mirrored(invoice)).data.description).toBe("Before");

  sim.quietly(() => business.update(invoice, { description: "After" }));
  await system.drift();
  expect(system.corrections()).toEqual([["invoice.updated", invoice.id]]);
});

test("a key or an address that cannot be right is refused, with the cause", async () => {
  const system = await startRuns();
  const { sim } = system;
  const refusal = (input) => connectAs(system, input).catch(({ message }) => message);
  expect(await refusal({ key: "whsec_abc" })).toMatch(/not a secret or restricted key/);
  expect(await refusal({ key: "sk_live_abc" })).toMatch(/live key/);
  expect(await refusal({ key: "sk_test_abc" })).toMatch(/Stripe refuses the key/);
  expect(await refusal({ key: sim.restrictedKey({ readOnly: DOCUMENTED_PERMISSIONS }) })).toMatch(/may not write/);
  expect(await refusal({ url: undefined })).toMatch(/Give the address/);
  const answers = [faults.error(403, "The key lacks the permission on account 'acct_other'.")];
  sim.intercept(({ path }) => (path === "/v1/account" ? answers.pop() : undefined));
  expect(await refusal({ key: sim.restrictedKey() })).toMatch(/belongs to acct_other/);
  expect((await sim.client().v1.webhookEndpoints.list()).data).toHaveLength(1);
});

describe.skipIf(!hasPostgres)("the command", () => {
  test("shows the change, makes it only when told to, and stores neither key nor secret", async () => {
    const system = await startRuns({ config: { handlers: [onEvent("payout.failed", "treasury", nothing)] } });
    const { sim } = system;
    const key = sim.restrictedKey();
    const env = { ...system.env, STRIPE_SECRET_KEY: sim.restrictedKey({ readOnly: DOCUMENTED_PERMISSIONS }) };
    const run = (...flags) =>
      runCli(["connect", "https://shop.example.com", "--key-stdin", ...flags], { env, stdin: `\uFEFF"${key}"\r\n` });
    const list = async () =>
      (await sim.client().v1.webhookEndpoints.list()).data.filter((each) => /shop/.test(each.url));
    expect(await run()).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/\+ payout\.failed +"treasury"/),
      stderr: expect.stringContaining("--yes"),
    });
    expect(await list()).toEqual([]);
    const [secret] = /whsec_\w+/.exec((await run("--yes")).stdout);
    expect(await list()).toMatchObject([
      {
        url: "https://shop.example.com/api/webhooks/stripe",
        enabled_events: [...DOCUMENTED_EVENTS, "payout.failed"].sort(),
      },
    ]);
    const stored = await everythingStored(system.db);
    expect(stored).toContain("endpoint.connect");
    expect([key, secret].filter((each) => stored.includes(each))).toEqual([]);
  });
});
