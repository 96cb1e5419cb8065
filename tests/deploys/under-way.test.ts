import { describe, expect, onTestFinished, test } from "vitest";
import { onEvent } from "../../lib/index.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { activate } from "../../lib/pipeline/deployment/restored.ts";
import { retire } from "../../lib/pipeline/deployment/retire.ts";
import { runDueTasks } from "../../lib/pipeline/dispatch/run-due.ts";
import { syncDue } from "../../lib/pipeline/sync/sync-due.ts";
import { restoreInPlace } from "../support/copies.ts";
import { hasPostgres } from "../support/database.ts";
import { gate } from "../support/gate.ts";
import { drain, engineer, startSystem } from "../support/system.ts";

/** A handler whose first run waits for `first.open()`. `finished` has the type of each event that it got through. */
function slowAtFirst(name: string, types: string[], options = {}) {
  const [first, finished] = [gate(), []];
  onTestFinished(first.open);
  const handler = onEvent(
    types,
    name,
    async ({ event, once }) => {
      if (!first.isReached) await first.pass();
      await once(event.id, null, () => finished.push(event.type));
    },
    options,
  );
  return { first, finished, handler };
}

describe.skipIf(!hasPostgres)("work that is under way", () => {
  test("is not started again when its handler is retired", async () => {
    const { first, finished, handler } = slowAtFirst("greet", ["customer.created"]);
    const { business, endpoint, instance, db } = await startSystem({ config: { handlers: [handler] } });
    business.createCustomer();
    await endpoint.deliver();
    const working = drain(instance);
    await first.reached;
    await retire(db, engineer, "greet");
    first.open();
    await working;
    await drain(instance);
    expect([finished, await db.task.findMany()]).toMatchObject([[], [{ state: "dismissed" }]]);
  });

  test("is kept when its name is merged into one that is busy with the same object", async () => {
    const old = slowAtFirst("greet", ["customer.created"]);
    const kept = slowAtFirst("crm", ["customer.updated"]);
    const system = await startSystem({ config: { handlers: [old.handler, kept.handler] } });
    const { business, endpoint, instance, db } = system;
    business.updateCustomer(business.createCustomer(), { name: "Alder" });
    await endpoint.deliver();
    await syncDue(instance, false);
    const working = ["greet", "crm"].map((name) => runDueTasks(instance, name));
    await Promise.all([old.first.reached, kept.first.reached]);

    const merged = slowAtFirst("crm", ["customer.created", "customer.updated"], { formerly: "greet" });
    const release = await system.startProcess({ config: { handlers: [merged.handler] } });
    expect(await db.task.findMany({ orderBy: { state: "asc" } })).toMatchObject([
      { consumer: "crm", state: "pending" },
      { consumer: "crm", state: "running" },
    ]);
    await pause(instance, engineer, "crm");
    for (const { first } of [old, kept, merged]) first.open();
    await Promise.all(working);
    await resume(instance, engineer, "crm");
    await drain(release.instance);
    expect([old.finished, kept.finished, merged.finished]).toEqual([[], ["customer.updated"], ["customer.created"]]);
  });

  test("when its process ends is retried, although the first claim of it meets a deadlock", async () => {
    const greeted = [];
    const handlers = [onEvent("customer.created", "greet", ({ current }) => void greeted.push(current.id))];
    const { business, endpoint, instance, db } = await startSystem({ config: { handlers } });
    const { id } = business.createCustomer();
    await endpoint.deliver();
    await syncDue(instance, false);
    await db.task.updateMany({ data: { state: "retrying", errorCode: "cut_off", error: "Cut off", attempts: 1 } });
    await db.$executeRaw`CREATE SEQUENCE tries`;
    await db.$executeRaw`
      CREATE FUNCTION deadlock() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN IF nextval('tries') = 1 THEN RAISE deadlock_detected; END IF; RETURN NEW; END $$`;
    await db.$executeRaw`CREATE TRIGGER deadlock BEFORE UPDATE ON hookledger.tasks FOR EACH ROW EXECUTE FUNCTION deadlock()`;
    for (const _ of [1, 2]) await runDueTasks(instance, "greet");
    expect(greeted).toEqual([id]);
  });

  test("when a backup is taken stays held after the restore, also once the database is activated", async () => {
    const greeted = [];
    const handlers = [onEvent("customer.created", "greet", ({ current }) => void greeted.push(current.id))];
    const system = await startSystem({ config: { handlers } });
    const { id } = system.business.createCustomer();
    await system.endpoint.deliver();
    await syncDue(system.instance, false);
    const restore = restoreInPlace(system.env.DATABASE_URL);
    await system.settle();

    await system.restart({}, restore);
    await activate(system.instance, engineer);
    await drain(system.instance);
    expect([greeted, await system.db.task.findMany()]).toMatchObject([[id], [{ state: "held" }]]);
  });
});
