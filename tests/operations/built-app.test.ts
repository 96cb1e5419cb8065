import { expect, it, onTestFinished } from "vitest";
import { hasPostgres } from "../support/database.ts";
import { startApp } from "../support/processes.ts";
import { startSystem } from "../support/system.ts";
import { apiClient } from "./support.ts";

const CONFIG = `
  import { setTimeout as sleep } from "node:timers/promises";
  import { onFulfillment } from "hookledger";
  const issue = ({ fulfillment, once }) => once(fulfillment.id, null, () => sleep(300, "LICENCE")).then(() => {});
  export default { handlers: [onFulfillment("licence", issue)] };`;

it.skipIf(!hasPostgres)("the built app serves the success page's call, metrics and health", async () => {
  const system = await startSystem();
  const headers = { authorization: `Bearer ${(await apiClient(system, "support")).token}` };
  const app = await startApp("start", { env: system.env, files: { "hookledger.config.ts": CONFIG } });
  onTestFinished(async () => void (await app.stop()));
  const statuses = (paths: string[], init?: RequestInit) =>
    Promise.all(paths.map(async (path) => (await fetch(app.url + path, init)).status));

  const { session } = system.business.checkout();
  const body = JSON.stringify({ waitSeconds: 20 });
  const answer = await fetch(`${app.url}/api/v1/checkout-sessions/${session.id}/sync`, {
    method: "POST",
    headers: { authorization: `Bearer ${(await apiClient(system, "app")).token}` },
    body,
  });
  expect(await answer.json()).toMatchObject({ done: true, tasks: [{ effects: [{ result: "LICENCE" }] }] });
  const guarded = ["/api/metrics", "/api/v1/openapi.json", "/api/v1"];
  expect([await statuses(guarded), await statuses(guarded, { headers })]).toEqual([
    [401, 401, 401],
    [200, 200, 404],
  ]);

  const health = () => statuses(["/api/health", "/api/health/pipeline"]);
  system.sim.goDown();
  expect(await health()).toEqual([200, 200]);
  await system.db.installation.updateMany({ data: { accountId: "acct_other" } });
  expect(await health()).toEqual([200, 503]);
  await system.db.$executeRaw`ALTER SCHEMA hookledger RENAME TO gone`;
  expect(await health()).toEqual([503, 503]);
});
