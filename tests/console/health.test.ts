import { expect, test } from "vitest";
import { describeStatus } from "../../cli/status-text.ts";
import { checkObject } from "../../lib/inspect/check/check.ts";
import { evaluateAlerts } from "../../lib/operations/alerts/evaluate.ts";
import { ailmentsOf, describeResume, standstillOf } from "../../lib/operations/health/consumers.ts";
import { listConcerns, readHealth } from "../../lib/operations/overview/health.ts";
import { onFulfillment, onObject } from "../../lib/pipeline/consumers/define.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { retire } from "../../lib/pipeline/deployment/retire.ts";
import { readStatus } from "../../lib/pipeline/deployment/status.ts";
import { drain } from "../../lib/runner/drain.ts";
import { tick } from "../../lib/runner/tick.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { tidyRuns } from "../../lib/runs/tidy.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { apiClient, completed, startAlertWebhook } from "../operations/support.ts";
import { startShop } from "../support/shop.ts";
import { engineer, post, startSystem } from "../support/system.ts";

const SLOW_RETRIES = { HOOKLEDGER_RETRY_SECONDS: "600" };
const crm = onObject("customer", "crm", () => {});

async function start(options) {
  const system = await startSystem(options);
  const concerns = () => listConcerns(system.instance, engineer);
  return { system, ...system, concerns, titles: async () => (await concerns()).map(({ title }) => title) };
}

test("one delivery that is refused for its signature is a concern until deliveries are stored again", async () => {
  const { system, business, endpoint, deliver, concerns, titles, db } = await start({
    env: { STRIPE_WEBHOOK_SECRET: "whsec_wrong" },
  });
  business.createCustomer();
  await endpoint.deliver();
  await expect.poll(concerns).toMatchObject([
    {
      severity: "critical",
      title: "Deliveries are refused",
      detail: expect.stringContaining("matches no signing secret"),
    },
  ]);
  await db.$executeRaw`UPDATE hookledger.endpoint_counts SET minute = minute - interval '5 hours'`;
  expect(await titles()).toEqual(["Deliveries are refused"]);

  await system.restart({ env: { STRIPE_WEBHOOK_SECRET: endpoint.secret } });
  business.createCustomer();
  await deliver();
  await (await post(system.instance, "{}")).afterwards();
  expect(await titles()).toEqual([]);
});

test("events that were recovered because their deliveries were refused are not blamed on Stripe", async () => {
  const { system, business, endpoint, deliver, concerns, db } = await start();
  for (let made = 0; made < 3; made++) business.createCustomer();
  await deliver();
  await db.$executeRaw`WITH gone AS (DELETE FROM hookledger.deliveries) UPDATE hookledger.events SET source = 'reconcile'`;
  await system.restart({ env: { STRIPE_WEBHOOK_SECRET: "whsec_wrong" } });
  business.createCustomer();
  await endpoint.deliver();
  await expect.poll(concerns).toHaveLength(1);
  await evaluateAlerts(system.instance);
  expect(await system.db.alert.findFirst({ where: { kind: "endpoint_silent" } })).toMatchObject({
    title: "Stripe's deliveries are refused",
    detail: expect.stringContaining("matches no signing secret"),
  });
});

test("a failing handler and a destination that is down are named at their first task, in the API and in `status` too", async () => {
  const shop = await startShop();
  shop.answer = () => 503;
  const broken = onObject("customer", "crm", () => Promise.reject(new Error("The CRM's token has expired")));
  const env = { ...SLOW_RETRIES, HOOKLEDGER_FORWARD_URL: shop.url, HOOKLEDGER_FORWARD_SECRET: shop.secret };
  const { system, business, endpoint, concerns, instance } = await start({ env, config: { handlers: [broken] } });
  expect(await concerns()).toEqual([]);
  business.createCustomer();
  await endpoint.deliver();
  await drain(instance);
  const found = await concerns();
  expect(found).toMatchObject([
    { severity: "critical", title: expect.stringMatching(/^The destination ".*" is down$/) },
    { title: '"crm" is failing', detail: "1 task is being tried again. The CRM's token has expired." },
  ]);
  expect((await (await apiClient(system, "support")).get("/health")).body).toEqual({ healthy: false, concerns: found });
  expect(describeStatus(await readStatus(instance), found)).toMatch(/crm .* failing\n.*token has expired/s);
});

