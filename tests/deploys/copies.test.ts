import { describe, expect, onTestFinished, test } from "vitest";
import { copyDatabase, restoreInPlace } from "../support/copies.ts";
import { hasPostgres } from "../support/database.ts";
import { query, startCluster } from "../support/postgres.ts";
import { configOf, createDeployment, shipping } from "./support.ts";

const SHIP = configOf(shipping());

describe.skipIf(!hasPostgres)("a database that is not the one it was", () => {
  test.for([{}, { HOOKLEDGER_URL: "https://staging.example.com" }])(
    "ships nothing as a copy, whatever is resumed (%o)",
    async (own) => {
      const { start, run, url, business, deliver, journal, tasks, firing } = await createDeployment();
      await (await start(SHIP)).stop();
      const staging = { ...own, DATABASE_URL: await copyDatabase(url) };
      await start(SHIP);
      const bought = [1, 2, 3].map(() => `fulfilled ${business.checkout().session.id}`).sort();
      await deliver();
      await expect.poll(journal).toEqual(bought);

      await start(SHIP, staging);
      for (const command of ["pause", "resume", "reconcile"]) await run([command], SHIP, staging);
      expect([await journal(), await tasks(staging.DATABASE_URL)]).toEqual([bought, Array(3).fill("ship held")]);
      await expect.poll(() => firing(staging.DATABASE_URL)).toContain("not_activated");

      expect((await run(["activate"], {}, staging)).stdout).toContain("replay --held");
      expect(JSON.parse((await run(["status", "--json"], {}, staging)).stdout).hold).toBeNull();
      expect(await journal()).toEqual(bought);
    },
  );

  test("holds the gap's purchases and reversals after a restore with no flag, and ships what is delivered afresh", async () => {
    const { start, run, url, business, deliver, journal, select, nextSecond } = await createDeployment();
    await (await start(SHIP)).stop();
    const restore = restoreInPlace(url);
    const before = await start(SHIP);
    const [kept, refunded] = [business.checkout(), business.checkout()];
    await deliver();
    await expect.poll(journal).toHaveLength(2);
    await before.stop();
    business.refund(refunded.charge);
    await nextSecond();
    await restore();

    await start(SHIP);
    const fresh = business.checkout();
    await deliver();
    await run(["reconcile"]);
    const ids = [kept, refunded, fresh].map(({ session }) => session.id);
    await expect.poll(journal).toEqual(ids.map((id) => `fulfilled ${id}`).sort());
    expect(
      await select(`SELECT f.state FROM hookledger.tasks t JOIN hookledger.fulfillments f ON f.id = fulfillment_id
        WHERE t.state = 'held' ORDER BY 1`),
    ).toEqual(["fulfilled", "reversed"]);
  });

  test("notices a promoted standby and a physical copy, and not a restart or a second address", async () => {
    const primary = await startCluster();
    onTestFinished(primary.remove);
    const { run } = await createDeployment({ DATABASE_URL: primary.url });
    const holdAt = async (DATABASE_URL: string) => {
      await run(["work"], SHIP, { DATABASE_URL });
      const [row] = await query(DATABASE_URL, "SELECT restored_at IS NOT NULL AS held FROM hookledger.installation");
      return row.held;
    };
    expect(await holdAt(primary.url)).toBe(false);
    await query(primary.url, "CREATE ROLE second SUPERUSER LOGIN");
    expect(await holdAt(primary.url.replace("postgres@", "second@"))).toBe(false);
    await primary.restart();
    expect(await holdAt(primary.url)).toBe(false);

    const copy = await startCluster({ copyOf: primary });
    onTestFinished(copy.remove);
    expect(await holdAt(copy.url)).toBe(true);

    const standby = await startCluster({ copyOf: primary, isStandby: true });
    onTestFinished(standby.remove);
    await primary.stop();
    await query(standby.url, "SELECT pg_promote()");
    await standby.stop();
    await standby.start(primary.port);
    expect(await holdAt(primary.url)).toBe(true);
  });
});
