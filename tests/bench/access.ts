import assert from "node:assert/strict";
import pg from "pg";
import { clientOn } from "../../lib/core/db/client.ts";
import { createHookledger } from "../../lib/index.ts";
import { query } from "../support/postgres.ts";
import { atMost, type Bench, type Figures, number, percentile, type Row, secondsFor } from "./bench.ts";

const CALLS = 3000;

/** Four customers in five have one subscription, and the fifth has an ended one too. One in ten has entitlements. */
const fill = (customers: number) => `
  INSERT INTO hookledger.installation (livemode, past_due_grace_seconds) VALUES (false, 1209600);
  CREATE TEMPORARY VIEW numbered AS SELECT n, 'cus_' || left(md5(n::text), 14) AS id FROM generate_series(1, ${customers}) n;
  INSERT INTO hookledger.customers (customer_id, account, coverage) SELECT id, '', 'whole' FROM numbered;
  INSERT INTO hookledger.subscription_statuses (subscription_id, account, customer_id, status, since, created, price_ids, product_ids)
  SELECT 'sub_' || md5(id || status), '', id, status, now(), now(), '{price_1}', '{prod_1}'
  FROM numbered, unnest(ARRAY['active', 'canceled']) status WHERE status = 'active' OR n % 5 = 0;
  INSERT INTO hookledger.objects (key, id, type, account, customer_id, deleted, data)
  SELECT id || '|' || type || '|', id, type, '', id, false, '{"entitlements": {"data": [{"lookup_key": "reports", "feature": "feat_1"}]}}'
  FROM numbered, unnest(ARRAY['entitlements.active_entitlement_summary']) type WHERE n % 10 = 0`;

export async function measure(bench: Bench): Promise<Row[]> {
  const database = await bench.database();
  await query(database.url, fill(bench.sized(833_334)));
  await query(database.url, "VACUUM ANALYZE");
  const subscriptions = await database.value("SELECT count(*)::int FROM hookledger.subscription_statuses");
  const ledger = createHookledger({ env: { DATABASE_URL: database.url } });
  const pool = new pg.Pool({ connectionString: database.url });
  const db = clientOn(pool);

  const contender = (lookUp: (id: string) => Promise<unknown>) => async (): Promise<Figures> => {
    const rows = await query(
      database.url,
      `SELECT customer_id FROM hookledger.customers ORDER BY random() LIMIT ${CALLS}`,
    );
    const times = [];
    for (const { customer_id } of rows) times.push(await secondsFor(async () => assert(await lookUp(customer_id))));
    return { ms: percentile(times, 0.5) * 1000 };
  };
  const { ours, prisma, driver } = await bench.alternate({
    ours: contender(async (id) => (await ledger.access(id))?.hasAccess),
    prisma: contender((customerId) => db.customer.findUnique({ where: { customerId } })),
    driver: contender(
      async (id) => (await pool.query("SELECT * FROM hookledger.customers WHERE customer_id = $1", [id])).rowCount,
    ),
  });
  await Promise.all([ledger.close(), pool.end()]);
  await database.drop();

  const row = (name: string, { ms }: Figures): Row => ({
    work: `\`ledger.access\` at ${number(subscriptions)} subscriptions`,
    ours: `${number(ours.ms, 2)} ms, one query`,
    baseline: `By primary key, with ${name}: ${number(ms, 2)} ms`,
    ...atMost(ours.ms / ms, 1.5),
  });
  return [row("Prisma", prisma), row("pg alone", driver)];
}
