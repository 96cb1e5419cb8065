import { expect, test } from "vitest";
import { onEvent, onFulfillment, onObject, PermanentError } from "../../lib/index.ts";
import { markRestored } from "../../lib/pipeline/deployment/restored.ts";
import { listFailureGroups } from "../../lib/pipeline/failures/groups.ts";
import { dismissFailures } from "../../lib/pipeline/failures/resolve.ts";
import { workOnce } from "../../lib/runner/work-once.ts";
import { confirmRun } from "../../lib/runs/confirm.ts";
import { cancelRun } from "../../lib/runs/engine/cancel.ts";
import { previewReplay } from "../../lib/runs/replay/start.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { startShop } from "../support/shop.ts";
import { engineer } from "../support/system.ts";
import { DAY, reason, recordingHandlers, startRuns } from "./support.ts";

/** A handler whose effect records its customer and idempotency key. */
function welcoming() {
  const sent: [string, string][] = [];
  const handler = onEvent("customer.created", "welcome", ({ current, once }) =>
    once(current.id, current.id, (id, key) => void sent.push([id, key])),
  );
  return { sent, config: { handlers: [handler] } };
}

async function everything(db) {
  const tables = [
    "event",
    "sync",
    "fence",
    "mirroredObject",
    "change",
    "link",
    "task",
    "attempt",
    "effect",
    "fulfillment",
  ];
  return Promise.all(tables.map((table) => db[table].findMany()));
}

