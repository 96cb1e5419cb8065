import { expect, test } from "vitest";
import { onCustomer } from "../../lib/pipeline/consumers/define.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { reason } from "../runs/support.ts";
import { changeBetweenReads } from "../support/races.ts";
import { engineer } from "../support/system.ts";
import { nextSecond } from "../support/time.ts";
import { startTeam } from "./support.ts";

/** Customers who cancelled one subscription and have another, made in either order, with no events. */
function switchers({ sim, business, ago }, count) {
  return sim.quietly(() =>
    Array.from({ length: count }, (_, index) => {
      const customer = ago(400, () => business.createCustomer());
      const subscribe = (days) => ago(days, () => business.subscribe({ customer }).subscription);
      const [ended, live] = index % 2 ? [subscribe(300), subscribe(20)] : [subscribe(20), subscribe(300)];
      ago(10, () => business.cancel(ended));
      return { customer, ended, live };
    }),
  );
}

test("a backfill runs the handler once for each customer, whole, and nobody passes through no access", async () => {
  const team = await startTeam();
  const { sim, business, db, seen, rows, backfill } = team;
  const all = switchers(team, 60);
  sim.quietly(() => business.setEntitlements(all[0].customer, ["sso"]));
  const denied = [];
  sim.intercept(() =>
    faults.afterRead(async () => denied.push(...(await db.customerAccess.findMany({ where: { hasAccess: false } })))),
  );
  expect(await backfill()).toMatchObject({ state: "completed", counts: { tasksDone: 60 } });
  expect(denied).toEqual([]);
  expect(seen.map(({ hasAccess, subscriptions }) => [hasAccess, subscriptions.length])).toEqual(
    Array(60).fill([true, 2]),
  );
  expect(rows).toEqual(
    new Map(all.map(({ customer, live }) => [customer.id, { hasAccess: true, subscription: live.id }])),
  );
  expect(seen.find(({ customerId }) => customerId === all[0].customer.id).entitlements).toMatchObject([
    { lookupKey: "sso" },
  ]);
  expect(sim.requests.filter(({ path }) => path === "/v1/subscriptions").length).toBeLessThan(20);
});

test("nor does one who signs up or changes plan between a backfill's lists", async () => {
  const { sim, business, ago, backfill, seen } = await startTeam();
  const { subscription: old } = sim.quietly(() => ago(20, () => business.subscribe()));
  let hasChanged = false;
  // The list of subscriptions shows the cancellation and neither new subscription. That of customers comes after.
  const customers = sim.hold("/v1/customers", "before-read");
  sim.intercept(({ path }) => {
    if (path !== "/v1/subscriptions" || hasChanged) return undefined;
    hasChanged = true;
    sim.quietly(() => business.cancel(old));
    return faults.afterRead(async () => {
      sim.quietly(() => [old.customer, undefined].map((customer) => business.subscribe({ customer })));
      customers.release();
    });
  });
  await backfill({ types: ["customer", "subscription"] });
  expect(seen.map(({ hasAccess }) => hasAccess)).toEqual([true, true]);
});

test("a dry run of a backfill lists the handler's writes, and changes nothing", async () => {
  const team = await startTeam();
  const all = switchers(team, 5);
  team.sim.quietly(() => team.business.deleteCustomer(all[0].customer));
  const { state, report } = await team.backfill({ dryRun: true });
  expect([state, report.preview.verdicts]).toEqual(["completed", { plan: { write: 5 } }]);
  expect([team.seen, await team.db.mirroredObject.count(), await team.db.customer.count()]).toEqual([[], 0, 0]);
  await team.backfill();
  expect(report.preview.effects.map(({ objectId }) => objectId).sort()).toEqual([...team.rows.keys()].sort());
  expect(report.preview.changedObjects).toBeGreaterThan(20);
});

