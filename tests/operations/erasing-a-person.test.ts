import { expect, it } from "vitest";
import licenceKeys from "../../examples/licence-keys/hookledger.config.ts";
import { licences } from "../../examples/licence-keys/licences.ts";
import { onCustomer, onEvent, onFulfillment } from "../../lib/pipeline/consumers/define.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { eraseCustomer, previewErasure } from "../../lib/pipeline/erasure/erase.ts";
import { tick } from "../../lib/runner/tick.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { confirmRun } from "../../lib/runs/confirm.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { previewReplay } from "../../lib/runs/replay/start.ts";
import { engineer, startSystem } from "../support/system.ts";
import { admin, completed, dismissAll, serve, tablesHolding } from "./support.ts";

/** Part of the name, the addresses and the phone number, and of nothing else. */
const MARK = "quillfeather";
const EMAIL = `zoë.${MARK}+shop@example.com`;
const PERSON = { name: "Zoë Quillfeather", email: EMAIL, metadata: { user_id: MARK } };
const DETAILS = { phone: `+44 ${MARK}`, address: { line1: "1 Quillfeather Lane", city: "Leeds" } };

async function startDestination(name: string, apiVersion?: string) {
  const bodies: string[] = [];
  const { url } = await serve(async (request) => new Response(String(bodies.push(await request.text()))));
  return { bodies, config: { name, url, secret: "whsec_shop", apiVersion } };
}

it("a name and an address that were planted everywhere are nowhere after an erasure, late events, scans and replays", async () => {
  const [shop, legacy] = [await startDestination("shop"), await startDestination("legacy", "2024-06-20")];
  const welcomed: unknown[] = [];
  /** The team's own tables, which an erasure does not reach. */
  const owners = new Map<unknown, string>();
  const handlers = [
    onFulfillment("welcome", async ({ fulfillment: { id, email, customerId, metadata }, once }) => {
      const to = email ?? owners.get(customerId ?? id);
      await once(`welcome:${to}`, { to, metadata }, () => ({ to, number: welcomed.push(to) }));
      await once(`receipt ${id} for ${to}`, { to }, () => to);
      return `Welcomed ${to}`;
    }),
    onCustomer("plan", async ({ customerId, write }) => {
      await write(`plan of ${owners.get(customerId)}`, () => {});
      return `Set the plan of ${owners.get(customerId)}`;
    }),
    onEvent("customer.updated", "crm", ({ current }) => {
      throw new Error(`No contact ${owners.get(current.id)}`, { cause: new Error(owners.get(current.id)) });
    }),
    onEvent("product.created", "newsletter", ({ once }) => once(`news:${EMAIL.toUpperCase()}`, EMAIL, () => {})),
  ];
  const system = await startSystem({
    env: { HOOKLEDGER_MAX_ATTEMPTS: "1", HOOKLEDGER_IN_FLIGHT_SECONDS: "0" },
    config: { handlers, forward: [shop.config, legacy.config] },
  });
  const { business, db, instance, sim } = system;
  async function scanAndReplay(reason: string) {
    await completed(system, startReconcile(instance, engineer, { reason }));
    const types = ["customer", "charge", "invoice", "subscription", "checkout.session"];
    await completed(system, startBackfill(instance, engineer, { reason, types }));
    await completed(system, startDrift(instance, engineer, { reason, types }));
    const preview = await completed(system, previewReplay(instance, engineer, { from: "1h", resend: true }));
    await confirmRun(instance, engineer, preview.id, { reason });
    await system.until(async () => (await db.run.count({ where: { state: "running" } })) === 0);
    await tick(instance);
  }

  const customer = business.createCustomer(PERSON);
  owners.set(customer.id, EMAIL);
  await system.deliver();
  business.updateCustomer(customer, DETAILS);
  business.cancel(business.subscribe({ customer, metadata: { user_id: MARK } }).subscription);
  business.checkout({ customer, invoiceCreation: true, metadata: { gift: MARK } });
  const guest = business.checkout({ email: EMAIL, clientReferenceId: MARK, metadata: { gift: MARK } });
  owners.set(guest.session.id, EMAIL);
  const bystander = business.checkout({ email: "bystander@example.com" });
  business.createProduct();
  await system.deliver();
  await scanAndReplay(`Asked for by ${EMAIL}`);
  await dismissAll(system, "Zoë Quillfeather has left");
  expect(await tablesHolding(db, MARK)).toEqual(
    expect.arrayContaining([
      "attempts",
      "audit_log",
      "changes",
      "effects",
      "events",
      "links",
      "objects",
      "runs",
      "tasks",
    ]),
  );
  expect(shop.bodies.join()).toContain(MARK);

  expect(await eraseCustomer(db, admin, ` Zoë <${EMAIL.toUpperCase()}>\n`)).toMatchObject({
    customerIds: [customer.id],
    left: [],
  });
  expect(await tablesHolding(db, MARK), "at once").toEqual([]);
  expect((await system.mirrored(bystander.session))?.data.customer_details.email).toBe("bystander@example.com");

  for (const sentEarlier of [shop.bodies, legacy.bodies, system.logs]) sentEarlier.length = 0;
  business.updateCustomer(customer, { balance: 1 });
  sim.clock.advance(5);
  business.updateCustomer(customer, { balance: 2 });
  for (const event of system.endpoint.take().reverse()) {
    const { body, headers } = system.endpoint.sign(event);
    await system.send(body, headers);
    await system.settle();
  }
  expect(shop.bodies.map((body) => JSON.parse(body).hookledger?.correction)).toContain(true);
  business.checkout({ customer, metadata: { gift: MARK } });
  business.refund(guest.charge as never, { amount: 1, metadata: { asked_by: MARK } });
  business.closeDispute(business.dispute(guest.charge as never), "won");
  await system.deliver({ order: "reversed", duplicate: 0.3 });
  business.updateCustomer(customer, { description: MARK });
  await system.endpoint.deliver({ drop: 1 });
  await scanAndReplay("Once more");

  expect(await tablesHolding(db, MARK), "after later work").toEqual([]);
  expect(legacy.bodies.join()).toContain("read_again");
  const leaks = [...shop.bodies, ...legacy.bodies, ...system.logs.map((line) => JSON.stringify(line))];
  expect(leaks.filter((text) => text.toLowerCase().includes(MARK))).toEqual([]);
  expect(welcomed.toSorted(), "a hashed key still prevents a repeat").toEqual(["bystander@example.com", EMAIL]);
});

