import { describe, expect, test } from "vitest";
import { hasPostgres } from "../support/database.ts";
import { configOf, createDeployment, noting, shipping } from "./support.ts";

describe.skipIf(!hasPostgres)("starting a process is not a decision", () => {
  test("an old release that starts and stops beside the new one takes no handler away", async () => {
    const { start, launch, business, endpoint, deliver, journal } = await createDeployment();
    await start(configOf(shipping()));
    const serving = endpoint.url;
    await (await start()).stop();
    endpoint.url = serving;
    await (await launch(["work"])).exited;
    const bought = [1, 2, 3, 4, 5].map(() => `fulfilled ${business.checkout().session.id}`);
    await deliver();
    await expect.poll(journal).toEqual(bought.sort());
  });

  test("after a rollback tasks wait, raise an alert, and run when the name returns, unless a day has passed", async () => {
    const { start, run, business, deliver, journal, select, tasks, firing } = await createDeployment();
    await (await start(configOf(shipping()))).stop();
    const rolledBack = await start();
    const [old, recent] = [business.checkout().session.id, business.checkout().session.id];
    await deliver();
    await rolledBack.stop();
    expect(await tasks()).toEqual(["ship pending", "ship pending"]);

    await select(`UPDATE hookledger.tasks SET due_at = now() - CASE fulfillment_id
      WHEN '${old}' THEN interval '25 hours' ELSE interval '3 minutes' END`);
    expect((await run(["work"])).stderr).toMatch(/ship .* no worker/);
    expect(await firing()).toContain("unserved_tasks");
    expect(await select("SELECT detail FROM hookledger.alerts WHERE kind = 'unserved_tasks'")).toEqual([
      expect.stringContaining("hookledger retire ship"),
    ]);
    await run(["work"], configOf(shipping()));
    expect([await journal(), await tasks()]).toEqual([[`fulfilled ${recent}`], ["ship done", "ship held"]]);
  });

  test("only a person ends a name, and only a person brings it back", async () => {
    const { start, run, business, deliver, journal, tasks, firing } = await createDeployment();
    await (await start(configOf(shipping()))).stop();
    const without = await start();
    business.checkout();
    await deliver();
    expect((await run(["retire", "ship"])).stdout).toContain("1 unfinished task");
    await without.stop();

    await start(configOf(shipping()));
    await expect.poll(firing).toEqual(["retired_in_use"]);
    business.checkout();
    await deliver();
    expect(await tasks()).toEqual(["ship dismissed"]);
    await run(["activate", "ship"]);
    const { session } = business.checkout();
    await deliver();
    await expect.poll(journal).toEqual([`fulfilled ${session.id}`]);
  });

  test("a command on a new database sets no handler's start", async () => {
    const { start, run, business, journal, tasks, nextSecond } = await createDeployment();
    const config = configOf(noting("dunning", ["customer.created"]));
    await run(["status"], config);
    await run(["backfill", "--type", "customer"], config);
    business.createCustomer();
    await nextSecond();
    await start(config);
    expect((await run(["reconcile"], config)).stdout).toMatch(/Recovered +1/);
    expect([await journal(), await tasks()]).toEqual([[], []]);
  });

  test("while two releases give one name different types, each event goes to the release that has its type", async () => {
    const { start, run, business, deliver, journal, tasks } = await createDeployment();
    const wide = configOf(noting("crm", ["customer.created", "product.*"]));
    await (await start(wide)).stop();
    await start(configOf(noting("crm", ["customer.created"])));
    business.createProduct();
    business.createCustomer();
    await deliver();
    await expect.poll(tasks).toEqual(["crm done", "crm pending"]);
    await run(["work"], wide);
    expect(await journal()).toEqual(["1: customer.created", "2: product.created"]);

    await run(["retire", "crm", "--old-types"]);
    business.createProduct();
    business.createCustomer();
    await deliver();
    await expect.poll(tasks).toEqual(["crm done", "crm done", "crm done"]);
  });

  test("`formerly` carries the start, keys and waiting tasks over, and the old release still serves them", async () => {
    const { start, run, business, deliver, journal, select, tasks } = await createDeployment();
    const old = await start(configOf(shipping()));
    const shipped = business.checkout().session.id;
    await deliver();
    await expect.poll(tasks).toEqual(["ship done"]);
    await run(["pause", "ship"]);
    const waiting = business.checkout().session.id;
    await deliver();
    await old.stop();
    const started = await select("SELECT started_at FROM hookledger.consumers");

    const renamed = await start(configOf(shipping("licence", { formerly: "ship" })));
    await run(["resume", "licence"]);
    expect((await run(["replay", shipped, "--yes"])).code).toBe(0);
    await expect.poll(tasks).toEqual(["licence done", "licence done"]);
    await renamed.stop();

    await start(configOf(shipping()));
    const afterRollback = business.checkout().session.id;
    await deliver();
    await expect.poll(journal).toEqual([shipped, waiting, afterRollback].map((id) => `fulfilled ${id}`).sort());
    expect(await select("SELECT started_at FROM hookledger.consumers")).toEqual(started);
  });
});
