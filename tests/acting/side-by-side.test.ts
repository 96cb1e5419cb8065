import { expect, test } from "vitest";
import { onEvent } from "../../lib/index.ts";
import { gate } from "../support/gate.ts";
import { drain, startSystem } from "../support/system.ts";

/** Delivers one event to a handler, and retries until its task has had `rounds` tries. */
async function tryHandler(run, rounds = 3, options = {}) {
  const handlers = [onEvent("customer.created", "greet", run, options)];
  const system = await startSystem({ config: { handlers }, env: { HOOKLEDGER_RETRY_SECONDS: "600" } });
  system.business.createCustomer();
  await system.endpoint.deliver();
  for (let round = 0; round < rounds; round++) {
    await system.skipWaits();
    await drain(system.instance);
  }
  return system;
}

test("calls of once with one key, side by side, share one run and its result", async () => {
  let calls = 0;
  const { db } = await tryHandler(async ({ once }) =>
    String(await Promise.all(["seat", "seat"].map((key) => once(key, null, () => ++calls)))),
  );
  expect(await db.task.findMany()).toMatchObject([{ state: "done", attempts: 1, result: "1,1" }]);
});

test("if that run keeps failing, the task dies of its error", async () => {
  const refuse = () => Promise.reject(new Error("No seats"));
  const { db } = await tryHandler(({ once }) => Promise.all(["seat", "seat"].map((key) => once(key, null, refuse))));
  expect(await db.task.findMany()).toMatchObject([{ state: "dead", error: "No seats" }]);
});

test("an effect that waits for its own key ends at the time limit", async () => {
  const nested = ({ once }) => once("seat", null, () => once("seat", null, () => {}));
  const { db } = await tryHandler(nested, 1, { timeoutSeconds: 1, attempts: 1 });
  expect(await db.task.findMany()).toMatchObject([{ state: "dead", errorCode: "timed_out" }]);
  await expect.poll(() => db.effect.findMany()).toMatchObject([{ heldUntil: null }]);
});

test("a branch that outlives a failed attempt does not fail the retry that succeeded", async () => {
  const slow = gate();
  const branches = [];
  let mails = 0;
  const { db } = await tryHandler(async ({ once }) => {
    const isFirst = branches.length === 0;
    const branch = Promise.resolve(isFirst && slow.pass()).then(() => once("mail", null, () => ++mails));
    branches.push(branch);
    await Promise.all([branch, isFirst && Promise.reject(new Error("The other branch failed"))]);
  });
  slow.open();
  await expect(branches[0]).rejects.toMatchObject({ code: "effect_not_awaited" });
  expect([mails, await db.task.findMany()]).toMatchObject([1, [{ state: "done" }]]);
});
