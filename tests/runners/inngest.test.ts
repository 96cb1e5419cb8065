import { InngestTestEngine } from "@inngest/test";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { dueLater, dueNow } from "../../inngest/events.ts";
import { createFunctions } from "../../inngest/functions.ts";
import { runOnInngest } from "../../inngest/runner.ts";
import { inngestRoute, registerApp } from "../../inngest/serve.ts";
import { startRunner } from "../../inngest/start-runner.ts";
import { LIVE_SYNC } from "../../lib/core/work.ts";
import { onEvent } from "../../lib/index.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { activate } from "../../lib/pipeline/deployment/restored.ts";
import { tick } from "../../lib/runner/tick.ts";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { hasPostgres } from "../support/database.ts";
import { gate } from "../support/gate.ts";
import { serveFetch } from "../support/http.ts";
import { createInstallation } from "../support/installation.ts";
import { linkOf } from "../support/runners.ts";
import { engineer, startSystem } from "../support/system.ts";

/** An Inngest that takes events and runs nothing, so that a test runs each function itself. */
async function startWithMailbox(options = {}) {
  const mailbox = { events: [], registered: [], isDown: false };
  const server = await serveFetch(async (request) => {
    if (mailbox.isDown) return new Response(null, { status: 400 });
    if (request.url.includes("/fn/register")) {
      mailbox.registered.push((await request.json()).url);
      return Response.json({ ok: true });
    }
    mailbox.events.push(...(await request.json()));
    return Response.json({ status: 200, ids: ["id"] });
  });
  onTestFinished(server.close);
  const env = { INNGEST_BASE_URL: server.url, INNGEST_EVENT_KEY: "key", INNGEST_SIGNING_KEY: "abcd", ...options.env };
  const system = await startSystem({ ...options, env });
  runOnInngest(linkOf(system.instance));
  const functions = createFunctions(linkOf(system.instance));
  const execute = (id, event, steps = []) =>
    new InngestTestEngine({ function: functions.find(({ opts }) => opts.id === id), events: [event], steps }).execute();
  return { system, mailbox, execute };
}

test("when the Inngest event is not sent, the answer is 200 and the tick gets the event processed", async () => {
  const { system, mailbox, execute } = await startWithMailbox();
  mailbox.isDown = true;
  system.business.createCustomer();
  expect(await system.endpoint.deliver()).toMatchObject({ sent: 1, failed: 0 });
  await system.instance.wake(LIVE_SYNC);
  expect(system.logs).toContainEqual(expect.objectContaining({ msg: "Inngest event not sent" }));

  mailbox.isDown = false;
  await execute("tick", { name: "inngest/scheduled.timer" });
  await execute(
    "sync",
    mailbox.events.find(({ name }) => name === "hookledger/sync.due"),
  );
  expect(await system.db.event.findMany()).toMatchObject([{ state: "processed", inngestRunId: expect.any(String) }]);
});

test("a burst of deliveries shares a few Inngest events, which hold no payload", async () => {
  const { system, mailbox } = await startWithMailbox();
  for (let count = 0; count < 60; count++) system.business.createCustomer();
  await system.endpoint.deliver({ concurrency: 60 });
  await system.instance.wake(LIVE_SYNC);
  expect(mailbox.events.length).toBeLessThanOrEqual(4);
  for (const { data } of mailbox.events) expect(data).toEqual(dueNow(LIVE_SYNC).data);
});

test.skipIf(!hasPostgres)("a command that resumes a handler tells Inngest of its tasks", async () => {
  const greet = onEvent("customer.created", "greet", () => {});
  const { system, mailbox, execute } = await startWithMailbox({ config: { handlers: [greet] } });
  await pause(system.instance, engineer, "greet");
  system.business.createCustomer();
  await system.endpoint.deliver();
  await execute("sync", dueNow(LIVE_SYNC));
  const { instance: command } = await system.startProcess({ role: "client", config: {} });
  await startRunner(command);
  const told = () => mailbox.events.filter(({ data }) => data.queue === "tasks:greet");
  expect(told()).toEqual([]);
  await resume(command, engineer, "greet");
  expect(told()).toHaveLength(1);
});

