import { expect, onTestFinished, test } from "vitest";
import { stackOf } from "../../lib/core/errors.ts";
import { createHookledger, onEvent, onObject } from "../../lib/index.ts";
import { readEvent } from "../../lib/inspect/lists/event.ts";
import { readFailures } from "../../lib/inspect/lists/failures.ts";
import { eraseCustomer } from "../../lib/pipeline/erasure/erase.ts";
import { hasPostgres } from "../support/database.ts";
import { engineer, startSystem } from "../support/system.ts";
import { admin, apiClient, dismissAll, tablesHolding } from "./support.ts";

const support = { name: "support@example.com", role: "support" } as const;

function callTheCrm({ current, log }) {
  log.info({ plan: "team" }, "calling");
  const cause = new Error(`no seat for ${current.email}`);
  throw new Error("the CRM refused sk_live_abc123", { cause });
}

const crm = onEvent("customer.created", "crm", callTheCrm);

test("each failed attempt is logged, told to onError, and stored with a stack that only engineers see", async () => {
  const told = [];
  const onError = (error, failure) => void told.push({ message: error.message, ...failure });
  const system = await startSystem({ config: { handlers: [crm], onError } });
  const customer = system.business.createCustomer({ email: "ada@example.com" });
  await system.deliver();

  const eventId = system.sim.events[0].id;
  const attempts = [1, 2, 3].map((attempt) => ({ consumer: "crm", objectId: customer.id, eventId, attempt }));
  const failures = attempts.map((one) => ({ ...one, willRetry: one.attempt < 3 }));
  const stack = expect.stringMatching(/^Error: the CRM refused \[secret\]\n.*callTheCrm.*Caused by Error: no seat/s);
  const lines = (text) => system.logs.filter(({ msg }) => msg === text);
  expect(lines("attempt failed")).toMatchObject(
    failures.map((one) => ({ ...one, stack, level: one.willRetry ? "warn" : "error" })),
  );
  expect(lines("calling")).toMatchObject(attempts.map((one) => ({ ...one, plan: "team" })));
  expect(told).toEqual(failures.map((one) => ({ ...one, message: "the CRM refused sk_live_abc123" })));

  const stacksFor = async (actor) => [
    (await readEvent(system.db, actor, eventId)).tasks[0].attempts[0].stack,
    (await readFailures(system.db, actor, "")).open.stack,
    (await (await apiClient(system, actor.role)).get(`/events/${eventId}`)).body.tasks[0].attempts[0].stack,
  ];
  expect(await stacksFor(engineer)).toEqual([stack, stack, stack]);
  expect(await stacksFor(support)).toEqual([null, null, null]);

  expect(await tablesHolding(system.db, "Caused by Error: no seat for ada@")).toEqual(["attempts"]);
  await dismissAll(system, "The customer has left");
  await eraseCustomer(system.db, admin, customer.id);
  expect(await tablesHolding(system.db, "ada@example.com")).toEqual([]);

  system.logs.length = 0;
  system.sim.reissue(system.sim.events[0]);
  await system.deliver();
  const frames = expect.stringMatching(/^Error\n.*callTheCrm.*Caused by Error\n/s);
  expect(lines("attempt failed").map((line) => [line.error, line.stack])).toEqual(Array(3).fill([undefined, frames]));
  expect(await tablesHolding(system.db, "callTheCrm")).toEqual([]);
});

test("a read that Stripe refuses is reported too, and an onError that fails changes nothing", async () => {
  const told = [];
  const onError = async (_, failure) => Promise.reject(new Error(`tracker down ${told.push(failure)}`));
  const system = await startSystem({ config: { handlers: [onObject("product", "catalogue", () => {})], onError } });
  await system.restart({ env: { STRIPE_SECRET_KEY: system.sim.restrictedKey({ deny: ["product"] }) } });
  const { id } = system.business.createProduct();
  await system.deliver();
  expect(told).toMatchObject([1, 2, 3].map((attempt) => ({ objectId: id, attempt, willRetry: attempt < 3 })));
  expect(system.logs).toContainEqual(expect.objectContaining({ msg: "onError failed" }));
  expect(await system.eventStates()).toEqual({ dead: 1 });
});

test.skipIf(!hasPostgres)("a team's logger takes the log of an instance in their app", async () => {
  const system = await startSystem({ role: "client" });
  const lines = [];
  const take = (level) => (fields, message) => lines.push({ level, message, ...fields });
  const logger = { debug: take("debug"), info: take("info"), warn: take("warn"), error: take("error") };
  const ledger = createHookledger({ handlers: [crm], logger, env: system.env });
  onTestFinished(ledger.close);
  await ledger.start();
  system.business.createCustomer();
  await system.endpoint.deliver();
  const last = {
    level: "error",
    message: "attempt failed",
    consumer: "crm",
    stack: expect.stringContaining("[secret]"),
  };
  await expect.poll(() => lines).toContainEqual(expect.objectContaining(last));
});

test("a stack keeps its frames after a huge message, and ends though its causes go round", () => {
  const error = new Error("x".repeat(1_000_000));
  error.cause = error;
  expect(stackOf(error)).toContain("failures.test.ts");
  expect(stackOf(error).length).toBeLessThan(30_000);
});
