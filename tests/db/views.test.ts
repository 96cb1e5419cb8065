import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { json } from "../../lib/core/db/json.ts";
import { OBJECT_TYPES } from "../../lib/stripe/object-types.ts";
import { outdatedFiles } from "../../scripts/generate/files.ts";
import { readSdk } from "../../scripts/generate/sdk.ts";
import { viewNameOf, viewStatements } from "../../scripts/generate/views.ts";
import { startSystem } from "../support/system.ts";

const sdk = readSdk();
const fixtures = process.env.STRIPE_FIXTURES_DIR;
const [REVENUE, FEES, JOIN] = [...readFileSync("docs/sql.md", "utf8").matchAll(/```sql\n(.+?)```/gs)].map(
  ([, sql]) => sql,
);

async function start() {
  const system = await startSystem();
  const rows = async (text: string, ...values: unknown[]) =>
    (await system.instance.database.pool.query(text, values)).rows;
  return { system, business: system.business, rows };
}

test("the table of types, the views and their page are up to date with the SDK (if not: npm run generate)", async () => {
  const outdated = [];
  for await (const { path } of outdatedFiles(sdk)) outdated.push(path);
  expect(outdated).toEqual([]);
});

test("views have typed columns, give items and lines as rows, and leave out what is deleted or detached", async () => {
  const { system, business, rows } = await start();
  const customer = business.createCustomer();
  const { subscription, invoice } = business.checkout({ mode: "subscription", lines: 12, customer });
  const [kept, gone] = [business.createProduct(), business.createProduct()];
  const card = business.put({ object: "payment_method", customer: customer.id });
  business.emit("payment_method.attached", card.id);
  await system.deliver();
  business.remove(gone);
  business.update(card, { customer: null });
  await system.deliver();

  expect(await rows("SELECT * FROM hookledger.stripe_subscriptions WHERE customer = $1", customer.id)).toMatchObject([
    {
      id: subscription.id,
      stripe_account: "",
      status: "active",
      created: new Date(subscription.created * 1000),
      cancel_at_period_end: false,
      canceled_at: null,
      pause_collection: null,
      metadata: {},
    },
  ]);
  expect(await rows("SELECT subscription, total::int, paid_at FROM hookledger.stripe_invoices")).toEqual([
    { subscription: subscription.id, total: invoice.total, paid_at: expect.any(Date) },
  ]);
  const lines =
    "SELECT count(DISTINCT price)::int, sum(amount)::int FROM hookledger.stripe_invoice_lines WHERE invoice = $1";
  expect(await rows(lines, invoice.id)).toEqual([{ count: 12, sum: invoice.total }]);
  expect(
    await rows("SELECT id FROM hookledger.stripe_subscription_items WHERE customer = $1", customer.id),
  ).toHaveLength(12);
  expect(await rows("SELECT id FROM hookledger.stripe_products WHERE id = ANY($1)", [kept.id, gone.id])).toEqual([
    { id: kept.id },
  ]);
  expect(await rows("SELECT customer FROM hookledger.stripe_payment_methods WHERE id = $1", card.id)).toEqual([
    { customer: null },
  ]);
});

test("the documented queries give revenue, a payout's fees and a join", async () => {
  const { system, business, rows } = await start();
  const at = (day: string, action) => system.sim.clock.at(Date.parse(day) / 1000, action);
  const old = at("2026-03-31T23:30:00Z", () => business.checkout());
  const { subscription, charge } = at("2026-04-01T00:30:00Z", () => business.subscribe());
  business.refund(charge, { amount: 300 });
  const payout = business.put({ object: "payout", amount: 120 * 912 - 500 });
  const paidOut = (fields) => business.put({ object: "balance_transaction", payout: payout.id, ...fields });
  for (let n = 0; n < 120; n++) paidOut({ amount: 1000, fee: 88, net: 912 });
  paidOut({ amount: -500, net: -500, type: "refund", reporting_category: "refund" });
  paidOut({ amount: -payout.amount, net: -payout.amount, type: "payout", reporting_category: "payout" });
  business.put({ object: "balance_transaction", payout: "po_other", fee: 1 });
  business.emit("payout.reconciliation_completed", payout.id);
  await system.deliver();
  business.emit("payout.paid", payout.id);
  await system.deliver();

  expect(await rows(REVENUE)).toEqual([
    { month: "2026-03", currency: "usd", revenue: String(old.charge.amount) },
    { month: "2026-04", currency: "usd", revenue: String(charge.amount - 300) },
  ]);
  expect(await rows(FEES, payout.id)).toEqual([
    { reporting_category: "charge", gross: "120000", fees: "10560", net: "109440" },
    { reporting_category: "refund", gross: "-500", fees: "0", net: "-500" },
  ]);
  expect(system.sim.requests.filter(({ path }) => path === "/v1/balance_transactions")).toHaveLength(2);

  await rows(`CREATE TABLE teams AS SELECT 'Acme' AS name, '${subscription.customer}' AS stripe_customer_id`);
  const [item] = subscription.items.data;
  expect(await rows(JOIN)).toEqual([
    {
      name: "Acme",
      status: "active",
      price: item.price.id,
      quantity: "1",
      current_period_end: new Date(item.current_period_end * 1000),
    },
  ]);
});

