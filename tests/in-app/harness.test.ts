import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { createHookledger, fromPg, onCustomer, onFulfillment } from "../../lib/index.ts";
import { startHarness } from "../../lib/testing/index.ts";
import { createTestDatabase, hasPostgres } from "../support/database.ts";
import { query } from "../support/postgres.ts";
import { startSystem } from "../support/system.ts";

test("the harness runs an instance, whose own calls then reach the harness, and replays and repairs", async () => {
  const seen = [];
  const ledger = createHookledger({
    env: { DATABASE_URL: "postgresql://127.0.0.1:9/production", HOOKLEDGER_PAST_DUE_GRACE_DAYS: "0" },
    handlers: [
      onCustomer("plan", ({ customerId, write }) =>
        write("plan", async () => seen.push((await ledger.access(customerId)).hasAccess)),
      ),
      onFulfillment("ship", ({ fulfillment: { id }, once }) => once(id, id, () => "shipped")),
    ],
  });
  const { stripe, business, deliver, access, replay, drift, effects, close } = await startHarness(ledger);
  onTestFinished(close);
  const { subscription } = business.subscribe();
  await deliver();
  expect(await access(subscription.customer)).toMatchObject({ hasAccess: true, subscriptionId: subscription.id });
  expect(await drift()).toEqual([]);

  expect((await replay()).verdicts.ship).toEqual({ done: 1 });
  expect((await replay({ consumers: ["ship"], redo: true, dryRun: true })).verdicts.ship).toEqual({ redo: 1 });
  expect(await effects()).toMatchObject([{ handler: "ship", result: "shipped" }]);

  stripe.quietly(() => business.setSubscriptionStatus(subscription, "past_due"));
  expect(await drift({ dryRun: true })).toMatchObject([{ objectId: subscription.id, state: "open" }]);
  expect(await drift()).toMatchObject([{ objectId: subscription.id, state: "repaired" }]);
  expect([seen[0], seen.at(-1)]).toEqual([true, false]);

  await close();
  await expect(ledger.access(subscription.customer)).rejects.toThrow(/ECONNREFUSED|STRIPE_SECRET_KEY/);
});

describe.skipIf(!hasPostgres)("on the team's own test database", () => {
  test("harnesses take turns, each from an empty ledger, and leave the team's tables alone", async () => {
    const { url: databaseUrl, drop } = await createTestDatabase({ empty: true });
    onTestFinished(drop);
    await query(databaseUrl, "CREATE TABLE orders (id text PRIMARY KEY)");
    const pool = new pg.Pool({ connectionString: databaseUrl });
    onTestFinished(() => pool.end());
    const order = onFulfillment("order", async ({ fulfillment: { id }, within }) => {
      await within(fromPg(pool)).once(id, id, (id, tx) => tx.query("INSERT INTO orders VALUES ($1)", [id]));
    });
    async function buy() {
      const { business, deliver, effects, close } = await startHarness({ handlers: [order] }, { databaseUrl });
      business.checkout();
      return deliver()
        .then(() => effects())
        .finally(close);
    }
    expect(await Promise.all([buy(), buy()])).toMatchObject([[{ result: { rowCount: 1 } }], [{ handler: "order" }]]);
    expect(await query(databaseUrl, "SELECT FROM orders")).toHaveLength(2);
  });

  test("it refuses a database that holds a real ledger", async () => {
    const system = await startSystem();
    system.business.createCustomer();
    await system.deliver();
    await expect(startHarness({}, { databaseUrl: system.env.DATABASE_URL })).rejects.toThrow(system.sim.accountId);
    expect(await system.db.event.count()).toBe(1);
  });
});
