import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { onObject, postgresRows } from "../../lib/index.ts";
import { eraseCustomer } from "../../lib/pipeline/erasure/erase.ts";
import { repairFindings } from "../../lib/runs/drift/resolve-findings.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { readTeamTables } from "../../lib/runs/drift/team-table.ts";
import { hasPostgres } from "../support/database.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { engineer } from "../support/system.ts";
import { DAY, reason, startRuns } from "./support.ts";

const types = ["subscription"];

/** A team's app: a table, the handler that fills it, and the check that compares it. */
function teamApp() {
  const table = new Map<string, string>();
  const handler = onObject("subscription", "plan", ({ current, write }) =>
    write("plan", () => table.set(current.id, current.status)),
  );
  const check = {
    name: "accounts",
    type: "subscription",
    rows: () => [...table].map(([id, status]) => ({ id, status })),
    expect: ({ status }) => ({ status }),
  };
  return { table, check, config: { handlers: [handler], checks: [check] } };
}

describeOnEachRunner("a team's table", (runner) => {
  test("gives a finding in each direction, and a repair runs its handler and checks again", async () => {
    const { table, config } = teamApp();
    const system = await startRuns({ runner, config });
    const [rowless, wrong, right, ended] = Array.from({ length: 4 }, () => system.business.subscribe().subscription);
    system.business.cancel(ended);
    await system.deliver();
    const ask = async ({ id }) => (await readTeamTables(system.instance, engineer, { id, type: "subscription" }))[0];
    expect(await ask(right)).toMatchObject({ checkedAt: null });
    for (const { id } of [rowless, ended]) table.delete(id);
    table.set(wrong.id, "canceled").set("sub_unknown", "active");

    expect(await system.drift({ types })).toMatchObject({ state: "completed", counts: { rows: 3, open: 3 } });
    const kinds = async () =>
      Object.fromEntries((await system.findings({ state: "open" })).map(({ objectId, kind }) => [objectId, kind]));
    expect(await kinds()).toEqual({ [rowless.id]: "no_row", [wrong.id]: "different", sub_unknown: "no_object" });
    expect(await ask(rowless)).toMatchObject({ checkedAt: expect.any(Date), rows: [], findings: [{ kind: "no_row" }] });
    expect(await ask(right)).toMatchObject({ rows: [{ status: "active" }], findings: [] });

    const repair = await system.finish(repairFindings(system.instance, engineer, { check: "accounts" }, { reason }));
    expect(repair).toMatchObject({ state: "incomplete", counts: { repaired: 2, open: 1 } });
    expect(await kinds()).toEqual({ sub_unknown: "no_object" });
    expect(await system.findings()).toHaveLength(3);
  });
});

test("a change that is still in flight is no finding", async () => {
  const { table, check, config } = teamApp();
  const system = await startRuns({ config });
  const [queued, written] = [system.business.subscribe().subscription, system.business.subscribe().subscription];
  await system.deliver();
  await system.db.consumer.updateMany({ data: { pausedAt: new Date() } });
  system.business.setSubscriptionStatus(queued, "past_due");
  await system.endpoint.deliver();
  await system.until(async () => (await system.mirrored(queued)).status === "past_due");
  // The team's app writes this row itself, a moment after the first read.
  table.delete(written.id);
  const { rows } = check;
  system.instance.checks[0].rows = () => {
    const read = rows();
    table.set(written.id, "active");
    return read;
  };
  expect((await system.drift({ types })).counts).toMatchObject({ findings: 0, inFlight: 1 });
});

test("a check that breaks leaves the run incomplete and closes none of its findings", async () => {
  const { table, config } = teamApp();
  const system = await startRuns({ config });
  table.set("sub_unknown", "active");
  await system.drift({ types });
  system.instance.checks[0].rows = async function* () {
    yield { id: "sub_other" };
    throw new Error("connection to postgres://app:hunter2@db.example.com was lost");
  };
  const run = await system.finish(startDrift(system.instance, engineer, { reason, types }));
  expect(run).toMatchObject({ state: "incomplete", gaps: [expect.stringMatching(/“accounts”.*\[secret\].*was lost/)] });
  expect(await system.findings()).toMatchObject([{ objectId: "sub_unknown", state: "open" }]);
});

test("the findings of a check that has left the configuration close", async () => {
  const { table, config } = teamApp();
  const system = await startRuns({ config });
  table.set("sub_unknown", "active");
  await system.drift({ types });
  await system.restart({ config: {} });
  await system.tick();
  expect(await system.findings()).toMatchObject([{ state: "open" }]);
  system.pass(3 * DAY);
  await system.tick();
  expect(await system.findings()).toMatchObject([{ state: "ignored", closedAt: expect.any(Date) }]);
});

test("a slow table's rows are taken as they come, so that it does not count as stalled", async () => {
  const { config } = teamApp();
  const system = await startRuns({ config });
  system.instance.checks[0].rows = async function* () {
    for (let n = 0; (await system.db.teamRow.count()) === 0; n++) {
      yield { id: `sub_${n}` };
      await sleep(100);
    }
  };
  expect((await system.drift({ types })).counts.rows).toBeLessThan(1000);
});

test("values are compared as drivers give them", async () => {
  let row: object;
  const expected = { seats: 3, active: true, since: new Date(5000), plan: undefined };
  const system = await startRuns({
    config: { checks: [{ name: "users", type: "customer", rows: async () => [row], expect: () => expected }] },
  });
  row = { id: ` ${system.business.createCustomer().id} `, seats: 3n, active: 1, since: new Date(5000), plan: null };
  await system.deliver();
  expect((await system.drift({ types: ["customer"] })).counts).toMatchObject({ rows: 1, findings: 0 });
  row = { ...row, active: 0 };
  await system.drift({ types: ["customer"] });
  expect(await system.findings()).toMatchObject([{ differences: [{ path: "active", here: 0, stripe: true }] }]);
});

test("an erased customer is no finding, and neither a scan nor a dry run brings their data back", async () => {
  const email = "erased@example.com";
  const rows = [];
  const check = {
    name: "users",
    type: "customer",
    rows: () => rows,
    expect: (customer) => ({ email: customer.email }),
  };
  const system = await startRuns({ config: { checks: [check] } });
  const customer = system.business.createCustomer({ email });
  rows.push({ id: customer.id, email });
  await system.deliver();
  await eraseCustomer(system.db, { ...engineer, role: "admin" }, customer.id);
  expect((await system.drift({ types: ["customer"] })).counts).toMatchObject({ objects: 1, findings: 0 });
  expect((await system.preview({ objectId: customer.id })).report.preview.changes).toEqual([]);
  expect(await system.db.teamRow.count()).toBe(0);
});

describe.skipIf(!hasPostgres)("postgresRows", () => {
  test("streams a query, and cannot write", async () => {
    const { env } = await startRuns();
    const read = async (query) => {
      const ids = [];
      for await (const { id } of postgresRows(env.DATABASE_URL, query)()) ids.push(id);
      return ids;
    };
    expect(await read("SELECT generate_series(1, 2500) AS id")).toHaveLength(2500);
    await expect(read("DELETE FROM hookledger.installation RETURNING id")).rejects.toThrow("read-only transaction");
  });
});
