import fc from "fast-check";
import { expect, it } from "vitest";
import { onEvent, onFulfillment } from "../../lib/pipeline/consumers/define.ts";
import { pause } from "../../lib/pipeline/deployment/pause.ts";
import { eraseCustomer } from "../../lib/pipeline/erasure/erase.ts";
import { scrub } from "../../lib/pipeline/erasure/scrub.ts";
import { tick } from "../../lib/runner/tick.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { previewReplay } from "../../lib/runs/replay/start.ts";
import { hasPostgres } from "../support/database.ts";
import { runCli } from "../support/processes.ts";
import { engineer, startSystem } from "../support/system.ts";
import { admin, completed, dismissAll, serve, tablesHolding } from "./support.ts";

/** Stands in every personal field of the customer who is erased. */
const MARK = "quillfeather";
const PERSON = { name: `${MARK} Ltd`, email: `${MARK}@example.com`, metadata: { contact: MARK } };

it("removes a customer's personal data from every table, and nothing later brings it back", async () => {
  const shipped: string[] = [];
  const forwarded: string[] = [];
  const rows: { id: string; email: string }[] = [];
  let leaver = "";
  let isCrmUp = false;
  const fromOwnTables = (id: unknown) => (id === leaver ? MARK : "someone");
  const shop = await serve(async (request) => new Response(String(forwarded.push((await request.json()).id))));
  const handlers = [
    onFulfillment("licence", async ({ fulfillment: { id, customerId }, once }) => {
      await once(id, { to: fromOwnTables(customerId) }, ({ to }) => ({ to, number: shipped.push(id) }));
      return `Sent to ${fromOwnTables(customerId)}`;
    }),
    onEvent("customer.updated", "crm", ({ current }) =>
      isCrmUp ? undefined : Promise.reject(new Error(`No contact ${fromOwnTables(current.id)}`)),
    ),
  ];
  const system = await startSystem({
    env: { HOOKLEDGER_MAX_ATTEMPTS: "1", HOOKLEDGER_IN_FLIGHT_SECONDS: "0" },
    config: {
      handlers,
      forward: [{ name: "shop", url: shop.url, secret: "whsec_shop" }],
      checks: [{ name: "contacts", type: "customer", rows: () => rows, expect: ({ email }) => ({ email }) }],
    },
  });
  const { business, db, instance, sim } = system;
  const reason = "A test";
  const drift = () =>
    completed(
      system,
      startDrift(instance, engineer, {
        reason,
        types: ["customer", "charge", "dispute", "invoice", "checkout.session"],
      }),
    );
  const preview = () => completed(system, previewReplay(instance, engineer, { from: "1h" }));
  const customer = business.createCustomer(PERSON);
  leaver = customer.id;
  const bystander = business.createCustomer({ email: "bystander@example.com" });
  rows.push({ id: leaver, email: `old.${MARK}@example.com` }, { id: bystander.id, email: "bystander@example.com" });
  business.cancel(business.subscribe({ customer }).subscription);
  function buyAndDispute() {
    const { charge } = business.checkout({ customer, clientReferenceId: MARK, metadata: { gift: MARK } });
    business.refund(charge as never, { amount: 1, metadata: { asked_by: MARK } });
    return business.update(business.dispute(charge as never), { evidence: { customer_name: MARK } });
  }
  buyAndDispute();
  business.updateCustomer(customer, { name: `${MARK} and Co`, balance: 5 });
  await system.deliver();
  sim.quietly(() => business.updateCustomer(customer, { description: MARK }));
  await drift();
  business.updateCustomer(customer, { phone: MARK });
  await system.endpoint.deliver({ drop: 1 });
  await preview();
  // As a reconciliation holds an event that may still be on its way.
  await db.$executeRaw`
    INSERT INTO hookledger.run_items SELECT run_id, 'young', key, data -> 'missed' FROM hookledger.run_items WHERE data ? 'missed'`;
  expect(await tablesHolding(db, MARK)).toEqual([
    "attempts",
    "changes",
    "effects",
    "events",
    "findings",
    "links",
    "objects",
    "run_items",
    "runs",
    "tasks",
    "team_rows",
  ]);
  await dismissAll(system, reason);
  const kept = () => Promise.all([db.event.count(), db.mirroredObject.count(), db.effect.count(), db.task.count()]);
  const before = await kept();

  await expect(eraseCustomer(db, engineer, leaver)).rejects.toThrow("admin role");
  await eraseCustomer(db, admin, ` "${leaver}"\n`);
  expect(await tablesHolding(db, MARK)).toEqual([]);
  // What a handler threw before now is in the log, which an erasure cannot reach.
  system.logs.length = 0;
  expect(await kept()).toEqual(before);
  expect((await system.mirrored(customer))?.data).toMatchObject({ id: leaver, balance: 5, email: null, metadata: {} });
  expect((await system.mirrored(bystander))?.data.email).toBe("bystander@example.com");

  const { invoice } = business.renew(business.subscribe({ customer }).subscription);
  business.updateCustomer(customer, { name: `${MARK} Group` });
  buyAndDispute();
  await system.deliver({ order: "reversed", duplicate: 0.3 });
  expect(await tablesHolding(db, MARK), "after deliveries").toEqual([]);
  expect(shipped.filter((id) => id === invoice.id)).toHaveLength(1);
  expect(await db.subscriptionAccess.findFirst({ where: { customerId: leaver, status: "active" } })).toMatchObject({
    hasAccess: true,
  });
  isCrmUp = true;
  await preview();
  await completed(system, startReconcile(instance, engineer, { reason }));
  await completed(system, startBackfill(instance, engineer, { reason, types: ["customer", "refund"] }));
  const { counts } = await drift();
  expect({ findings: 0, inFlight: 0, ...(counts as object) }).toMatchObject({ findings: 0, inFlight: 0 });
  expect(await db.finding.count({ where: { state: "open" } })).toBe(0);
  expect(await tablesHolding(db, MARK), "after runs").toEqual([]);
  expect(forwarded).toEqual(expect.arrayContaining((await db.event.findMany()).map(({ id }) => id)));
  expect(JSON.stringify(system.logs)).not.toContain(MARK);
});

