import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeRun } from "../../cli/run-text.ts";
import { fromPrisma, onCustomer, onEvent, onFulfillment, onObject, PermanentError } from "../../lib/index.ts";
import { readRun } from "../../lib/inspect/lists/run.ts";
import { eraseCustomer } from "../../lib/pipeline/erasure/erase.ts";
import { retryHandler } from "../../lib/pipeline/failures/resolve.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { nextSelected } from "../../lib/runs/replay/item.ts";
import { admin, apiClient, tablesHolding } from "../operations/support.ts";
import { hasPostgres } from "../support/database.ts";
import { startShop } from "../support/shop.ts";
import { engineer } from "../support/system.ts";
import { reason, startRuns } from "./support.ts";

const forwardTo = ({ url, secret }) => [{ name: "shop", url, secret }];

test("a dry run counts the corrections that follow its forwards", async () => {
  const shop = await startShop();
  const system = await startRuns({ config: { forward: forwardTo(shop) } });
  const subscriptions = [1, 2].map(() => system.business.subscribe().subscription);
  system.sim.quietly(() => subscriptions.map((subscription) => system.business.cancel(subscription)));
  const preview = await system.preview({ from: "1h" });
  await system.confirm(preview);
  expect(shop.events.filter(({ hookledger }) => hookledger?.correction).length).toBeGreaterThanOrEqual(2);
  expect(preview.report.preview.verdicts).toEqual({ shop: { send: shop.requests } });
});

describe("events that were never received", () => {
  test.each([{ states: ["dead"] }, { by: "attempted" }])("are left out by %o", async (filter) => {
    const system = await startRuns();
    system.business.createCustomer();
    expect((await system.preview({ from: "1h", ...filter })).counts.selected).toBe(0);
  });

  test("are left out by a release", async () => {
    const handlers = [onEvent("customer.created", "welcome", () => {})];
    const system = await startRuns({ config: { handlers }, env: { HOOKLEDGER_RELEASE: "broken" } });
    system.business.createCustomer();
    await system.deliver();
    system.business.createCustomer();
    expect((await system.preview({ from: "1h", release: "broken" })).counts.selected).toBe(1);
  });

  test("go to the chosen handler alone, and to the others at the next reconciliation", async () => {
    const ran = [];
    const handlers = ["chosen", "other"].map((name) =>
      onEvent("customer.created", name, ({ write }) => write(name, () => ran.push(name))),
    );
    const system = await startRuns({ config: { handlers } });
    system.business.createCustomer();
    system.business.createProduct();
    const preview = await system.preview({ from: "1h", consumers: ["chosen"] });
    expect(preview.report.preview.eventsByType).toEqual({ "customer.created": 1 });
    await system.confirm(preview);
    expect(ran).toEqual(["chosen"]);
    await system.reconcile();
    expect(ran).toEqual(["chosen", "other"]);
  });
});

describe.each(["once", ...(hasPostgres ? ["within"] : [])])("a redo through %s", (how) => {
  /** Five grants of which a release got two wrong, and then the fixed release, which takes the previous grant back. */
  async function startGranting() {
    const app = { isBuggy: true, isDown: false, balances: {}, previous: [] };
    const credits = onEvent("customer.created", "credits", ({ current: { name }, once, within }) => {
      const input = { name, credits: app.isBuggy && name < "c" ? 1 : 100 };
      const grant = ({ credits }, _, previous) => {
        if (app.isDown) throw new PermanentError("Down");
        if (previous) app.previous.push(previous);
        app.balances[name] = (app.balances[name] ?? 0) + credits - (previous?.input.credits ?? 0);
        return `granted ${credits}`;
      };
      return (how === "once" ? once : within(fromPrisma(system.db)).once)(`grant, ${name}`, input, grant);
    });
    const system = await startRuns({ config: { handlers: [credits] } });
    for (const name of "abcde") system.business.createCustomer({ name });
    await system.deliver();
    app.isBuggy = false;
    const redo = (choice) => system.preview({ from: "1h", consumers: ["credits"], redo: true, ...choice });
    return { app, system, redo };
  }

  test("shows both inputs, repeats only what has changed, and gives the effect its previous run", async () => {
    const { app, system, redo } = await startGranting();
    const preview = await redo({ onlyChanged: true });
    expect(preview.report.preview).toMatchObject({
      verdicts: { credits: { redo: 2, unchanged: 3 } },
      changedInputs: { credits: { redo: 2 } },
    });
    expect(describeRun(preview)).toContain('{"name":"a","credits":1} → {"name":"a","credits":100}');
    await system.confirm(preview);
    expect(app.balances).toEqual({ a: 100, b: 100, c: 100, d: 100, e: 100 });
    expect(app.previous).toHaveLength(2);
    expect(app.previous).toContainEqual({ input: { name: "a", credits: 1 }, result: "granted 1" });
  });

  test("takes a choice of keys, and still knows the previous run after a failure", async () => {
    const { app, system, redo } = await startGranting();
    await expect(redo({ keys: ["grant, z"] })).rejects.toThrow("has run no effect with the key");
    const preview = await redo({ keys: [" grant, b\r", ""] });
    expect(preview.report.preview.verdicts).toEqual({ credits: { redo: 1, unchosen: 4 } });
    app.isDown = true;
    await system.confirm(preview);
    app.isDown = false;
    await retryHandler(system.instance, engineer, "credits");
    await system.settle();
    expect(app.balances).toEqual({ a: 1, b: 100, c: 100, d: 100, e: 100 });
  });
});

