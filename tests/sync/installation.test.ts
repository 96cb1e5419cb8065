import { describe, expect, test } from "vitest";
import { onEvent } from "../../lib/index.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { activate, markRestored } from "../../lib/pipeline/deployment/restored.ts";
import { readStatus } from "../../lib/pipeline/deployment/status.ts";
import { tick } from "../../lib/runner/tick.ts";
import { faults, startSimulator } from "../../lib/testing/simulator/index.ts";
import { hasPostgres } from "../support/database.ts";
import { drain, engineer, startSystem } from "../support/system.ts";

function greeter(name = "greet") {
  const greeted = [];
  return {
    greeted,
    config: { handlers: [onEvent("customer.created", name, ({ current }) => void greeted.push(current.id))] },
  };
}

test.for([[[]], [["account"]]])(
  "with another account's key nothing is processed, and the message says why (denied: %s)",
  async ([deny]) => {
    const system = await startSystem();
    system.business.createCustomer();
    await system.deliver();
    const other = await startSimulator({ seed: 2 });
    await system.restart({ env: { STRIPE_SECRET_KEY: other.restrictedKey({ deny }), STRIPE_API_BASE: other.url } });
    system.business.createCustomer();
    await system.endpoint.deliver();
    await drain(system.instance);
    await other.close();
    expect(await system.eventStates()).toEqual({ processed: 1, pending: 1 });
    expect((await readStatus(system.instance)).hold.message).toContain(`serves ${system.sim.accountId}, but`);
    await system.restart();
    await system.settle();
    expect(await system.eventStates()).toEqual({ processed: 2 });
  },
);

test("a key is not trusted while Stripe fails to say whose it is", async () => {
  const system = await startSystem();
  const mend = system.sim.intercept(({ path }) => (path === "/v1/account" ? faults.serverError() : undefined));
  system.business.createCustomer();
  await system.endpoint.deliver();
  await drain(system.instance);
  expect(await system.eventStates()).toEqual({ pending: 1 });
  expect((await readStatus(system.instance)).stripeOutage).toMatchObject({ code: "stripe_unavailable" });
  mend();
  await system.settle();
  expect((await readStatus(system.instance)).accountId).toBe(system.sim.accountId);
});

test("a worker at another address runs nothing until it is activated there, or Stripe delivers with the old one gone", async () => {
  const { greeted, config } = greeter();
  const system = await startSystem({ config, env: { HOOKLEDGER_URL: "https://hooks.example.com" } });
  const first = system.business.createCustomer();
  await system.endpoint.deliver();
  const staging = { env: { HOOKLEDGER_URL: "https://staging.example.com" } };
  await system.restart(staging);
  await resume(system.instance, engineer);
  await drain(system.instance);
  expect([greeted, (await readStatus(system.instance)).hold.code]).toEqual([[], "wrong_address"]);

  await system.restart({ role: "client", env: { HOOKLEDGER_URL: undefined } });
  await activate(system.instance, engineer);
  await system.restart(staging);
  await drain(system.instance);
  expect(greeted).toEqual([]);

  await activate(system.instance, engineer);
  await system.settle();
  expect(greeted).toEqual([first.id]);

  await system.restart({ env: { HOOKLEDGER_URL: "https://moved.example.com" } });
  const second = system.business.createCustomer();
  await system.deliver();
  expect(greeted).toEqual([first.id, second.id]);
});

test("a client plans the deployment's tasks, and runs none", async () => {
  const deployed = greeter();
  const system = await startSystem({ config: deployed.config });
  await system.restart({ role: "client", config: {} });
  const customer = system.business.createCustomer();
  await system.endpoint.deliver();
  await drain(system.instance);
  expect(await system.db.task.findMany()).toMatchObject([{ consumer: "greet", state: "pending" }]);
  await system.restart();
  await system.settle();
  expect(deployed.greeted).toEqual([customer.id]);
});

test("pausing everything stores deliveries and does no work", async () => {
  const system = await startSystem();
  await pause(system.instance, engineer);
  system.business.createCustomer();
  await system.endpoint.deliver();
  await drain(system.instance);
  expect([await system.eventStates(), system.sim.requests]).toEqual([{ pending: 1 }, []]);
  await resume(system.instance, engineer);
  await system.settle();
  expect(await system.eventStates()).toEqual({ processed: 1 });
  await expect(pause(system.instance, { ...engineer, role: "support" })).rejects.toMatchObject({ code: "forbidden" });
  await expect(pause(system.instance, engineer, "typo")).rejects.toThrow('is called "typo"');
});

test("after a restore, unfinished tasks are held, and what Stripe delivers afresh runs", async () => {
  const { greeted, config } = greeter();
  const system = await startSystem({ config });
  await pause(system.instance, engineer, "greet");
  system.business.createCustomer();
  await system.endpoint.deliver();
  await drain(system.instance);
  const undelivered = system.business.createCustomer();
  expect(await markRestored(system.instance.db, engineer)).toBe(1);
  await resume(system.instance, engineer, "greet");
  system.sim.clock.advance(5);
  const later = system.business.createCustomer();
  await system.deliver();
  expect(greeted.sort()).toEqual([undelivered.id, later.id].sort());
  expect(await system.db.task.count({ where: { state: "held" } })).toBe(1);
});

test("the tick takes up an event that nothing else would finish", async () => {
  const system = await startSystem();
  system.business.createCustomer();
  await system.endpoint.deliver();
  await system.db.sync.deleteMany();
  await tick(system.instance);
  await system.settle();
  expect(await system.eventStates()).toEqual({ processed: 1 });
});

describe.skipIf(!hasPostgres)("on a server", () => {
  test("a key of the other mode processes nothing", async () => {
    const system = await startSystem();
    await system.restart({ env: { STRIPE_SECRET_KEY: "sk_live_other" } });
    system.business.createCustomer();
    await system.endpoint.deliver();
    await drain(system.instance);
    expect([await system.eventStates(), (await readStatus(system.instance)).hold.code]).toEqual([
      { pending: 1 },
      "wrong_mode",
    ]);
  });

  test("times are right when the server's zone is not UTC", async () => {
    const system = await startSystem();
    await system.db.$executeRawUnsafe(
      `ALTER DATABASE ${new URL(system.env.DATABASE_URL).pathname.slice(1)} SET timezone = 'Asia/Tokyo'`,
    );
    await system.restart();
    const { created } = system.business.createCustomer();
    await system.deliver();
    expect((await system.db.event.findFirst()).created).toEqual(new Date(created * 1000));
  });
});
