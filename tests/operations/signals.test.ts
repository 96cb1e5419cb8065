import { expect, it } from "vitest";
import { serveMetrics } from "../../lib/api/metrics.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import type { Instance } from "../../lib/instance/instance.ts";
import { pipelineHealth } from "../../lib/operations/health/pipeline.ts";
import { readHealth } from "../../lib/operations/overview/health.ts";
import { onEvent } from "../../lib/pipeline/consumers/define.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { syncDue } from "../../lib/pipeline/sync/sync-due.ts";
import { tick } from "../../lib/runner/tick.ts";
import { hasPostgres } from "../support/database.ts";
import { drain, engineer, post, startSystem } from "../support/system.ts";
import { apiClient } from "./support.ts";

const TOKEN = "a-token-for-the-scraper-alone";

async function problems(instance: Instance) {
  return (await pipelineHealth(instance)).problems.map(({ code }) => code);
}

function scrape(instance: Instance, token?: string) {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  return serveMetrics(instance, new Request("http://127.0.0.1/api/metrics", { headers }));
}

it("the pipeline is unhealthy once the tick has stopped, by the pace of its runner", async () => {
  const system = await startSystem();
  expect(await problems(system.instance)).toEqual([]);
  await system.db.installation.updateMany({ data: { tickedAt: new Date(Date.now() - 6 * 60_000) } });
  expect(await problems(system.instance)).toEqual(["tick_stopped"]);
  const settings = readSettings({ ...system.env, INNGEST_DEV: "1" });
  expect(await problems({ ...system.instance, settings })).toEqual([]);
  await tick(system.instance);
  expect(await problems(system.instance)).toEqual([]);
});

it("the pipeline is unhealthy while reads or tasks are stuck, and not while a person has paused them", async () => {
  const system = await startSystem({ config: { handlers: [onEvent("customer.created", "crm", () => {})] } });
  system.business.createCustomer();
  await system.endpoint.deliver();
  expect(await problems(system.instance)).toEqual([]);
  await system.db.$executeRaw`UPDATE hookledger.syncs SET due_at = now() - interval '16 minutes'`;
  expect(await problems(system.instance)).toEqual(["work_stuck"]);
  await syncDue(system.instance, false);
  expect(await problems(system.instance)).toEqual([]);
  await system.db.$executeRaw`UPDATE hookledger.tasks SET due_at = now() - interval '16 minutes'`;
  expect(await problems(system.instance)).toEqual(["work_stuck"]);
  await pause(system.instance, engineer, "crm");
  expect(await problems(system.instance)).toEqual([]);
  await resume(system.instance, engineer, "crm");
  await drain(system.instance);
  expect(await problems(system.instance)).toEqual([]);
  await system.db.installation.updateMany({ data: { address: "https://other.example.com" } });
  expect(await problems(system.instance)).toEqual(["held"]);
});

it("the overview names a stopped runner and stuck work, for which no tick raises an alert", async () => {
  const system = await startSystem();
  const concerns = async () => (await readHealth(system.instance, engineer, "1h")).concerns;
  system.business.createCustomer();
  await system.endpoint.deliver();
  expect(await concerns()).toEqual([]);
  await system.db.installation.updateMany({ data: { tickedAt: new Date(Date.now() - 16 * 60_000) } });
  await system.db.$executeRaw`UPDATE hookledger.syncs SET due_at = now() - interval '16 minutes'`;
  expect(await concerns()).toMatchObject([
    { severity: "critical", title: "The runner has stopped ticking" },
    { severity: "critical", title: "Work is due and nothing is doing it" },
  ]);
});

it("metrics need the metrics token or an API token, and the first opens nothing else", async () => {
  const system = await startSystem({ env: { HOOKLEDGER_METRICS_TOKEN: TOKEN } });
  const api = await apiClient(system, "support");
  const answers = await Promise.all(
    [undefined, `${TOKEN}x`, TOKEN, api.token].map((token) => scrape(system.instance, token)),
  );
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 200, 200]);
  expect((await api.call("GET", "/events", undefined, { authorization: `Bearer ${TOKEN}` })).status).toBe(401);
});

it.skipIf(!hasPostgres)("every process gives the figures of all", async () => {
  const earlyToday = new Date(new Date().setUTCHours(0, 0, 30));
  const system = await startSystem({ env: { HOOKLEDGER_METRICS_TOKEN: TOKEN }, now: () => earlyToday });
  const other = await system.startProcess();
  for (const instance of [system.instance, other.instance, other.instance]) await post(instance, "{}");
  const text = async (instance: Instance) => (await scrape(instance, TOKEN)).text();
  await expect
    .poll(() => text(system.instance))
    .toContain('hookledger_endpoint_answers_total{status="400",outcome="no_signature"} 3\n');
  const lines = (await text(other.instance)).split("\n");
  expect(lines.join("\n")).toBe(await text(system.instance));
  expect(lines).toEqual(
    expect.arrayContaining([
      "hookledger_signature_failures_total 3",
      'hookledger_endpoint_seconds_bucket{le="+Inf"} 3',
      "hookledger_backlog_events 0",
      "hookledger_scheduled_read_limit 5000",
    ]),
  );
  for (const line of lines) expect(line).toMatch(/^(# (HELP|TYPE) .+|hookledger_\w+(\{.+\})? [\d.]+|)$/);
});
