import { expect, it } from "vitest";
import { quantile } from "../../lib/operations/metrics/flows.ts";
import { readOverview } from "../../lib/operations/metrics/overview.ts";
import { countProcessed } from "../../lib/operations/metrics/processed.ts";
import { onFulfillment } from "../../lib/pipeline/consumers/define.ts";
import { tick } from "../../lib/runner/tick.ts";
import { engineer, post, startSystem } from "../support/system.ts";

it("interpolates a quantile within its bucket", () => {
  expect(quantile({ 10: 90, 100: 10 }, 0.95, [10, 50, 100])).toBe(75);
  expect(quantile({ 10: 4 }, 0.5, [10, 50])).toBe(5);
  expect(quantile({}, 0.5, [10, 50])).toBeNull();
});

it("counts answers, dead letters and purchases that were paid and not fulfilled", async () => {
  const failing = onFulfillment("licence", () => Promise.reject(new Error("No licences left")));
  const system = await startSystem({ config: { handlers: [failing] } });
  system.business.subscribe({ customer: system.business.createCustomer() });
  await system.deliver();
  await post(system.instance, "{}");
  await tick(system.instance);

  const delivered = await system.db.delivery.count();
  const overview = () => readOverview(system.instance, engineer, "1h");
  await expect.poll(async () => (await overview()).total.answers).toEqual({ 200: delivered, 400: 1 });
  const { total, levels, bars, budget } = await overview();
  expect(total).toMatchObject({
    signatureFailures: 1,
    serverErrors: 0,
    processed: (await system.eventStates()).processed,
  });
  expect(levels).toEqual({ backlog: 0, oldestWaitingSeconds: 0, deadLetters: 1, openFindings: 0, unfulfilled: 1 });
  expect(bars).toHaveLength(60);
  expect(bars.at(0)?.levels).toBeNull();
  expect(bars.at(-1)?.levels?.deadLetters).toBe(1);
  expect(budget.byPurpose.live).toBeGreaterThan(0);
});

it("counts each processed event once, before and after several processes have added them up", async () => {
  const system = await startSystem();
  for (let made = 0; made < 20; made++) system.business.createCustomer();
  await system.deliver();
  await system.db.$executeRaw`
    UPDATE hookledger.events SET processed_at = now() - interval '5 min', received_at = now() - interval '5 min 2 s'`;
  const times = async () => (await readOverview(system.instance, engineer)).total.processingTimes;
  const all = { 2500: await system.db.event.count() };
  expect(await times()).toEqual(all);
  await Promise.all([1, 2, 3].map(() => countProcessed(system.db)));
  expect(await system.db.processedCount.count()).toBe(1);
  expect(await times()).toEqual(all);
});
