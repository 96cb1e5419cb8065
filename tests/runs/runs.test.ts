import { expect, test } from "vitest";
import { onObject } from "../../lib/index.ts";
import { upcomingWork } from "../../lib/operations/health/upcoming.ts";
import { tick } from "../../lib/runner/tick.ts";
import { advanceRun } from "../../lib/runs/advance.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { confirmRun } from "../../lib/runs/confirm.ts";
import { streamFindings } from "../../lib/runs/drift/list-findings.ts";
import { ignoreFindings, repairFindings } from "../../lib/runs/drift/resolve-findings.ts";
import { startDrift } from "../../lib/runs/drift/start.ts";
import { readBudget } from "../../lib/runs/engine/budget.ts";
import { cancelRun } from "../../lib/runs/engine/cancel.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { listRuns } from "../../lib/runs/records/read.ts";
import { listScheduledChecks } from "../../lib/runs/records/schedules.ts";
import { previewReplay } from "../../lib/runs/replay/start.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { engineer } from "../support/system.ts";
import { DAY, MINUTE, reason, startRuns } from "./support.ts";

const products = { reason, types: ["product"] };

test("a double submit makes one run and one audit entry", async () => {
  const system = await startRuns();
  const submit = (idempotencyKey?) => startBackfill(system.instance, engineer, { ...products, idempotencyKey });
  const [one, other] = await Promise.all([submit("form-1"), submit()]);
  expect(other.id).toBe(one.id);
  await system.finish(one);
  const second = await system.finish(submit("form-2"));
  expect(second.id).not.toBe(one.id);
  expect((await submit("form-2")).id).toBe(second.id);
  expect(await system.db.auditEntry.count({ where: { action: "backfill.start" } })).toBe(2);

  const first = await listRuns(system.instance.db, engineer, { limit: 1 });
  const rest = await listRuns(system.instance.db, engineer, { after: first.next });
  expect([first, rest]).toMatchObject([{ rows: [{ id: second.id }] }, { rows: [{ id: one.id }], next: null }]);
});

test("only an engineer changes anything, and only with a reason", async () => {
  const { instance } = await startRuns();
  const support = { name: "support@example.com", role: "support" };
  const changes = [
    () => startReconcile(instance, support, { reason }),
    () => startBackfill(instance, support, { reason }),
    () => startDrift(instance, support, { reason }),
    () => previewReplay(instance, support, { from: "1h" }),
    () => confirmRun(instance, support, "run_1", { reason }),
    () => cancelRun(instance, support, "run_1"),
    () => repairFindings(instance, support, {}, { reason }),
    () => ignoreFindings(instance.db, support, {}, reason),
  ];
  for (const change of changes) await expect(change()).rejects.toMatchObject({ code: "forbidden" });
  await expect(startDrift(instance, engineer, { reason: " " })).rejects.toThrow("Give a reason");
  expect(await instance.db.run.count()).toBe(0);
});

test("a cancelled run stops at its next page", async () => {
  const system = await startRuns();
  for (let n = 0; n < 350; n++) system.business.createProduct();
  const held = system.sim.hold(({ query }) => Boolean(query.starting_after));
  const run = await startBackfill(system.instance, engineer, products);
  const advancing = advanceRun(system.instance);
  await held.reached;
  await cancelRun(system.instance, engineer, run.id);
  held.release();
  await advancing;
  expect(await system.load(run)).toMatchObject({ state: "cancelled", reads: 3 });
  expect(await upcomingWork(system.instance)).toEqual([]);
});

test("a run that keeps failing ends as failed, with the error", async () => {
  const system = await startRuns();
  system.sim.intercept(({ path, query }) =>
    path === "/v1/products" && query.active ? faults.serverError() : undefined,
  );
  expect(await system.finish(startBackfill(system.instance, engineer, products))).toMatchObject({
    state: "failed",
    obstacle: expect.stringMatching(/500/),
  });
});

test("a run that waits for its syncs is due later, not now", async () => {
  const system = await startRuns();
  system.business.createCustomer();
  await startReconcile(system.instance, engineer, { reason });
  system.pass(MINUTE);
  await advanceRun(system.instance);
  const { dueAt, createdAt, activity } = await system.db.run.findFirst();
  expect(activity).toBe("Waiting for syncs and tasks");
  expect(dueAt - createdAt).toBeGreaterThanOrEqual(200);
});

test("a run whose tasks stand still ends as incomplete, and the tasks stay queued", async () => {
  const config = { handlers: [onObject("product", "catalogue", () => {})] };
  const system = await startRuns({ config, env: { HOOKLEDGER_LEASE_SECONDS: "1" } });
  await system.db.consumer.updateMany({ data: { pausedAt: new Date() } });
  system.business.createProduct();
  expect(await system.reconcile()).toMatchObject({
    state: "incomplete",
    gaps: [expect.stringContaining("still queued: 1")],
  });
  expect(await system.eventStates()).toEqual({ pending: 1 });
});

test("findings are streamed whole, past one batch", async () => {
  const system = await startRuns();
  system.sim.clock.at(system.sim.clock.now() - DAY, () =>
    Array.from({ length: 1100 }, () => system.business.createProduct()),
  );
  await system.drift({ ...products, dryRun: true });
  const ids = [];
  for await (const rows of streamFindings(system.instance.db, engineer, { state: "open" }))
    ids.push(...rows.map(({ id }) => id));
  expect(new Set(ids).size).toBe(1100);
});

test("on a quiet day the ticks finish every scheduled check themselves, at a pace that fits the month's budget", async () => {
  const system = await startRuns();
  const { instance } = system;
  system.business.subscribe();
  await system.deliver();
  for (let turn = 0; turn < 96; turn++) {
    system.pass(15 * MINUTE);
    await tick(instance);
    // Until the first scan, the mirror lacks the objects that have no events of their own.
    if (turn < 95) expect(await upcomingWork(instance)).toEqual([]);
  }
  await system.tick();
  const { spent, limit, byPurpose } = await readBudget(instance, engineer);
  expect([byPurpose["scheduled:events"], limit]).toEqual([96, 5000]);
  expect(spent * 31).toBeLessThan(limit);
  const checks = await listScheduledChecks(instance.db, engineer);
  expect(checks.map(({ name, lastRun }) => [name, lastRun.state])).toEqual(
    ["events", "look-back", "drift"].map((name) => [name, "completed"]),
  );
});

test("the allocation follows the paid charges of the last 30 days", async () => {
  const { instance, business, sim, deliver } = await startRuns();
  sim.clock.at(sim.clock.now() - 40 * DAY, () => business.subscribe());
  for (let count = 0; count < 21; count++) business.subscribe();
  await deliver();
  expect((await readBudget(instance, engineer)).allocation).toBe(21 * 500);
});

test("a daily scan that has spent its share waits as not complete, and goes on the next day", async () => {
  const system = await startRuns();
  const { instance, db } = system;
  system.pass(DAY);
  await db.stripeReads.create({ data: { day: instance.now(), purpose: "scheduled:drift", count: 30 } });
  await tick(instance);
  const {
    rows: [scan],
  } = await listRuns(instance.db, engineer, { kind: "drift" });
  await system.until(async () => (await system.load(scan)).obstacle);
  expect(await system.load(scan)).toMatchObject({
    state: "running",
    obstacle: expect.stringMatching(/read budget/),
    reads: 10,
  });
  system.pass(DAY);
  await db.run.updateMany({ data: { dueAt: new Date() } });
  await system.tick();
  expect((await listRuns(instance.db, engineer, { kind: "drift" })).rows).toMatchObject([
    { id: scan.id, state: "completed" },
  ]);
});