test("a failed task leaves one event that sleeps until its retry", async () => {
  const failing = onEvent("customer.created", "failing", () => Promise.reject(new Error("Not yet")));
  const { system, mailbox, execute } = await startWithMailbox({
    config: { handlers: [failing] },
    env: { HOOKLEDGER_RETRY_SECONDS: "600" },
  });
  system.business.createCustomer();
  await system.endpoint.deliver();
  await execute("sync", dueNow(LIVE_SYNC));
  await execute(
    "tasks",
    mailbox.events.find(({ name }) => name === "hookledger/tasks.due"),
  );
  const sleeper = mailbox.events.at(-1);
  const { dueAt } = await system.db.task.findFirstOrThrow();
  expect(sleeper).toMatchObject(dueLater({ kind: "tasks", consumer: "failing" }, sleeper.data.at));
  expect(Math.abs(sleeper.data.at - dueAt.getTime())).toBeLessThan(10_000);
  const { ctx } = await execute("tasks", sleeper, [{ id: "wait until it is due", handler: () => null }]);
  expect(ctx.step.sleepUntil).toHaveBeenCalledWith("wait until it is due", new Date(sleeper.data.at));
});

test("a backlog larger than a batch goes on in further steps, and calls for a second run", async () => {
  const { system, mailbox, execute } = await startWithMailbox();
  await system.db.$executeRaw`
    INSERT INTO hookledger.syncs (object_key, cause, background)
    SELECT 'ship_' || n || '|spaceship|', 'related', true FROM generate_series(1, 4500) n`;
  const { result } = await execute("sync", dueNow({ kind: "sync", background: true }));
  expect([result.total >= 4500, await system.db.sync.count()]).toEqual([true, 0]);
  expect(mailbox.events.filter(({ data }) => data.helper)).toHaveLength(1);
});

/** A handler whose tasks wait for `working`, with `count` tasks due. */
async function startWithTasks(count, concurrency, working) {
  const slow = onEvent("customer.created", "slow", working, { concurrency });
  const started = await startWithMailbox({ config: { handlers: [slow] } });
  const { system, mailbox, execute } = started;
  for (let made = 0; made < count; made++) system.business.createCustomer();
  await system.endpoint.deliver();
  await system.instance.wake(LIVE_SYNC);
  await execute("sync", dueNow(LIVE_SYNC));
  const [due] = mailbox.events.splice(0).filter(({ name }) => name === "hookledger/tasks.due");
  const wake = (event) => execute("tasks", event, [{ id: "wait until it is due", handler: () => null }]);
  return { ...started, due, wake };
}

test("a lone event's task takes one step, and leaves no event behind", async () => {
  const { mailbox, due, wake } = await startWithTasks(1, 1, async () => {});
  const { result, ctx } = await wake(due);
  expect([due.data.at, result, ctx.step.run.mock.calls.at(-1)[0]]).toEqual([undefined, { total: 1 }, "batch 1"]);
  expect(mailbox.events).toEqual([]);
});

test("a run that finds every place taken sleeps until a lease ends, and the holder goes on", async () => {
  const working = gate();
  const { system, mailbox, due, wake } = await startWithTasks(3, 1, working.pass);
  const holder = wake(due);
  await working.reached;
  await wake(due);
  const { leasedUntil } = await system.db.task.findFirstOrThrow({ where: { state: "running" } });
  const [sleeper, ...others] = mailbox.events;
  working.open();
  expect([(await holder).result, others]).toEqual([{ total: 3 }, []]);
  expect(sleeper.data.at - leasedUntil.getTime()).toSatisfy((lateMs) => lateMs >= 0 && lateMs < 20_000);
});

test("the places of a holder that died are taken over when its lease ends", async () => {
  const { system, due, wake } = await startWithTasks(2, 1, async () => {});
  await system.db.$executeRaw`
    UPDATE hookledger.tasks SET state = 'running', attempts = 1, lease = 'dead', leased_until = now(), last_attempt_at = now()
    WHERE id = (SELECT min(id) FROM hookledger.tasks)`;
  expect((await wake(due)).result).toEqual({ total: 2 });
  expect(await system.eventStates()).toEqual({ processed: 2 });
});

