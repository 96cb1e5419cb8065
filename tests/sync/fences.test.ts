import { describe, expect, test } from "vitest";
import { onObject } from "../../lib/index.ts";
import { requestSyncs } from "../../lib/pipeline/ledger/sync-queue.ts";
import { takeWatermark } from "../../lib/pipeline/mirror/fences.ts";
import { commitPage } from "../../lib/pipeline/sync/read-now.ts";
import { syncDue } from "../../lib/pipeline/sync/sync-due.ts";
import { listObjects } from "../../lib/stripe/read-objects.ts";
import { hasPostgres } from "../support/database.ts";
import { type System, startSystem } from "../support/system.ts";

/** Requests a page of customers now, and returns the function that commits it. */
async function scanCustomers({ instance, db }: System) {
  const reader = instance.stripe.reader({ purpose: "test", background: true });
  const watermark = await takeWatermark(db);
  const { data: objects } = await listObjects(reader, "customer", "", {});
  const installation = await db.installation.findFirstOrThrow();
  const request = { cause: "backfill", background: true } as const;
  return () => commitPage(instance, reader, { watermark, installation, account: "", objects, request });
}

test("a slow read that outlived its lease is discarded once a newer one has landed", async () => {
  const system = await startSystem();
  const customer = system.business.createCustomer({ name: "Old" });
  await system.endpoint.deliver();
  const held = system.sim.hold(`/v1/customers/${customer.id}`);
  const slow = syncDue(system.instance, false);
  await held.reached;
  await system.db.$executeRaw`UPDATE hookledger.fences SET leased_until = now()`;
  system.business.updateCustomer(customer, { name: "New" });
  await system.deliver();
  held.release();
  await slow;
  expect((await system.mirrored(customer)).data.name).toBe("New");
  expect(await system.db.change.count()).toBe(1);
  expect(await system.eventStates()).toEqual({ processed: 2 });
});

test("a live event takes its object over from a background batch, whose older read is discarded", async () => {
  const system = await startSystem();
  const customer = system.business.createCustomer({ name: "Old" });
  await system.deliver();
  await requestSyncs(system.db, [{ key: `${customer.id}|customer|`, cause: "replay", background: true }]);
  const held = system.sim.hold(`/v1/customers/${customer.id}`);
  const batch = syncDue(system.instance, true);
  await held.reached;
  system.business.updateCustomer(customer, { name: "New" });
  await system.endpoint.deliver();
  expect(await syncDue(system.instance, false)).toBe(1);
  held.release();
  await batch;
  expect([(await system.mirrored(customer)).data.name, await system.db.sync.count()]).toEqual(["New", 0]);
});

test("a scan's page does not overwrite a read made since, even one that changed nothing", async () => {
  const system = await startSystem();
  const customer = system.business.createCustomer({ name: "Same" });
  await system.deliver();
  system.business.updateCustomer(customer, { name: "Briefly other" });
  const commit = await scanCustomers(system);
  system.business.updateCustomer(customer, { name: "Same" });
  await system.deliver();
  expect(await commit()).toEqual([]);
  expect((await system.mirrored(customer)).data.name).toBe("Same");
});

test("a scan's page leaves a leased object to its holder, and writes the rest", async () => {
  const system = await startSystem();
  const leased = system.business.createCustomer();
  const free = system.sim.quietly(() => system.business.createCustomer());
  await system.endpoint.deliver();
  const held = system.sim.hold(`/v1/customers/${leased.id}`);
  const syncing = syncDue(system.instance, false);
  await held.reached;
  expect(await (await scanCustomers(system))()).toEqual([`${free.id}|customer|`]);
  held.release();
  await syncing;
  expect(await system.eventStates()).toEqual({ processed: 1 });
});

test("a commit that fails as it makes its tasks leaves nothing behind, and the objects beside it are committed", async () => {
  const system = await startSystem({ config: { handlers: [onObject("subscription", "plan", () => {})] } });
  const [broken, sound] = [system.business.subscribe(), system.business.subscribe()].map(
    ({ subscription }) => subscription,
  );
  await system.db.$executeRawUnsafe(
    `ALTER TABLE hookledger.tasks ADD CONSTRAINT broken CHECK (object_key NOT LIKE '${broken.id}%')`,
  );
  await system.deliver();
  expect(await system.mirrored(broken)).toBeNull();
  const aboutBroken = { where: { objectKey: { startsWith: broken.id } } };
  expect([await system.db.change.count(aboutBroken), await system.db.task.count(aboutBroken)]).toEqual([0, 0]);
  expect(await system.db.subscriptionAccess.findMany()).toMatchObject([{ subscriptionId: sound.id }]);
  expect(await system.db.event.findMany({ where: { state: { not: "processed" } } })).toMatchObject([
    { objectId: broken.id, state: "dead" },
  ]);
});

describe.skipIf(!hasPostgres)("with several workers", () => {
  test("related objects are written at once without a deadlock, and each purchase is decided whole", async () => {
    const system = await startSystem();
    const workers = await Promise.all([1, 2, 3].map(() => system.startProcess({ runner: "embedded" })));
    const purchases = Array.from({ length: 40 }, (_, index) =>
      system.business.checkout({ mode: index % 2 ? "subscription" : "payment", invoiceCreation: index % 4 === 0 }),
    );
    const wakeAll = setInterval(() => workers.map(({ instance }) => instance.wake()), 5);
    await system.endpoint.deliver({ order: "shuffled", delay: 0.3 });
    for (const { charge } of purchases.slice(0, 20)) system.business.refund(charge);
    await system.deliver({ order: "shuffled" });
    clearInterval(wakeAll);
    const rows = await system.db.fulfillment.findMany();
    const shipping = rows.filter(({ state }) => state === "fulfilled").map(({ id }) => id);
    expect([rows.length, shipping.sort()]).toEqual([
      40,
      purchases
        .slice(20)
        .map(({ session }) => session.id)
        .sort(),
    ]);
    expect(system.logs.filter(({ level }) => level === "error")).toEqual([]);
  });

  test("a refund that commits while its session's commit is open still reverses the fulfilment", async () => {
    const system = await startSystem();
    const { business, db, endpoint } = system;
    const { charge } = business.checkout();
    await endpoint.send(endpoint.take().find(({ type }) => type === "checkout.session.completed"));
    // The session's commit stops just before it ends, for as long as the gate is locked.
    await db.$executeRaw`CREATE TABLE gate ()`;
    await db.$executeRaw`CREATE FUNCTION wait_at_gate() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM FROM gate; RETURN NULL; END'`;
    await db.$executeRaw`CREATE TRIGGER gate AFTER INSERT ON hookledger.fulfillments FOR EACH ROW EXECUTE FUNCTION wait_at_gate()`;
    const waiting = async () =>
      (
        await db.$queryRaw`SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
      ).length;
    const gate = await system.instance.database.pool.connect();
    await gate.query("BEGIN; LOCK gate");
    const sessionSync = syncDue(system.instance, false);
    await expect.poll(waiting).toBe(1);

    business.refund(charge);
    await endpoint.send(endpoint.take().find(({ type }) => type === "refund.created"));
    let isRefundCommitted = false;
    const refundSync = syncDue(system.instance, false).then(() => (isRefundCommitted = true));
    await expect.poll(async () => isRefundCommitted || (await waiting()) === 2).toBe(true);
    await gate.query("COMMIT");
    gate.release();
    await Promise.all([sessionSync, refundSync]);
    expect(await db.fulfillment.findMany()).toMatchObject([{ state: "reversed" }]);
  });
});
