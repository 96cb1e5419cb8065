import { expect, test } from "vitest";
import { describeRun } from "../../cli/run-text.ts";
import { onEvent } from "../../lib/index.ts";
import { readRun } from "../../lib/inspect/lists/run.ts";
import { workOnce } from "../../lib/runner/work-once.ts";
import { advanceRun } from "../../lib/runs/advance.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { confirmRun } from "../../lib/runs/confirm.ts";
import { cancelRun } from "../../lib/runs/engine/cancel.ts";
import { startReconcile } from "../../lib/runs/reconcile/start.ts";
import { previewReplay } from "../../lib/runs/replay/start.ts";
import { engineer } from "../support/system.ts";
import { MINUTE, reason, startRuns } from "./support.ts";

/** Cancels a run while it waits for an answer from Stripe, and then lets that answer through. */
async function cancelDuring(system, request, run) {
  const held = system.sim.hold(request);
  const advancing = advanceRun(system.instance);
  await held.reached;
  await cancelRun(system.instance, engineer, run.id);
  held.release();
  await advancing;
  return system.load(run);
}

const laterPage = ({ query }) => Boolean(query.starting_after);

test.each([
  ["before anything was read", [], 0],
  ["with its tasks waiting", [{ kind: "sync", background: true }], 1],
])("a replay that is cancelled %s counts only what went through", async (_, work, replayed) => {
  const system = await startRuns({ config: { handlers: [onEvent("customer.created", "crm", () => {})] } });
  system.business.createProduct();
  for (let count = 0; count < 3; count++) system.business.createCustomer();
  await system.deliver();
  const run = await confirmRun(system.instance, engineer, (await system.preview({ from: "1h" })).id, { reason });
  for (const kind of [{ kind: "runs" }, ...work]) await workOnce(system.instance, kind);
  expect((await system.load(run)).counts.replayed).toBeUndefined();
  expect((await cancelRun(system.instance, engineer, run.id)).counts).toMatchObject({ queued: 4, replayed });
});

test("a cancelled reconciliation takes in nothing more, and counts all that it took in", async () => {
  const system = await startRuns();
  for (let count = 0; count < 150; count++) system.business.createProduct();
  system.pass(MINUTE);
  const { counts } = await cancelDuring(system, laterPage, await startReconcile(system.instance, engineer, { reason }));
  expect([counts.recovered, await system.db.event.count()]).toEqual([100, 100]);
});

test("a cancelled backfill counts all that it copied", async () => {
  const system = await startRuns();
  for (let count = 0; count < 150; count++) system.business.createProduct();
  const run = await startBackfill(system.instance, engineer, { reason, types: ["product"] });
  const { counts } = await cancelDuring(system, laterPage, run);
  expect(counts.imported).toBe(await system.db.mirroredObject.count());
});

test("a cancelled dry run does not say that nothing would happen, and cannot be confirmed", async () => {
  const system = await startRuns();
  const customer = system.business.createCustomer();
  await system.deliver();
  const started = await previewReplay(system.instance, engineer, { objectId: customer.id });
  const run = await cancelDuring(system, `/v1/customers/${customer.id}`, started);
  expect(describeRun(run)).toContain("before it had rehearsed anything");
  expect(describeRun(run)).not.toMatch(/would do anything|would change in the mirror/);
  expect((await readRun(system.instance, engineer, run.id)).refusal).toContain("did not finish");
  expect(describeRun(await system.preview({ objectId: customer.id }))).toContain("would do anything");
});

test.each(["reconcile", "drift"])("a %s dry run is confirmed once, and then names its run", async (kind) => {
  const system = await startRuns();
  const customer = system.business.createCustomer();
  system.pass(MINUTE);
  const dryRun = await system[kind]({ dryRun: true, ...(kind === "drift" && { types: ["customer"] }) });
  const confirm = () => system.finish(confirmRun(system.instance, engineer, dryRun.id, { reason }));
  const run = await confirm();
  expect(run).toMatchObject({ kind, dryRun: false, state: "completed", request: dryRun.request });
  expect(await system.mirrored(customer)).not.toBeNull();
  expect((await readRun(system.instance, engineer, dryRun.id)).confirmedAs).toBe(run.id);
  expect((await confirm()).id).toBe(run.id);
});

test("a run says what it waits for: a pause of everything, a paused handler, or a runner", async () => {
  const system = await startRuns({ config: { handlers: [onEvent("customer.created", "crm", () => {})] } });
  const { db, instance } = system;
  system.business.createCustomer();
  system.pass(MINUTE);
  await db.installation.updateMany({ data: { pausedAt: new Date() } });
  const run = await startReconcile(instance, engineer, { reason });
  expect(run.obstacle).toContain("Everything is paused");
  await db.installation.updateMany({ data: { pausedAt: null } });
  expect((await system.load(run)).obstacle).toBeNull();

  await db.run.updateMany({ data: { dueAt: new Date(Date.now() - 120_000) } });
  expect((await system.load(run)).obstacle).toContain("No runner has picked it up for 2 minutes");

  await db.consumer.updateMany({ data: { pausedAt: new Date() } });
  await workOnce(instance, { kind: "runs" });
  await workOnce(instance, { kind: "sync", background: true });
  expect((await system.load(run)).obstacle).toContain("“crm”, which is paused");
});
