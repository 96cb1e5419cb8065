import { expect, test } from "vitest";
import { renderMetrics } from "../../lib/operations/overview/prometheus.ts";
import { engineer, post, startSystem } from "../support/system.ts";

async function scrape(instance) {
  const text = await renderMetrics(instance, engineer);
  const samples = [...text.matchAll(/^hookledger_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]);
  return { text, ...Object.fromEntries(samples) };
}

test("histograms have a type, a sum and a count, and no counter falls at midnight or with retention", async () => {
  let ahead = 0;
  const system = await startSystem({ now: () => new Date(Date.now() + ahead) });
  const { db, instance } = system;
  for (const _ of [1, 2, 3]) system.business.createCustomer();
  await system.deliver();
  await post(instance, "{}");
  await db.$executeRaw`
    UPDATE hookledger.events SET processed_at = now() - interval '10 minutes', received_at = now() - interval '602 seconds'`;
  await db.$executeRaw`UPDATE hookledger.changes SET cause = 'drift', kind = 'updated'`;
  await expect.poll(async () => (await scrape(instance)).endpoint_seconds_count).toBe(4);

  const { text, ...before } = await scrape(instance);
  expect(text).toContain("# TYPE hookledger_endpoint_seconds histogram\n");
  expect(text).toContain("# TYPE hookledger_processing_seconds histogram\n");
  expect(before.endpoint_seconds_sum).toBeGreaterThan(0);
  const counted = {
    'endpoint_seconds_bucket{le="+Inf"}': 4,
    'processing_seconds_bucket{le="1"}': 0,
    'processing_seconds_bucket{le="2.5"}': 3,
    'processing_seconds_bucket{le="+Inf"}': 3,
    processing_seconds_count: 3,
    processing_seconds_sum: 6,
    events_processed_total: 3,
    signature_failures_total: 1,
    'repairs_total{kind="object"}': 3,
  };
  expect(before).toMatchObject(counted);

  ahead = 2 * 86_400_000;
  await db.$executeRaw`UPDATE hookledger.changes SET at = at - interval '2 days'`;
  await db.$executeRaw`UPDATE hookledger.bookmarks SET at = at - interval '2 days' WHERE name = 'repairs'`;
  for (const after of await Promise.all([scrape(instance), scrape(instance)])) expect(after).toMatchObject(counted);
  await db.$executeRaw`DELETE FROM hookledger.changes`;
  expect(await scrape(instance)).toMatchObject(counted);
});