it("an event that is forwarded because its object may not be read is scrubbed first", async () => {
  const shop = await startDestination("shop");
  const system = await startSystem({ config: { forward: [shop.config] } });
  const customer = system.business.createCustomer(PERSON);
  await system.deliver();
  await eraseCustomer(system.db, admin, customer.id);
  await system.restart({ env: { STRIPE_SECRET_KEY: system.sim.restrictedKey({ deny: ["customer"] }) } });
  system.business.updateCustomer(customer, DETAILS);
  await system.endpoint.deliver();
  await system.until(() => shop.bodies.length > 1);
  expect(JSON.parse(shop.bodies[1] ?? "").data.object).toMatchObject({ id: customer.id, name: null, phone: null });
});

it("an id takes in the same address's guest purchases, and names another customer who has it", async () => {
  const system = await startSystem();
  const { business, db } = system;
  const [first, second] = [business.createCustomer(PERSON), business.createCustomer(PERSON)];
  const { session } = business.checkout({ email: EMAIL });
  await system.deliver();
  expect(await eraseCustomer(db, admin, first.id)).toMatchObject({ customerIds: [first.id], left: [second.id] });
  expect((await system.mirrored(session))?.data.customer_details.email).toBeNull();
  expect((await system.mirrored(second))?.data.email).toBe(EMAIL);
  expect(await eraseCustomer(db, admin, EMAIL)).toMatchObject({ customerIds: [second.id], left: [] });
  expect(await tablesHolding(db, MARK)).toEqual([]);
});

