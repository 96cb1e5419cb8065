import { describe, expect, test } from "vitest";
import { onEvent, onObject, PermanentError } from "../../lib/index.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { runDueTasks } from "../../lib/pipeline/dispatch/run-due.ts";
import { listFailureGroups } from "../../lib/pipeline/failures/groups.ts";
import { dismissFailures, retryFailures } from "../../lib/pipeline/failures/resolve.ts";
import { listUnknownEffects, settleEffect } from "../../lib/pipeline/failures/unknown-effects.ts";
import { requestSyncs } from "../../lib/pipeline/ledger/sync-queue.ts";
import { syncDue } from "../../lib/pipeline/sync/sync-due.ts";
import { hasPostgres } from "../support/database.ts";
import { gate } from "../support/gate.ts";
import { describeOnEachRunner } from "../support/runners.ts";
import { engineer, type System, startSystem } from "../support/system.ts";

async function replay({ db, instance, settle }: System, eventId: string, options = {}) {
  const { objectKey: key } = await db.event.findUniqueOrThrow({ where: { id: eventId } });
  await requestSyncs(db, [{ key, eventId, cause: "replay", background: true, runId: "run_1", options }]);
  await instance.wake();
  await settle();
}

describeOnEachRunner("handlers", (runner) => {
  test("invoice.paid redelivered, doubled under a new id and replayed after 40 days has one effect", async () => {
    const receipts = [];
    const receipt = onEvent("invoice.paid", "receipt", async ({ current, once }) => {
      return `Receipt ${await once(current.id, current.id, (id) => receipts.push(id))}`;
    });
    const system = await startSystem({ runner, config: { handlers: [receipt] } });
    const { invoice } = system.business.subscribe();
    const paid = system.sim.events.find(({ type }) => type === "invoice.paid");
    await system.deliver({ duplicate: 1 });
    system.sim.reissue(paid);
    await system.deliver();
    await system.db.$executeRaw`UPDATE hookledger.effects SET started_at = now() - interval '40 days'`;
    await replay(system, paid.id);
    expect(receipts).toEqual([invoice.id]);
    expect(await system.db.attempt.findMany()).toMatchObject(
      Array(3).fill({ outcome: "succeeded", message: "Receipt 1", release: system.instance.release }),
    );
  });

  test("a handler that throws after its first once skips it on the retry, and holds up no other", async () => {
    const done = [];
    let fails = true;
    const twoSteps = onEvent(
      "customer.created",
      "two-steps",
      async ({ current, once }) => {
        await once(`${current.id}:first`, null, () => done.push("first"));
        if (fails) throw new Error("The mail server is down");
        await once(`${current.id}:second`, null, () => done.push("second"));
      },
      { attempts: 100 },
    );
    const other = onObject("customer", "other", () => void done.push("other"));
    const system = await startSystem({ runner, config: { handlers: [twoSteps, other] } });
    system.business.createCustomer();
    await system.endpoint.deliver();
    await system.until(async () => done.includes("other") && (await system.eventStates()).retrying);
    fails = false;
    await system.settle();
    expect(done.toSorted()).toEqual(["first", "other", "second"]);
    expect(await system.eventStates()).toEqual({ processed: 1 });
  });

  test("a task dies by itself, at once if its failure is permanent, and a person retries or dismisses its group", async () => {
    let fails = true;
    const handlers = [
      onEvent("customer.created", "flaky", ({ current }) => {
        if (fails) throw new Error(`No account for ${current.id}`);
      }),
      onEvent("customer.created", "hopeless", () => {
        throw new PermanentError("No such plan");
      }),
    ];
    const system = await startSystem({ runner, config: { handlers } });
    system.business.createCustomer();
    system.business.createCustomer();
    await system.deliver();
    expect(await system.eventStates()).toEqual({ dead: 2 });
    const tasks = await system.db.task.findMany({ orderBy: { consumer: "asc" } });
    expect(tasks.map(({ attempts }) => attempts)).toEqual([3, 3, 1, 1]);

    const groups = await listFailureGroups(system.instance.db, engineer);
    const [flaky, hopeless] = groups.toSorted((a, b) => a.consumer.localeCompare(b.consumer));
    expect(groups.map(({ count }) => count)).toEqual([2, 2]);
    fails = false;
    await retryFailures(system.instance, engineer, flaky.id);
    await dismissFailures(system.instance.db, engineer, hopeless.id, "The plan is retired");
    await system.settle();
    expect(await system.eventStates()).toEqual({ processed: 2 });
  });

  test("a paused handler waits without using attempts while the others run", async () => {
    const ran = [];
    const handlers = ["held", "free"].map((name) => onObject("customer", name, () => void ran.push(name)));
    const system = await startSystem({ runner, config: { handlers } });
    await pause(system.instance, engineer, "held");
    system.business.createCustomer();
    await system.endpoint.deliver();
    await system.until(() => system.db.task.count({ where: { state: "done" } }));
    expect([ran, await system.eventStates()]).toEqual([["free"], { pending: 1 }]);
    await resume(system.instance, engineer, "held");
    await system.settle();
    expect(await system.db.task.findMany()).toMatchObject([{ attempts: 1 }, { attempts: 1 }]);
  });

  test("a retry starts from Stripe's current object, and can read related ones", async () => {
    const seen = [];
    const plan = onObject("subscription", "plan", async ({ current, read }) => {
      const product = await read("product", current.items.data[0].price.product);
      seen.push([current.status, product.name]);
      if (seen.length > 1) return;
      system.sim.quietly(() => system.business.cancel(current));
      throw new Error("Try again");
    });
    const system = await startSystem({ runner, config: { handlers: [plan] } });
    const price = system.sim.quietly(() =>
      system.business.createPrice({ product: system.business.createProduct({ name: "Pro" }) }),
    );
    system.business.subscribe({ price });
    await system.endpoint.send(system.endpoint.take().find(({ type }) => type === "customer.subscription.created"));
    await system.settle();
    expect(seen.slice(0, 2)).toEqual([
      ["active", "Pro"],
      ["canceled", "Pro"],
    ]);
  });

  test("an event with nothing to retrieve gives its handler the payload", async () => {
    const seen = [];
    const system = await startSystem({
      runner,
      config: { handlers: [onEvent("invoice.upcoming", "warn", ({ current }) => void seen.push(current.amount_due))] },
    });
    system.business.emit("invoice.upcoming", { object: "invoice", amount_due: 1200 });
    await system.deliver();
    expect(seen).toEqual([1200]);
  });
});

