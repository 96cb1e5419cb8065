import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { hasPostgres } from "../support/database.ts";
import { configOf, createDeployment, shipping } from "./support.ts";

const CRM = configOf(`onObject("customer", "crm", ({ current, write }) => write("row", () => note(current.id)))`);

describe.skipIf(!hasPostgres)("a command", () => {
  test("never runs its own folder's code, and says what waits for a worker", async () => {
    const { start, run, business, journal, tasks } = await createDeployment();
    const [real, stub] = [configOf(shipping()), configOf(shipping("ship", {}, "STUB "))];
    await (await start(real)).stop();
    const { id } = business.checkout().session;

    expect(await run(["reconcile"], stub)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/wait for a worker: 1/),
    });
    expect(await run(["replay", id, "--yes"], stub)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/a worker/),
    });
    expect([await journal(), await tasks()]).toEqual([[], ["ship pending"]]);

    await start(real);
    const broken = { "hookledger.config.ts": "throw new Error('not for commands')" };
    expect((await run(["replay", id, "--yes"], broken)).code).toBe(0);
    expect(await journal()).toEqual([`fulfilled ${id}`]);
  });

  test("with another account's key queues nothing, and a run can be cancelled", async () => {
    const { sim, start, run, launch, select } = await createDeployment();
    await start();
    await expect.poll(() => select("SELECT account_id FROM hookledger.installation")).toEqual([sim.accountId]);
    const other = await startSimulator({ seed: 2 });
    onTestFinished(() => other.close());
    await run(["pause"]);
    const refused = await run(["backfill"], {}, { STRIPE_SECRET_KEY: other.secretKey, STRIPE_API_BASE: other.url });
    expect(await select("SELECT id FROM hookledger.runs")).toEqual([]);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(`belongs to ${other.accountId}`) });

    const [id] = await (await launch(["backfill"])).printed(/run_\w+/);
    expect(await run(["cancel", id])).toMatchObject({ code: 0, stdout: expect.stringContaining("was cancelled") });
    expect(await select("SELECT state FROM hookledger.runs")).toEqual(["cancelled"]);
  });

  test("runs a state handler that came after the backfill over the mirror", async () => {
    const { start, run, business, journal } = await createDeployment();
    const ids = [business.createCustomer().id, business.createCustomer().id].sort();
    expect((await run(["backfill", "--type", "customer"], CRM)).stdout).toContain("backfill --handler");
    await (await start(CRM)).printed(/hookledger backfill --handler crm/);
    expect((await run(["status"])).stdout).toContain("hookledger backfill --handler crm");
    expect((await run(["backfill", "--handler", "crm"])).code).toBe(0);
    expect(await journal()).toEqual(ids);
    expect((await run(["status"])).stdout).not.toContain("--handler");
  });
});

test("on the embedded database a command alone runs the handlers, and one beside the server is its client", async () => {
  const HOOKLEDGER_DATA_DIR = await mkdtemp(join(tmpdir(), "hookledger-data-"));
  onTestFinished(() => rm(HOOKLEDGER_DATA_DIR, { recursive: true, force: true }));
  const { start, run, business, journal } = await createDeployment({ DATABASE_URL: undefined, HOOKLEDGER_DATA_DIR });
  const first = business.createCustomer().id;
  expect((await run(["backfill", "--type", "customer"], CRM)).code).toBe(0);
  expect(await journal()).toEqual([first]);

  await start(CRM);
  const second = business.createCustomer().id;
  const stub = configOf(`onObject("customer", "crm", () => note("STUB"))`);
  const [backfill, doctor, work] = await Promise.all([
    run(["backfill", "--type", "customer"], stub),
    run(["doctor"], CRM),
    run(["work"], CRM),
  ]);
  expect([backfill.code, await journal()]).toEqual([0, [first, first, second].sort()]);
  expect(doctor.stdout).toMatch(/ok +runner/);
  expect(work.stderr).toContain("Another process is using the embedded database");
});