test("a backfill's dry run shows what would be written, even if that is not JSON", async () => {
  const written = [];
  const plan = onObject("product", "plan", ({ current, write }) =>
    write("name", { name: current.name, seats: 2n }, (value) => written.push(value)),
  );
  const system = await startRuns({ config: { handlers: [plan] } });
  system.sim.quietly(() => system.business.createProduct({ name: "Pro" }));
  const backfill = (dryRun) =>
    system.finish(startBackfill(system.instance, engineer, { reason, types: ["product"], dryRun }));
  expect(describeRun(await backfill(true))).toContain("{ name: 'Pro', seats: 2n }");
  expect(written).toEqual([]);
  await backfill(false);
  expect(written).toEqual([{ name: "Pro", seats: 2n }]);
});

test("a dry run's values are masked, and go with an erasure for good", async () => {
  const input = { note: "Private matter", key: "sk_live_abcdefghijklmnopqrstuvwx" };
  const crm = onEvent("customer.created", "crm", ({ current, once }) => once(current.id, input, () => {}));
  const system = await startRuns({ config: { handlers: [crm] } });
  const customer = system.business.createCustomer();
  await system.deliver();
  const preview = await system.preview({ objectId: customer.id });
  for (const shown of [JSON.stringify(await readRun(system.instance, engineer, preview.id)), describeRun(preview)]) {
    expect(shown).toContain("Private matter");
    expect(shown).not.toContain(input.key);
  }
  const api = await apiClient(system);
  const submit = () => api.post("/runs/replay", { objectId: customer.id }, { "idempotency-key": "one" });
  await system.finish((await submit()).body);
  for (const { body } of [await api.get("/runs"), await api.get(`/runs/${preview.id}`), await submit()])
    expect(JSON.stringify(body)).toMatch(/^(?!.*Private matter).*"storedInput":"\[hidden\]"/);
  await eraseCustomer(system.db, admin, customer.id);
  await system.preview({ objectId: customer.id });
  expect(await tablesHolding(system.db, "Private matter")).toEqual([]);
});

const story = fc.array(
  fc.record({
    action: fc.constantFrom("subscribe", "checkout", "renew", "cancel", "refund", "rename"),
    subject: fc.nat(),
    events: fc.constantFrom("delivered", "dropped", "dropped", "half dropped", "never made"),
    seconds: fc.constantFrom(0, 0, 5),
  }),
  { minLength: 5, maxLength: 9 },
);
const choice = fc.constantFrom(
  {},
  {},
  { resend: true },
  { types: ["invoice.*", "customer.subscription.*"] },
  { states: ["processed"], resend: true },
  { consumers: ["receipt", "shop"] },
  { consumers: ["ship"], redo: true },
  { consumers: ["receipt"], redo: true, onlyChanged: true },
);
const cases = fc.sample(fc.record({ story, choice }), {
  seed: Number(process.env.SEED ?? 17),
  numRuns: Number(process.env.CASES ?? 8),
});