test("a new handler gets what is delivered after its start, and history only from a replay that includes it", async () => {
  const system = await startSystem();
  const [old, retried] = system.sim.clock.at(system.sim.clock.now() - 60, () =>
    [1, 2].map(() => system.sim.eventsOf(() => system.business.createCustomer())[0]),
  );
  await system.deliver();
  const seen = [];
  await system.restart({
    config: { handlers: [onEvent("customer.*", "late", ({ event }) => void seen.push(event.id))] },
  });
  await system.endpoint.send(retried);
  await replay(system, old.id);
  expect(seen).toEqual([retried.id]);
  await replay(system, old.id, { history: true });
  expect(seen).toEqual([retried.id, old.id]);
});

test("a redo runs completed effects once more, under a new idempotency key", async () => {
  const keys = [];
  const mail = onEvent("customer.created", "mail", async ({ current, once }) => {
    await once(current.id, null, (_, key) => keys.push(key));
  });
  const system = await startSystem({ config: { handlers: [mail] } });
  system.business.createCustomer();
  await system.deliver();
  for (const options of [{ redo: true }, { redo: true }, {}]) await replay(system, system.sim.events[0].id, options);
  expect([keys.length, new Set(keys).size]).toEqual([2, 2]);
  expect(keys[0].length).toBeLessThanOrEqual(255);
});

test("tasks of one handler and object run one at a time, and two tasks never start one key together", async () => {
  const [together, most] = [
    { object: 0, key: 0 },
    { object: 0, key: 0 },
  ];
  const overlap = async (what) => {
    most[what] = Math.max(most[what], ++together[what]);
    await system.db.task.count();
    together[what]--;
  };
  const handlers = [
    onEvent("customer.updated", "lane", () => overlap("object")),
    onEvent("product.created", "shared-key", ({ once }) => once("the-one-key", null, () => overlap("key"))),
  ];
  const system = await startSystem({ config: { handlers } });
  const customer = system.business.createCustomer();
  for (let count = 0; count < 8; count++) {
    system.business.updateCustomer(customer, { name: `Name ${count}` });
    system.business.createProduct();
  }
  await system.deliver();
  expect(most).toEqual({ object: 1, key: 1 });
  expect(await system.db.task.count({ where: { state: "done", attempts: 1 } })).toBe(16);
});