it("rows of the team's table that are keyed by an Accounts v2 id go too, and are not copied again", async () => {
  const rows: object[] = [];
  const check = { name: "users", type: "customer_state", rows: () => rows, expect: () => ({ name: "Someone" }) };
  const system = await startSystem({ env: { HOOKLEDGER_IN_FLIGHT_SECONDS: "0" }, config: { checks: [check] } });
  const customer = system.business.createCustomer({ asAccount: true });
  rows.push({ id: customer.customer_account, name: MARK });
  await system.deliver();
  const drift = () => completed(system, startDrift(system.instance, engineer, { reason: "Look", types: ["customer"] }));
  await drift();
  expect(await tablesHolding(system.db, MARK)).toContain("team_rows");
  await eraseCustomer(system.db, admin, customer.id);
  expect(await tablesHolding(system.db, MARK)).toEqual([]);
  await drift();
  expect(await tablesHolding(system.db, MARK)).toEqual([]);
});

it("refuses while a subscription gives access or a task waits, names them, and afterwards tells handlers", async () => {
  const seen: unknown[] = [];
  const handlers = [
    onCustomer(
      "plan",
      ({ customer, hasAccess, erased }) => void seen.push([customer.metadata.user_id, hasAccess, erased]),
    ),
    onEvent("customer.updated", "crm", ({ erased }) => void seen.push(["crm", erased])),
  ];
  const system = await startSystem({ config: { handlers } });
  const { business, db, instance } = system;
  const customer = business.createCustomer(PERSON);
  const { subscription } = business.subscribe({ customer });
  await system.deliver();
  for (const erase of [previewErasure, eraseCustomer])
    await expect(erase(db, admin, EMAIL)).rejects.toThrow(`The subscription ${subscription.id} gives access`);

  await pause(instance, engineer, "plan");
  business.cancel(subscription);
  await system.endpoint.deliver();
  await system.until(async () => (await db.sync.count()) === 0);
  await expect(eraseCustomer(db, admin, customer.id)).rejects.toThrow(`A task of "plan" for ${customer.id} is pending`);
  expect(await db.erasure.count()).toBe(0);
  await resume(instance, engineer, "plan");
  await system.settle();
  expect(seen.at(-1)).toEqual([MARK, false, false]);

  await eraseCustomer(db, admin, customer.id);
  seen.length = 0;
  business.subscribe({ customer });
  business.updateCustomer(customer, { balance: 1 });
  await system.deliver();
  expect(seen).toContainEqual([undefined, true, true]);
  expect(seen).toContainEqual(["crm", true]);
});

it("the licence example turns the same keys on again when an erased buyer's dispute is won", async () => {
  const system = await startSystem({ config: licenceKeys });
  const { session, charge } = system.business.checkout({ email: EMAIL });
  await system.deliver();
  const issued = structuredClone(licences.get(session.id));
  await eraseCustomer(system.db, admin, EMAIL);
  const dispute = system.business.dispute(charge as never);
  await system.deliver();
  system.business.closeDispute(dispute, "won");
  await system.deliver();
  expect((await system.db.task.findMany()).map(({ state }) => state)).toEqual(["done", "done", "done"]);
  expect(licences.get(session.id)).toEqual(issued);
});

it("a handler that is renamed onto one with the same key, in clear or hashed, keeps one effect", async () => {
  let runs = 0;
  const greet = ({ once }) => once(`hello ${MARK}`, null, () => void runs++);
  const system = await startSystem({
    config: { handlers: [onEvent("customer.created", "old", greet), onEvent("product.created", "new", greet)] },
  });
  const { id } = system.business.createCustomer();
  system.business.createProduct();
  await system.deliver();
  await eraseCustomer(system.db, admin, id);
  await system.restart({ config: { handlers: [onEvent("product.created", "new", greet, { formerly: "old" })] } });
  system.business.createProduct();
  await system.deliver();
  expect([runs, await system.db.effect.count()]).toEqual([2, 1]);
});
