import { expect, test } from "vitest";
import { sql } from "../../lib/core/db/sql.ts";
import { onEvent } from "../../lib/index.ts";
import { claimTasks } from "../../lib/pipeline/dispatch/claim.ts";
import { syncDue } from "../../lib/pipeline/sync/sync-due.ts";
import { startSystem } from "../support/system.ts";

test("a task keeps its lease while its read of Stripe takes longer than one", async () => {
  let runs = 0;
  const greet = () => {
    if (++runs > 1) return;
    held = system.sim.hold(`/v1/customers/${customer.id}`);
    throw new Error("The retry reads Stripe again");
  };
  const system = await startSystem({
    config: { handlers: [onEvent("customer.created", "greet", greet, { timeoutSeconds: 0.5 })] },
    env: { HOOKLEDGER_LEASE_SECONDS: "2" },
  });
  const { db, instance } = system;
  let held: ReturnType<typeof system.sim.hold>;
  const customer = system.business.createCustomer();
  await system.endpoint.deliver();
  const settling = system.settle();
  await expect.poll(() => runs).toBe(1);
  await held.reached;

  const isPastOneLease = () =>
    db.$executeRaw`SELECT FROM hookledger.tasks WHERE last_attempt_at < now() - interval '3 s'`;
  await expect.poll(isPastOneLease).toBe(1);
  expect(
    await claimTasks(instance, instance.consumers[0], { depth: 1, canRun: sql`true`, succeeded: [] }),
  ).toMatchObject({ tasks: [] });
  held.release();
  await settling;
  expect(await db.task.findMany()).toMatchObject([{ state: "done", attempts: 2 }]);
});

test("a batch keeps its objects while it takes longer than a lease", async () => {
  const system = await startSystem({ env: { HOOKLEDGER_LEASE_SECONDS: "3" } });
  const { db, instance } = system;
  const customer = system.business.createCustomer();
  await system.endpoint.deliver();
  const held = system.sim.hold(`/v1/customers/${customer.id}`);
  const slow = syncDue(instance, false);
  await held.reached;

  const { leasedUntil } = await db.fence.findFirstOrThrow();
  await expect.poll(() => db.$executeRaw`SELECT WHERE now() > ${leasedUntil}::timestamptz + interval '0.1 s'`).toBe(1);
  expect(await syncDue(instance, false)).toBe(0);
  held.release();
  await slow;
  expect(await system.eventStates()).toEqual({ processed: 1 });
});