test("a handler past its time limit fails, gets no further effect, and runs again when it does end", async () => {
  const stuck = gate();
  const writes = [];
  const slow = onObject(
    "customer",
    "slow",
    async ({ current, write }) => {
      await write("name", async () => {
        if (!stuck.isReached) await stuck.pass();
        writes.push(current.name);
      });
      await write("after", () => writes.push("after"));
    },
    { timeoutSeconds: 0.5, attempts: 10 },
  );
  const system = await startSystem({ config: { handlers: [slow] } });
  const customer = system.business.createCustomer({ name: "Old" });
  await system.endpoint.deliver();
  await syncDue(system.instance, false);
  system.sim.quietly(() => system.business.updateCustomer(customer, { name: "New" }));
  await system.settle();
  expect(await system.db.attempt.findFirst({ orderBy: { id: "asc" } })).toMatchObject({ errorCode: "timed_out" });
  writes.length = 0;
  stuck.open();
  await system.until(() => writes.length >= 3);
  expect(writes).toEqual(["Old", "New", "after"]);
});

describe.skipIf(!hasPostgres)("an effect that was cut off", () => {
  /** Leaves a worker frozen inside an effect, with its lease run out. */
  async function cutOff(age: string) {
    const frozen = gate();
    const calls = [];
    const mail = onEvent("customer.created", "mail", async ({ current, once }) => {
      await once(current.id, { name: current.name }, async (input, key) => {
        calls.push([input, key]);
        if (calls.length === 1) await frozen.pass();
      });
    });
    const system = await startSystem({ config: { handlers: [mail] }, env: { HOOKLEDGER_RELEASE: "4f2a9c1" } });
    const customer = system.business.createCustomer({ name: "First" });
    await system.endpoint.deliver();
    await syncDue(system.instance, false);
    const stop = new AbortController();
    const worker = runDueTasks((await system.startProcess()).instance, "mail", { signal: stop.signal });
    await frozen.reached;
    stop.abort();
    system.sim.quietly(() => system.business.updateCustomer(customer, { name: "Second" }));
    await system.db
      .$executeRaw`UPDATE hookledger.effects SET held_until = now(), started_at = now() - ${age}::interval`;
    await system.db.$executeRaw`UPDATE hookledger.tasks SET leased_until = now()`;
    await system.settle();
    return { system, calls, thaw: () => Promise.all([frozen.open(), worker]) };
  }

  test("runs again with the same input and idempotency key", async () => {
    const { system, calls, thaw } = await cutOff("1 hour");
    await thaw();
    await system.settle();
    expect(calls).toEqual([calls[0], calls[0]]);
    expect(calls[0][0]).toEqual({ name: "First" });
    expect(await system.db.attempt.findMany({ where: { outcome: "cut_off" } })).toMatchObject([{ release: "4f2a9c1" }]);
  });

  test.for([true, false])("more than 24 hours ago waits for a person (it happened: %s)", async (happened) => {
    const { system, calls, thaw } = await cutOff("25 hours");
    expect([calls.length, await system.eventStates()]).toEqual([1, { dead: 1 }]);
    const [{ consumer, key }] = await listUnknownEffects(system.instance.db, engineer);
    await settleEffect(system.instance, engineer, { consumer, key, happened });
    await system.settle();
    expect([calls.length, await system.eventStates()]).toEqual([happened ? 1 : 2, { processed: 1 }]);
    await thaw();
  });
});

test("tasks that were claimed behind a slow one are given back, and a pause then holds them unattempted", async () => {
  const stuck = gate();
  let calls = 0;
  const handler = onObject("customer", "mostly-quick", () => (++calls === 3 ? stuck.pass() : undefined), {
    concurrency: 1,
  });
  const system = await startSystem({ config: { handlers: [handler] } });
  for (let count = 0; count < 30; count++) system.business.createCustomer();
  await system.endpoint.deliver();
  await syncDue(system.instance, false);
  const worker = runDueTasks(system.instance, "mostly-quick");
  await stuck.reached;
  await pause(system.instance, engineer, "mostly-quick");
  const untouched = { where: { state: "pending", attempts: 0, lastAttemptAt: null } };
  await expect.poll(() => system.db.task.count(untouched)).toBe(27);
  stuck.open();
  await worker;
  expect(calls).toBe(3);
});