test("a batch that waits for its last slow task calls a run to its free places", async () => {
  const [first, second] = [gate(), gate()];
  const gates = [first, second];
  const { mailbox, due, wake } = await startWithTasks(3, 2, async () => gates.shift()?.pass());
  const holder = wake(due);
  await second.reached;
  // Time itself is the subject: a batch claims for ten seconds.
  await new Promise((resolve) => setTimeout(resolve, 11_000));
  expect(mailbox.events).toEqual([]);
  second.open();
  await expect.poll(() => mailbox.events).toMatchObject([dueNow(due.data.work)]);
  expect((await wake(mailbox.events[0])).result).toEqual({ total: 1 });
  first.open();
  await holder;
});

test("work that is due and cannot be had is tried ever more rarely", async () => {
  const { system, mailbox, due, wake } = await startWithTasks(1, 1, async () => {});
  await system.db.$executeRaw`
    UPDATE hookledger.installation SET key_fingerprint = NULL, account_id = NULL, stripe_retry_at = now() + interval '1 hour'`;
  const events = [due];
  for (let miss = 0; miss < 7; miss++) {
    await wake(events.at(-1));
    events.push(mailbox.events.at(-1));
  }
  expect(events[1].data.at - Date.now()).toBeLessThanOrEqual(2000);
  expect(events[7].data.at - events[6].data.at).toBe(16_000);
});

const askToRegister = (instance) =>
  inngestRoute(linkOf(instance))(
    new Request("http://127.0.0.1/api/inngest", { method: "PUT", headers: { host: "127.0.0.1" } }),
  );

describe.skipIf(!hasPostgres)("a second server on the database", () => {
  test("does not register at another address, paused or not, until `activate` makes it the deployment", async () => {
    const { system, mailbox } = await startWithMailbox({ env: { HOOKLEDGER_URL: "http://127.0.0.1:1" } });
    await system.startProcess({ role: "worker" });
    await pause(system.instance, engineer);
    const { instance } = await system.startProcess({
      role: "worker",
      env: { HOOKLEDGER_URL: "http://127.0.0.1:2" },
    });
    onTestFinished((await startRunner(instance)).stop);
    await expect.poll(() => system.logs.some(({ msg }) => /^Not registering/.test(msg))).toBe(true);
    expect([(await askToRegister(instance)).status, mailbox.registered]).toEqual([409, []]);
    await activate(instance, engineer);
    await expect.poll(() => mailbox.registered).toEqual(["http://127.0.0.1:2/api/inngest"]);
    expect((await askToRegister(system.instance)).status).toBe(409);
  });

  test("does not register with a key of another mode or account", async () => {
    const { system, mailbox } = await startWithMailbox();
    await tick(system.instance);
    const other = await startSimulator({ seed: 2 });
    onTestFinished(() => other.close());
    for (const STRIPE_SECRET_KEY of [other.secretKey, "sk_live_unused"]) {
      const { instance } = await system.startProcess({ env: { STRIPE_SECRET_KEY, STRIPE_API_BASE: other.url } });
      expect([(await askToRegister(instance)).status, mailbox.registered]).toEqual([409, []]);
    }
    expect((await askToRegister(system.instance)).status).toBe(200);
  });
});

test("with unsigned registration turned off, the route refuses one and the process still registers", async () => {
  vi.stubEnv("INNGEST_ENABLE_UNAUTHED_SYNC", "false");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { system, mailbox } = await startWithMailbox();
  await registerApp(linkOf(system.instance));
  expect([(await askToRegister(system.instance)).status, mailbox.registered.length]).toEqual([401, 1]);
});

test("the serve route refuses a request that Inngest did not sign", async () => {
  const { system } = await startWithMailbox();
  const url = "http://127.0.0.1/api/inngest?fnId=hookledger-tick&stepId=step";
  const response = await inngestRoute(linkOf(system.instance))(
    new Request(url, { method: "POST", body: "{}", headers: { host: "127.0.0.1" } }),
  );
  expect([response.status, (await system.db.installation.findFirst()).tickedAt]).toEqual([401, null]);
});

describe.skipIf(!hasPostgres)("the built app", () => {
  test("has no serve route unless Inngest is configured", async () => {
    const { url } = await (await createInstallation()).serve("start");
    for (const method of ["GET", "POST", "PUT"])
      expect((await fetch(`${url}/api/inngest`, { method })).status).toBe(404);
  });
});