describeOnEachRunner("replay", (runner) => {
  test("finds what a broken release reported as done, by attempt time or release, and redoes its effects", async () => {
    const { sent, config } = welcoming();
    const system = await startRuns({ runner, config, env: { HOOKLEDGER_RELEASE: "broken" } });
    const { business, sim } = system;
    // Made long before it was attempted, so that a window of creation would miss it.
    const harmed = sim.clock.at(sim.clock.now() - DAY, () => business.createCustomer());
    await system.deliver();
    const mendedAt = new Date().toISOString();
    system.instance.release = "mended";
    business.createCustomer();
    await system.deliver();

    const byTime = await system.preview({ from: "6h", to: mendedAt, by: "attempted" });
    expect(byTime.report.preview).toMatchObject({ events: 1, verdicts: { welcome: { done: 1 } } });
    await expect(system.preview({ release: "brok" })).rejects.toThrow(
      /release “brok”\. .*: mended \(last at .* UTC\), broken \(last at/,
    );
    const redo = await system.preview({ release: "broken", consumers: ["welcome"], redo: true });
    expect(redo.report.preview.effects).toMatchObject([{ verdict: "redo", name: harmed.id }]);
    expect(await system.confirm(redo)).toMatchObject({ state: "completed", counts: { replayed: 1, tasksDone: 1 } });
    expect(sent).toHaveLength(3);
    expect(sent[2][0]).toBe(harmed.id);
    expect(sent[2][1]).not.toBe(sent[0][1]);
    const audit = await system.db.auditEntry.findFirst({ where: { action: "replay.start" } });
    expect(audit).toMatchObject({ actor: engineer.name, details: { reason, selection: { redo: true } } });
  });

  test("a dry run changes nothing, and what is confirmed is what it showed, once", async () => {
    const { handlers, receipts, shipped } = recordingHandlers();
    const system = await startRuns({ runner, config: { handlers } });
    const { business, sim, instance } = system;
    const done = business.subscribe();
    await system.deliver();
    sim.quietly(() => business.updateCustomer(done.invoice.customer, { name: "Quiet" }));
    const missed = business.subscribe();
    const before = await everything(system.db);

    const preview = await system.preview({ from: "1h" });
    expect(await everything(system.db)).toEqual(before);
    expect(preview.counts).toMatchObject({ selected: sim.events.length, missed: system.endpoint.take().length });
    const { verdicts, changes, reads } = preview.report.preview;
    expect(verdicts).toEqual({ receipt: { done: 1, run: 1 }, ship: { done: 1, run: 1 } });
    expect(changes.find(({ kind }) => kind === "updated").differences).toEqual([
      { path: "name", before: null, after: "Quiet" },
    ]);
    expect(reads).toBeGreaterThan(0);

    business.subscribe();
    const [one, other] = await Promise.all([1, 2].map(() => confirmRun(instance, engineer, preview.id, { reason })));
    expect(other.id).toBe(one.id);
    expect(await system.finish(one)).toMatchObject({
      state: "completed",
      counts: { replayed: preview.counts.selected },
    });
    expect((await system.confirm(preview)).id).toBe(one.id);
    for (const effects of [receipts, shipped]) expect(effects).toEqual([done.invoice.id, missed.invoice.id]);
  });
});

test("a new handler gets past events only when history is included", async () => {
  const { sent, config } = welcoming();
  const system = await startRuns();
  const customer = system.sim.clock.at(system.sim.clock.now() - DAY, () => system.business.createCustomer());
  await system.deliver();
  await system.restart({ config });
  const plain = await system.preview({ objectId: customer.id });
  expect(plain.report.preview.verdicts).toEqual({ welcome: { history: 1 } });
  await system.confirm(plain);
  expect(sent).toEqual([]);
  await system.confirm(await system.preview({ objectId: customer.id, history: true }));
  expect(sent).toHaveLength(1);
});

test("a destination is sent what it already took only when asked", async () => {
  const shop = await startShop();
  const system = await startRuns({ config: { forward: [{ name: "shop", url: shop.url, secret: shop.secret }] } });
  const [{ id: eventId }] = system.sim.eventsOf(() => system.business.createProduct());
  await system.deliver();
  for (const [resend, verdict, requests] of [
    [false, "sent", 1],
    [true, "resend", 2],
  ]) {
    const preview = await system.preview({ eventId, resend });
    expect(preview.report.preview.verdicts).toEqual({ shop: { [verdict]: 1 } });
    await system.confirm(preview);
    expect(shop.requests).toBe(requests);
  }
});

test("a customer's replay takes in all that is theirs, and filters narrow it", async () => {
  const plan = onObject("subscription", "plan", ({ write }) => write("plan", () => {}));
  const system = await startRuns({ config: { handlers: [plan, ...recordingHandlers().handlers] } });
  const { invoice } = system.business.subscribe();
  system.business.subscribe();
  await system.deliver();
  const preview = async (filters) => (await system.preview({ objectId: invoice.customer, ...filters })).report.preview;
  expect((await preview({})).verdicts).toEqual({ plan: { write: 1 }, receipt: { done: 1 }, ship: { done: 1 } });
  expect(await preview({ consumers: ["receipt"] })).toMatchObject({ eventsByType: { "invoice.paid": 1 } });
  expect(Object.keys((await preview({ types: ["invoice.pa*"] })).eventsByType)).toEqual([
    "invoice.paid",
    "invoice.payment_succeeded",
  ]);
  expect((await preview({ states: ["dead"] })).events).toBe(0);
});

test("a group of failures is replayed for its handler alone, and one that fails again leaves the run incomplete", async () => {
  let isBroken = true;
  let bystander = 0;
  const handlers = [
    onEvent("customer.created", "crm", ({ once, current }) =>
      once(current.id, null, () => (isBroken ? Promise.reject(new PermanentError("No")) : 1)),
    ),
    onEvent("customer.created", "bystander", () => void bystander++),
  ];
  const system = await startRuns({ config: { handlers } });
  system.business.createCustomer();
  await system.deliver();
  const [{ id: failureGroup }] = await listFailureGroups(system.instance.db, engineer);
  expect(await system.confirm(await system.preview({ failureGroup }))).toMatchObject({
    state: "incomplete",
    counts: { unfinished: 1 },
  });
  isBroken = false;
  expect(await system.confirm(await system.preview({ failureGroup }))).toMatchObject({ state: "completed" });
  expect([await system.eventStates(), bystander]).toEqual([{ processed: 1 }, 1]);
});

test("the tasks held after a restore are previewed and run like any replay", async () => {
  const { sent, config } = welcoming();
  const system = await startRuns({ config });
  system.business.createCustomer();
  await markRestored(system.instance.db, engineer);
  await system.reconcile();
  expect(sent).toEqual([]);
  const preview = await system.preview({ held: true });
  expect(preview.report.preview.verdicts).toEqual({ welcome: { run: 1 } });
  await system.confirm(preview);
  expect(sent).toHaveLength(1);
});

test("a window replay runs nothing that is held or was dismissed, and a replay of its very event does", async () => {
  const { handlers, receipts, shipped } = recordingHandlers();
  const system = await startRuns({ config: { handlers } });
  const { instance, sim } = system;
  const { invoice } = system.business.subscribe();
  await markRestored(instance.db, engineer);
  const aside = { receipt: { aside: 1 }, ship: { aside: 1 } };
  const replayWindow = async () => {
    const preview = await system.preview({ from: "1h" });
    await system.confirm(preview);
    return [preview.report.preview.verdicts, receipts, shipped];
  };

  // First its events were never received, then their tasks are held, and then those are dismissed.
  expect(await replayWindow()).toEqual([aside, [], []]);
  expect(await replayWindow()).toEqual([aside, [], []]);
  for (const { id } of await listFailureGroups(instance.db, engineer))
    await dismissFailures(instance.db, engineer, id, reason);
  expect(await replayWindow()).toEqual([aside, [], []]);

  await system.confirm(await system.preview({ eventId: sim.events.find(({ type }) => type === "invoice.paid").id }));
  expect([receipts, shipped]).toEqual([[invoice.id], [invoice.id]]);
});

test("a redo reaches a purchase of which one event was never received", async () => {
  const { handlers, shipped } = recordingHandlers();
  const system = await startRuns({ config: { handlers } });
  const { invoice } = system.business.subscribe();
  for (const event of system.endpoint.take()) if (event.type !== "invoice.created") system.endpoint.enqueue(event);
  await system.deliver();
  await system.confirm(await system.preview({ from: "1h", consumers: ["ship"], redo: true }));
  expect(shipped).toEqual([invoice.id, invoice.id]);
});

test("a redo waits for a task that is running", async () => {
  const { sent, config } = welcoming();
  const system = await startRuns({ config });
  system.business.createCustomer();
  await system.deliver();
  const preview = await system.preview({ from: "1h", consumers: ["welcome"], redo: true });
  await system.db.task.updateMany({
    data: { state: "running", lease: "another", leasedUntil: new Date(Date.now() + 60_000) },
  });
  const run = await confirmRun(system.instance, engineer, preview.id, { reason });
  await workOnce(system.instance, { kind: "runs" });
  await workOnce(system.instance, { kind: "sync", background: true });
  expect(await system.db.sync.findMany()).toMatchObject([{ errorCode: "object_busy", attempts: 0 }]);
  await system.db.task.updateMany({ data: { state: "done", lease: null, leasedUntil: null } });
  expect(await system.finish(run)).toMatchObject({ state: "completed" });
  expect(sent).toHaveLength(2);
});

test("a replay of failures that it cannot reach does not show as clean", async () => {
  const refuseShipping = onFulfillment("ship", ({ fulfillment }) => {
    if (fulfillment.state === "fulfilled") throw new PermanentError("No");
  });
  const system = await startRuns({ config: { handlers: [refuseShipping] } });
  const { charge } = system.business.subscribe();
  await system.deliver();
  system.business.refund(charge);
  await system.deliver();
  const [{ id: failureGroup }] = await listFailureGroups(system.instance.db, engineer);
  expect(await system.confirm(await system.preview({ failureGroup }))).toMatchObject({
    state: "incomplete",
    gaps: [expect.stringContaining("which a replay does not run: 1")],
  });
});

test("a replay says, as its dry run did, that Stripe has no events from before 30 days", async () => {
  const system = await startRuns();
  system.business.createCustomer();
  await system.deliver();
  expect((await system.confirm(await system.preview({ from: "45d" }))).notes).toEqual([
    expect.stringContaining("30 days"),
  ]);
});

test("a window replay that could not look for events never received does not show as clean", async () => {
  const system = await startRuns();
  await system.restart({ env: { STRIPE_SECRET_KEY: system.sim.restrictedKey({ deny: ["event"] }) } });
  system.business.createCustomer();
  await system.deliver();
  const run = await system.confirm(await system.preview({ from: "1h" }));
  expect(run).toMatchObject({ state: "incomplete", counts: { replayed: 1 } });
});

test("cancelling a redo takes back what has not begun", async () => {
  const { sent, config } = welcoming();
  const system = await startRuns({ config });
  const { instance } = system;
  system.business.createCustomer();
  await system.deliver();
  const preview = await system.preview({ from: "1h", consumers: ["welcome"], redo: true });
  const run = await confirmRun(instance, engineer, preview.id, { reason });
  await workOnce(instance, { kind: "runs" });
  await workOnce(instance, { kind: "sync", background: true });
  expect(await system.eventStates()).toEqual({ pending: 1 });
  expect(await cancelRun(instance, engineer, run.id)).toMatchObject({ state: "cancelled" });
  await system.settle();
  expect([sent.length, await system.eventStates()]).toEqual([1, { processed: 1 }]);
});

test("cancelling a redo also stops what is being read", async () => {
  const { sent, config } = welcoming();
  const system = await startRuns({ config });
  const { instance } = system;
  const customer = system.business.createCustomer();
  await system.deliver();
  const preview = await system.preview({ from: "1h", consumers: ["welcome"], redo: true });
  const run = await confirmRun(instance, engineer, preview.id, { reason });
  await workOnce(instance, { kind: "runs" });
  const read = system.sim.hold(`/v1/customers/${customer.id}`);
  const syncing = workOnce(instance, { kind: "sync", background: true });
  await read.reached;
  await cancelRun(instance, engineer, run.id);
  read.release();
  await syncing;
  await system.settle();
  expect([sent.length, await system.eventStates()]).toEqual([1, { processed: 1 }]);
});

test("a replay that is unclear, unsafe or stale is refused with the reason", async () => {
  const { config } = welcoming();
  const system = await startRuns({ config });
  const refusals = [
    [{}, "Say what to replay"],
    [{ from: "1h", redo: true }, "exactly one"],
    [{ from: "1h", resend: true }, "needs a destination"],
    [{ from: "1h", consumers: ["welcom"] }, "There are: welcome"],
    [{ from: "1h", states: ["failed"] }, "not one of pending"],
    [{ to: "1h" }, "when the window starts"],
  ];
  for (const [input, message] of refusals)
    await expect(previewReplay(system.instance, engineer, input)).rejects.toThrow(message);
  system.business.createCustomer();
  await system.deliver();
  const preview = await system.preview({ from: "1h" });
  await system.restart({ config: {} });
  await expect(system.confirm(preview)).rejects.toThrow("have changed since the dry run");
  system.pass(2 * DAY);
  await expect(system.confirm(preview)).rejects.toThrow("over 24 hours old");
});