test("every look-up by id or customer uses an index on it", async () => {
  const { rows } = await start();
  await rows(
    `INSERT INTO hookledger.objects (key, id, type, account, data, deleted, customer_id)
    SELECT type || n, 'id_' || n, type, '', jsonb_build_object('customer', 'cus_' || n), false, 'cus_' || n
    FROM unnest($1::text[]) type, generate_series(1, 200) n`,
    [...OBJECT_TYPES.keys()],
  );
  await rows("ANALYZE hookledger.objects");
  const columns = await rows(`
    SELECT table_name AS view, column_name AS name FROM information_schema.columns
    WHERE table_schema = 'hookledger' AND table_name LIKE 'stripe\\_%s' AND CASE table_name
      WHEN 'stripe_subscription_items' THEN column_name IN ('subscription', 'customer')
      WHEN 'stripe_invoice_lines' THEN column_name IN ('invoice', 'customer')
      ELSE column_name IN ('id', 'customer') OR (table_name, column_name) = ('stripe_balance_transactions', 'payout') END`);
  expect(columns.length).toBeGreaterThan(OBJECT_TYPES.size);
  for (const { view, name } of columns) {
    const plan = JSON.stringify(await rows(`EXPLAIN SELECT * FROM hookledger.${view} WHERE ${name} = 'absent'`));
    expect(plan, `${view}.${name}`).toMatch(/Index Cond: [^"]*'absent'/);
  }
});

test("a team's view survives an SDK that adds one field and drops another", async () => {
  const { system, business, rows } = await start();
  const migration = readFileSync("prisma/migrations/0010_views/migration.sql", "utf8");
  const [today] = migration.match(/CREATE OR REPLACE VIEW hookledger\.stripe_customers .+?;/s);
  const older = today.replace(/.*AS "email",\n/, `  o.data ->> 'fax' AS "fax",\n`);
  await rows(
    `DROP VIEW hookledger.stripe_customers; ${older} CREATE VIEW ours AS SELECT * FROM hookledger.stripe_customers`,
  );

  for (const statement of viewStatements(sdk, migration.replace(today, older))) await rows(statement);
  const { id, email } = business.createCustomer({ email: "ada@example.com" });
  await system.deliver();
  expect(
    await rows("SELECT id, fax, email FROM ours JOIN (SELECT id, email FROM hookledger.stripe_customers) c USING (id)"),
  ).toEqual([{ id, fax: null, email }]);
});

test.skipIf(!fixtures)("every column of Stripe's published samples can be read", async () => {
  const { rows } = await start();
  const { resources } = JSON.parse(readFileSync(`${fixtures}/objects/fixtures3.json`, "utf8"));
  const types = [...OBJECT_TYPES.keys()].filter((type) => resources[type]);
  await rows(
    `INSERT INTO hookledger.objects (key, id, type, account, data, deleted)
    SELECT data ->> 'object', 'id', data ->> 'object', '', data, false FROM jsonb_array_elements($1) data`,
    json(types.map((type) => resources[type])),
  );
  expect(types.length).toBeGreaterThan(70);
  for (const view of [...types.map(viewNameOf), "stripe_subscription_items", "stripe_invoice_lines"]) {
    expect((await rows(`SELECT * FROM hookledger.${view}`)).length, view).toBeGreaterThan(0);
  }
});