test("a pause shows with no work waiting, and resuming everything says which name stays paused", async () => {
  const { instance, titles } = await start({ config: { handlers: [crm] } });
  await pause(instance, engineer, "crm");
  await pause(instance, engineer);
  expect(await titles()).toEqual(["Work is held", '"crm" is paused']);
  expect(standstillOf(await readStatus(instance))).toBe("All paused");
  await resume(instance, engineer);
  expect(describeResume(await readStatus(instance))).toEqual(["Resumed.", "Still paused, until resumed by name: crm."]);
  await resume(instance, engineer, "crm");
  expect(await titles()).toEqual([]);
});

test("a name that no worker has, or that is retired and still deployed, is not healthy", async () => {
  const { system, titles } = await start({ config: { handlers: [crm] } });
  const labels = async () =>
    (await readStatus(system.instance)).consumers.flatMap(ailmentsOf).map(({ label }) => label);
  await system.restart({ config: {} });
  await system.db.worker.deleteMany({ where: { id: { not: system.instance.processId } } });
  expect([await titles(), await labels()]).toEqual([['No worker runs the tasks of "crm"'], ["No worker"]]);
  await retire(system.db, engineer, "crm");
  expect(await titles()).toEqual([]);
  await system.restart();
  expect(await labels()).toEqual(["Still deployed"]);
});

test("an outage of Stripe ends with the next tick, although there is no traffic", async () => {
  const { sim, business, deliver, instance, titles, db } = await start();
  const customer = business.createCustomer();
  await deliver();
  const recover = sim.intercept(() => faults.serverError(503));
  await expect(checkObject(instance, engineer, `${customer.id}|customer|`)).rejects.toThrow();
  const tickLater = async () => {
    await db.$executeRaw`UPDATE hookledger.installation SET stripe_retry_at = now()`;
    await tick(instance);
  };
  await tickLater();
  expect(await titles()).toEqual(["Stripe cannot be read"]);
  recover();
  await tickLater();
  expect(await titles()).toEqual([]);
});

test("a live deployment without an alert channel says so, going by its worker and not by the console's settings", async () => {
  const { system, titles } = await start({ sim: { livemode: true } });
  await tick(system.instance);
  expect(await titles()).toEqual(["No alert channel is set up"]);
  const { instance } = await system.startProcess({
    env: { HOOKLEDGER_ALERT_WEBHOOK_URL: (await startAlertWebhook()).url },
  });
  await tick(instance);
  expect(await titles()).toEqual([]);
});

test("a purchase that a drift scan found unfinished is no concern once its task has been retried", async () => {
  let isBroken = true;
  const licence = onFulfillment("licence", () => (isBroken ? Promise.reject(new Error("No keys left")) : undefined));
  const { system, business, deliver, settle, instance, db, titles } = await start({ config: { handlers: [licence] } });
  business.checkout();
  await deliver();
  await completed(system, startDrift(instance, engineer, { reason: "Daily", types: ["checkout.session"] }));
  expect(await titles()).toEqual(['"licence" has 1 dead letter', "1 paid purchase not fulfilled", "1 open finding"]);
  isBroken = false;
  await db.task.updateMany({ data: { state: "pending", attempts: 0 } });
  await settle();
  await tidyRuns(instance);
  expect(await titles()).toEqual([]);
});

test("every step of the set-up is ticked by what it asks for", async () => {
  const env = { HOOKLEDGER_ALERT_WEBHOOK_URL: (await startAlertWebhook()).url };
  const { system, business, deliver } = await start();
  const done = async () =>
    Object.entries((await readHealth(system.instance, engineer, "1h")).setUp).flatMap(([step, is]) => (is ? step : []));
  business.createCustomer();
  await deliver();
  expect(await done()).toEqual(["key", "endpoint"]);
  await system.restart({ env, config: { handlers: [crm] } });
  await completed(system, startBackfill(system.instance, engineer, { reason: "Set-up", types: ["customer"] }));
  expect(await done()).toEqual(["key", "endpoint", "consumers", "backfill", "alerts"]);
});
