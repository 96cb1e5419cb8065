import { expect, test } from "vitest";
import { onEvent, onFulfillment, PermanentError } from "../../lib/index.ts";
import { readFailures } from "../../lib/inspect/lists/failures.ts";
import { evaluateAlerts } from "../../lib/operations/alerts/evaluate.ts";
import { listFailureGroups } from "../../lib/pipeline/failures/groups.ts";
import { dismissFailures, retryFailures, retryHandler } from "../../lib/pipeline/failures/resolve.ts";
import { faults } from "../../lib/testing/simulator/index.ts";
import { engineer, startSystem } from "../support/system.ts";

/** Its handler throws each new customer's name, until it is fixed. */
async function startBroken(env = {}) {
  const crm = { isBroken: true };
  const handler = onEvent("customer.created", "crm", ({ current }) => {
    if (crm.isBroken) throw new PermanentError(current.name);
  });
  const system = await startSystem({ config: { handlers: [handler] }, env });
  async function fail(...names: string[]) {
    for (const name of names) system.business.createCustomer({ name });
    await system.deliver();
    return listFailureGroups(system.db, engineer);
  }
  return { system, crm, fail };
}

test("errors that differ only by a number are one group, and a status code keeps its own", async () => {
  const { fail } = await startBroken();
  const groups = await fail(
    ...["341 ms", "500 ms", "7 ms", "1,204.5 ms"].map((time) => `timed out after ${time}`),
    ...["12", "13", "14"].map((row) => `Request failed with status code 500 at row ${row}`),
    ...["12", "13"].map((row) => `Request failed with status code 404 at row ${row}`),
    "401 Unauthorized",
    "403 Unauthorized",
  );
  expect(groups.map(({ count }) => count)).toEqual([4, 3, 2, 1, 1]);
});

test.each([
  ["dismiss", "dismissed", (system, { id, shown }) => dismissFailures(system.db, engineer, id, "Known", shown)],
  ["retry", "pending", (system, { id, shown }) => retryFailures(system.instance, engineer, id, shown)],
])("to %s a group takes only the failures that were shown, and the audit log names them", async (verb, state, act) => {
  const { system, fail } = await startBroken();
  const [group] = await fail("No");
  const first = await system.db.event.findFirst();
  await fail("No", "No", "No");
  expect(await act(system, group)).toBe(1);
  const tasks = await system.db.task.findMany({ orderBy: { id: "asc" } });
  expect(tasks.map((task) => task.state)).toEqual([state, "dead", "dead", "dead"]);
  const { details } = await system.db.auditEntry.findFirst({ where: { action: `failures.${verb}` } });
  expect(details).toMatchObject({ consumer: "crm", count: 1, objects: [first.objectId], events: [first.id] });
});

test("an old task that joins the held ones after they were shown is not run with them", async () => {
  const { system, fail } = await startBroken();
  await fail("No", "No");
  const [one, other] = await system.db.task.findMany();
  await system.db.task.update({ where: { id: one.id }, data: { state: "held" } });
  const held = (await listFailureGroups(system.db, engineer)).find(({ state }) => state === "held");
  await system.db.task.update({ where: { id: other.id }, data: { state: "held" } });
  await expect(retryFailures(system.instance, engineer, held.id, held.shown)).rejects.toThrow("Look again");
  expect(await system.db.task.count({ where: { state: "held" } })).toBe(2);
});

test("a whole handler is retried across its groups, but not what is held", async () => {
  const { system, crm, fail } = await startBroken();
  await fail("No mailbox", "No plan", "No seat", "Restored");
  await system.db.task.updateMany({ where: { error: "Restored" }, data: { state: "held" } });
  const { handlers } = await readFailures(system.db, engineer, "");
  expect(handlers).toMatchObject([{ name: "crm", shown: { count: 3 } }]);
  crm.isBroken = false;
  expect(await retryHandler(system.instance, engineer, "crm", handlers[0].shown)).toBe(3);
  await system.settle();
  expect(await system.eventStates()).toMatchObject({ processed: 3 });
  expect(await system.db.task.count({ where: { state: "held" } })).toBe(1);
});

test("failures name who is affected, a guest too", async () => {
  const ship = onFulfillment("ship", () => Promise.reject(new PermanentError("Closed")));
  const system = await startSystem({ config: { handlers: [ship] } });
  const customer = system.business.createCustomer({ name: "Ada Byron", email: "ada@example.com" });
  system.business.subscribe({ customer });
  await system.deliver();
  system.business.checkout({ email: "guest@example.com" });
  await system.deliver();
  const { groups, open } = await readFailures(system.db, engineer, "");
  const people = [
    { customerId: null, email: "guest@example.com" },
    { customerId: customer.id, name: "Ada Byron", email: "ada@example.com" },
  ];
  expect(open.members.map(({ who }) => who)).toMatchObject(people);
  expect(groups[0].affected).toMatchObject(people);
});

test("retrying a handler that is still broken resolves no alert, and its first success does", async () => {
  const { system, crm, fail } = await startBroken();
  const alerts = async () => {
    await evaluateAlerts(system.instance);
    return (await system.db.alert.findMany({ where: { kind: "dead_letters" } })).map(({ resolvedAt }) => !!resolvedAt);
  };
  await fail("No");
  expect(await alerts()).toEqual([false]);
  await retryHandler(system.instance, engineer, "crm");
  expect(await alerts()).toEqual([false]);
  await system.settle();
  expect(await alerts()).toEqual([false]);
  crm.isBroken = false;
  await retryHandler(system.instance, engineer, "crm");
  await system.settle();
  expect(await alerts()).toEqual([true]);
});

test("retrying a read that is still broken resolves no alert", async () => {
  const { system, fail } = await startBroken({ HOOKLEDGER_MAX_ATTEMPTS: "1" });
  system.sim.intercept(({ path }) => (path.startsWith("/v1/customers/") ? faults.serverError() : undefined));
  const [{ id }] = await fail("Unread");
  await evaluateAlerts(system.instance);
  await retryFailures(system.instance, engineer, id);
  await evaluateAlerts(system.instance);
  expect(await system.db.alert.findMany({ where: { kind: "dead_letters" } })).toMatchObject([{ resolvedAt: null }]);
});