test.for([true, false])(
  "a customer first met through one subscription has the others read (handler: %s)",
  async (handles) => {
    const team = await startTeam({ handles });
    const { sim, business, deliver, seen, access, says } = team;
    const [{ customer, ended, live }] = switchers(team, 1);
    sim.quietly(() => business.setEntitlements(customer, ["sso"]));
    business.update(ended, { metadata: { note: "x" } });
    await deliver();
    const whole = {
      customer: { email: customer.email },
      hasAccess: true,
      subscription: { id: live.id },
      subscriptions: [{ id: ended.id }, { id: live.id }],
      entitlements: [{ lookupKey: "sso" }],
    };
    expect(seen).toMatchObject(handles ? [whole] : []);
    const answer = { hasAccess: true, subscriptionId: live.id, reason: "The subscription is active" };
    expect([await access(customer), await team.db.customerAccess.findFirst()]).toMatchObject([answer, answer]);
    expect((await says(customer)).headline).toMatch(new RegExp(`^Has access.*: subscription ${live.id} is active`));
  },
);

test("a change of plan by a new subscription never takes access away, though the cancellation comes first", async () => {
  const { business, ago, deliver, deliverEach, seen } = await startTeam();
  const { subscription: old } = ago(20, () => business.subscribe());
  await deliver();
  const { subscription } = business.subscribe({ customer: old.customer });
  business.cancel(old);
  await deliverEach((events) => events.toReversed());
  expect(seen.map((state) => [state.hasAccess, state.subscription.id])).toEqual([
    [true, old.id],
    [true, subscription.id],
  ]);
});

test("a subscription that ends does not leave the decision to another that may have ended too", async () => {
  const { business, deliver, deliverEach, seen } = await startTeam();
  const customer = business.createCustomer();
  const old = [1, 2].map(() => business.subscribe({ customer }).subscription);
  await deliver();
  const { subscription } = business.subscribe({ customer });
  for (const each of old) business.cancel(each);
  await deliverEach((events) => events.slice(-1));
  expect(seen.at(-1).subscriptions.find(({ id }) => id === subscription.id)).toMatchObject({ status: "active" });
});

test("a change that was undone while a restore forgot it still reaches the handler", async () => {
  const { business, deliver, endpoint, reconcile, rows } = await startTeam();
  const { subscription } = business.subscribe();
  await deliver();
  business.pauseCollection(subscription);
  rows.set(subscription.customer, "written in the time that the backup lacks");
  business.resumeCollection(subscription);
  endpoint.take();
  await nextSecond();
  await reconcile();
  expect(rows.get(subscription.customer)).toEqual({ hasAccess: true, subscription: subscription.id });
});

test("a change of plan between two reads of one batch never takes access away", async () => {
  const { sim, business, deliver, seen } = await startTeam();
  const { subscription: old } = business.subscribe();
  await deliver();
  const { subscription, invoice } = business.subscribe({ customer: old.customer, needsConfirmation: true });
  business.update(old, { metadata: { leaving: "yes" } });
  changeBetweenReads(sim, [subscription, old], () => [business.payInvoice(invoice), business.cancel(old)]);
  await deliver();
  expect(seen.filter(({ hasAccess }) => !hasAccess)).toEqual([]);
  expect(seen.at(-1).subscription.id).toBe(subscription.id);
});