it("a read that was in flight during the erasure stores nothing, and a delivery that has to wait is scrubbed by the tick", async () => {
  const system = await startSystem();
  const customer = system.business.createCustomer(PERSON);
  const held = system.sim.hold(`/v1/customers/${customer.id}`);
  const delivering = system.deliver();
  await held.reached;
  await eraseCustomer(system.db, admin, customer.id);
  held.release();
  await delivering;
  expect(await system.mirrored(customer)).not.toBeNull();
  expect(await tablesHolding(system.db, MARK)).toEqual([]);

  await tick(system.instance);
  await pause(system.instance, engineer);
  system.business.updateCustomer(customer, { description: MARK });
  await system.endpoint.deliver();
  await tick(system.instance);
  expect(await system.eventStates()).toEqual({ processed: 1, pending: 1 });
  expect(await tablesHolding(system.db, MARK)).toEqual([]);
});

it("scrubs a field that it has never heard of, and numbers that are personal", () => {
  const price = { object: "price", id: "team", nickname: "Team" };
  const kept = {
    id: "in_1",
    object: "invoice",
    status: "paid",
    number: "A-0001",
    total: 5,
    customer: "cus_Ab12Cd34Ef56Gh",
    price,
  };
  const personal = {
    nickname_of_tomorrow: "someone",
    client_reference_id: "user_2aB3cD4eF5gH",
    account_number: "12345678",
    card: { last4: "4242", exp_year: 2030 },
    individual: { dob: { year: 1990 }, type: "x" },
    custom_fields: [{ key: "vat" }],
  };
  expect(scrub({ ...kept, ...personal })).toEqual({
    ...kept,
    nickname_of_tomorrow: null,
    client_reference_id: null,
    account_number: null,
    card: { last4: null, exp_year: null },
    individual: { dob: { year: null }, type: null },
    custom_fields: [],
  });
});

it("scrubbing twice is scrubbing once", () => {
  const field = fc.constantFrom("id", "object", "status", "name", "metadata", "url", "address", "data", "other");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("price", "paid", "a b", "/v1/x", 1, null),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(field, tie("value")),
    ),
  }));
  fc.assert(
    fc.property(value, (given) => void expect(scrub(scrub(given))).toEqual(scrub(given))),
    { seed: 6, numRuns: 300 },
  );
});

it.skipIf(!hasPostgres)("the command erases only when it is told yes", async () => {
  const system = await startSystem();
  const { id } = system.business.createCustomer(PERSON);
  await system.deliver();
  const erase = (...args: string[]) => runCli(["erase", ...args], { env: { DATABASE_URL: system.env.DATABASE_URL } });
  expect(await Promise.all([erase(id), erase(id, "--dry-run"), erase("sub_1", "--yes")])).toMatchObject([
    { code: 1, stderr: expect.stringContaining("--yes") },
    { code: 0, stdout: `Would erase the personal data of ${id} in 1 object and 1 event.\n` },
    { code: 1, stderr: expect.stringContaining("begins with cus_") },
  ]);
  expect(await tablesHolding(system.db, MARK)).not.toEqual([]);
  expect(JSON.parse((await erase(id, "--yes", "--json")).stdout)).toEqual({
    customerId: id,
    customerIds: [id],
    left: [],
    objects: 1,
    events: 1,
    erased: true,
  });
  expect(await tablesHolding(system.db, MARK)).toEqual([]);
  expect(await system.db.auditEntry.findMany()).toMatchObject([{ action: "customer.erase", subject: id }]);
});