test.each(cases)("on an unchanged Stripe, a replay does exactly what its dry run listed (case %#)", async (given) => {
  const done = [];
  const note = (consumer, name) => (input) => void done.push([consumer, name, JSON.stringify(input)].join(" "));
  let rate = 1;
  const handlers = [
    onEvent("invoice.paid", "receipt", ({ current: { id, number }, once }) =>
      once(id, { id, rate: /[02468]$/.test(number) ? rate : 1 }, note("receipt", id)),
    ),
    onFulfillment("ship", ({ fulfillment: { id, state }, once }) =>
      once(`${id} ${state}`, state, note("ship", `${id} ${state}`)),
    ),
    onObject("subscription", "plan", ({ current: { id, status }, write }) => write(id, status, note("plan", id))),
    onCustomer("access", ({ customerId, hasAccess, write }) =>
      write(customerId, hasAccess, note("access", customerId)),
    ),
  ];
  const shop = await startShop();
  const system = await startRuns({ config: { handlers, forward: forwardTo(shop) } });
  const { business, sim, endpoint, until } = system;
  // A correction waits some seconds for Stripe's own event, and none is on its way here.
  system.until = (value) =>
    until(async () => {
      await system.db.task.updateMany({
        where: { kind: "correction", state: "pending" },
        data: { dueAt: new Date(0) },
      });
      return value();
    });
  const sales = [business.subscribe()];
  await system.deliver();
  for (const { action, subject, events, seconds } of given.story) {
    const { subscription, charge, invoice } = sales[subject % sales.length];
    const isLive = sim.get(subscription.id).status !== "canceled";
    const act = {
      subscribe: () => sales.push(business.subscribe()),
      checkout: () => business.checkout(),
      renew: () => isLive && business.renew(subscription),
      cancel: () => isLive && business.cancel(subscription),
      refund: () => sim.get(charge.id).refunded || business.refund(charge),
      rename: () => business.updateCustomer(invoice.customer, { name: `Name ${subject}` }),
    }[action];
    system.pass(seconds);
    if (events === "never made") sim.quietly(act);
    else act();
    for (const [index, event] of endpoint.take().entries())
      if (events === "delivered" || (events === "half dropped" && index % 2 === 0)) endpoint.enqueue(event);
    await endpoint.deliver();
  }
  await system.settle();
  rate = 2;
  done.length = 0;
  shop.events.length = 0;

  const dryRun = await system.preview({ from: "365d", ...given.choice });
  expect([done, shop.events]).toEqual([[], []]);
  const before = await system.db.change.count();
  const run = await system.confirm(dryRun);
  await system.settle();
  expect(run.counts.replayed).toBe(dryRun.counts.selected);

  const { effects, changes } = dryRun.report.preview;
  const listed = (...verdicts) => effects.filter(({ verdict }) => verdicts.includes(verdict));
  const described = (some) => some.map(({ consumer, name, input }) => [consumer, name, input].join(" ")).sort();
  const isWrite = (line) => /^(plan|access) /.test(line);
  expect(listed("error")).toEqual([]);
  expect(done.filter((line) => !isWrite(line)).sort()).toEqual(described(listed("run", "redo")));
  // Writing the same state twice is the same as writing it once.
  expect([...new Set(done.filter(isWrite))].sort()).toEqual(described(listed("write")));
  expect(shop.events.map(({ id, hookledger, data }) => (hookledger?.correction ? data.object.id : id)).sort()).toEqual(
    listed("send", "resend")
      .map(({ eventId, objectId }) => eventId ?? objectId)
      .sort(),
  );
  const changed = await system.db.change.findMany({ orderBy: { id: "asc" }, skip: before });
  expect(new Set(changed.map(({ objectKey }) => objectKey.split("|")[0]))).toEqual(
    new Set(changes.map(({ objectId }) => objectId)),
  );
});

test("an event whose payload is gone is not said to be sent", async () => {
  const shop = await startShop();
  const system = await startRuns({ config: { forward: forwardTo(shop) } });
  system.business.createProduct();
  await system.deliver();
  await system.db.event.updateMany({ data: { payload: null } });
  expect((await system.preview({ from: "1h", resend: true })).report.preview.verdicts).toEqual({ shop: { error: 1 } });
});

test("an effect that failed is shown with the first input, which is what it gets again", async () => {
  const [given, app] = [[], { plan: "old" }];
  const crm = onEvent("customer.created", "crm", ({ current, once }) =>
    once(current.id, app.plan, (plan) => {
      if (given.push(plan) === 1) throw new PermanentError("Down");
    }),
  );
  const system = await startRuns({ config: { handlers: [crm] } });
  system.business.createCustomer();
  await system.deliver();
  app.plan = "new";
  const preview = await system.preview({ from: "1h" });
  expect(preview.report.preview.effects).toMatchObject([{ verdict: "retry", storedInput: '"old"', input: '"new"' }]);
  await system.confirm(preview);
  expect(given).toEqual(["old", "old"]);
});

test("a dry run and its replay never cut one customer's events apart", async () => {
  const system = await startRuns();
  const customers = [1, 2].map(() => system.business.createCustomer());
  for (const name of "abc") {
    system.pass(1);
    for (const customer of customers) system.business.updateCustomer(customer, { name });
  }
  const { id } = await system.preview({ from: "1h" });
  const first = await nextSelected(system.db, id, undefined, 2);
  expect([first.length, new Set(first.map(({ data }) => data.objectKey)).size]).toEqual([4, 1]);
});