test("the handler runs for each change to the customer, on a replay, and for nothing else", async () => {
  const { business, deliver, seen, preview, confirm, drift } = await startTeam();
  const customer = business.createCustomer();
  const runsAfter = async (action) => {
    const before = seen.length;
    await action();
    await deliver();
    return seen.slice(before);
  };
  expect(await runsAfter(() => {})).toMatchObject([{ hasAccess: false, subscription: null, subscriptions: [] }]);
  expect(seen[0]).not.toHaveProperty("once");
  expect(await runsAfter(() => business.subscribe({ customer }))).toMatchObject([{ hasAccess: true }]);
  expect(await runsAfter(() => business.setEntitlements(customer, ["api"]))).toMatchObject([
    { entitlements: [{ lookupKey: "api" }] },
  ]);
  expect(await runsAfter(() => business.updateCustomer(customer, { name: "Ada" }))).toMatchObject([
    { customer: { name: "Ada" } },
  ]);
  expect(await runsAfter(() => business.checkout({ customer }))).toEqual([]);
  expect(await runsAfter(drift)).toEqual([]);
  const dryRun = await preview({ objectId: customer.id, consumers: ["plan"] });
  expect(dryRun.report.preview.verdicts).toEqual({ plan: { write: 1 } });
  expect(await runsAfter(() => confirm(dryRun))).toMatchObject([{ hasAccess: true }]);
  expect(await runsAfter(() => business.deleteCustomer(customer))).toMatchObject([
    { deleted: true, hasAccess: false, customer: { name: "Ada" } },
  ]);
});

test("the end of a grace period runs the handler with no event, unless the invoice was paid unheard", async () => {
  const { sim, business, ago, deliver, restart, tick, rows, seen } = await startTeam();
  const [lapsed, paid] = [1, 2].map(() => {
    const { subscription } = ago(40, () => business.subscribe());
    return ago(10, () => business.renew(subscription, { decline: "card_declined" }));
  });
  await deliver();
  sim.quietly(() => business.payInvoice(paid.invoice));
  await tick();
  expect(seen.map(({ hasAccess }) => hasAccess)).toEqual([true, true]);
  await restart({ env: { HOOKLEDGER_PAST_DUE_GRACE_DAYS: "9" } });
  await tick();
  expect([lapsed, paid].map(({ subscription }) => rows.get(subscription.customer).hasAccess)).toEqual([false, true]);
  const denials = seen.filter(({ hasAccess }) => !hasAccess);
  expect(denials).toMatchObject([{ reason: "A payment is overdue, and the grace period has ended" }]);
  const runs = seen.length;
  await tick();
  expect(seen).toHaveLength(runs);
});

test("what a cancelled backfill read still reaches the handler", async () => {
  const { instance, db, sim, business, deliver, settle, tick, rows } = await startTeam();
  const { subscription } = business.subscribe();
  await deliver();
  sim.quietly(() => business.cancel(subscription));
  const run = await startBackfill(instance, engineer, { reason });
  sim.intercept(({ path }) =>
    path === "/v1/invoices"
      ? faults.afterRead(() =>
          db.run.update({ where: { id: run.id }, data: { state: "cancelled", lease: null, finishedAt: new Date() } }),
        )
      : undefined,
  );
  await settle();
  expect(rows.get(subscription.customer).hasAccess).toBe(true);
  await tick();
  expect(rows.get(subscription.customer).hasAccess).toBe(false);
});

test("a customer's tasks run one at a time, and the last has the last word", async () => {
  let [running, most, last] = [0, 0, 0];
  const count = onCustomer("count", async ({ subscriptions, write, stripe }) => {
    most = Math.max(most, ++running);
    await stripe.customers.list();
    await write("count", () => (last = subscriptions.length));
    running--;
  });
  const { business, endpoint, settle } = await startTeam({ runner: "embedded", config: { handlers: [count] } });
  const customer = business.createCustomer();
  for (let made = 0; made < 6; made++) {
    business.subscribe({ customer });
    await endpoint.deliver({ order: "shuffled", concurrency: 4 });
  }
  await settle();
  expect([most, last]).toEqual([1, 6]);
});

test("access is found by an Accounts v2 id", async () => {
  const { business, deliver, access, seen } = await startTeam();
  const customer = business.createCustomer({ asAccount: true });
  business.subscribe({ customer });
  await deliver();
  const ids = { customerId: customer.id, customerAccount: customer.customer_account, hasAccess: true };
  expect([await access(customer.customer_account), seen.at(-1)]).toMatchObject([ids, ids]);
  expect(await access("acct_unknown")).toBeNull();
});
