import { Inngest } from "inngest";
import { describe, expect, it, vi } from "vitest";
import { MIGRATIONS } from "../../lib/core/db/generated/migrations.ts";
import { deployMigrations } from "../../lib/core/db/migrate.ts";
import { createHookledger, onEvent, onFulfillment } from "../../lib/index.ts";
import { hasPostgres } from "../support/database.ts";
import { query } from "../support/postgres.ts";
import { startInngest, startTeamApp } from "./support.ts";

const greeter = (greeted, word = "hello") =>
  onEvent("customer.created", "greet", ({ current }) => void greeted.push(`${word} ${current.name}`));
const NAMES = "SELECT name FROM hookledger.consumers";
const WORKERS = "SELECT id FROM hookledger.workers";
const SCHEMAS = "SELECT nspname FROM pg_namespace WHERE nspname = 'hookledger'";

it("is made, and gives its Inngest functions, with no setting and no database", async () => {
  const ledger = createHookledger({ handlers: [greeter([])], env: { DATABASE_URL: "not even an address" } });
  const functions = ledger.inngestFunctions(new Inngest({ id: "shop", baseUrl: "http://127.0.0.1:9" }));
  expect(functions.map((one) => one.id())).toEqual(["sync", "tasks", "runs", "tick"].map((id) => `hookledger-${id}`));
  await expect(ledger.access("cus_1")).rejects.toThrow("DATABASE_URL: write it as");
});

describe.skipIf(!hasPostgres)("in a team's app", () => {
  it("migrates an empty database, runs handlers, and answers for access and a success page", async () => {
    const app = await startTeamApp({ empty: true });
    const ledger = app.load(onFulfillment("ship", ({ fulfillment, once }) => once(fulfillment.id, 1, () => "parcel")));
    await ledger.start();
    const customer = app.business.createCustomer();
    app.business.subscribe({ customer });
    expect([await ledger.access(customer.id), await ledger.access(null)]).toEqual([null, null]);
    await app.endpoint.deliver();
    await expect
      .poll(() => ledger.access(customer.id))
      .toMatchObject({ hasAccess: true, subscriptions: [{ since: expect.any(Date), graceEndsAt: null }] });

    const { session } = app.business.checkout();
    await app.endpoint.deliver();
    const outcome = await ledger.syncCheckout(session.id, { waitSeconds: 20 });
    expect(outcome).toMatchObject({ done: true, tasks: [{ consumer: "ship", effects: [{ result: "parcel" }] }] });
    await expect(ledger.syncCheckout(undefined)).rejects.toThrow("begins with cs_");
  });

  it("on a serverless host, runs a handler for the delivery that came before Inngest's first step", async () => {
    const inngest = await startInngest();
    const app = await startTeamApp({ env: { VERCEL_ENV: "production", INNGEST_DEV: inngest.url } });
    const greeted = [];
    const route = app.load(greeter(greeted));
    await route.start();
    app.business.createCustomer({ name: "Alder" });
    expect((await app.endpoint.deliver()).failed).toBe(0);
    expect(inngest.events.map(({ name }) => name)).toEqual(["hookledger/sync.due"]);
    expect(await app.column(WORKERS)).toEqual([]);
    await route.close();

    await inngest.run(app.load(greeter(greeted)));
    expect(greeted).toEqual(["hello Alder"]);
    expect(await app.column(WORKERS)).toHaveLength(1);
  });

  it("starts no name for `access`, an unsigned request or a build", async () => {
    const app = await startTeamApp();
    const ledger = app.load(greeter([]));
    await ledger.access("cus_1");
    expect((await app.post("{}")).status).toBe(400);
    vi.stubEnv("NEXT_PHASE", "phase-production-build");
    await ledger.start();
    expect([await app.column(NAMES), await app.column(WORKERS)]).toEqual([[], []]);
  });

  it("runs nothing on a development server that has a live key", async () => {
    const app = await startTeamApp({ env: { STRIPE_SECRET_KEY: "sk_live_pulled" } });
    vi.stubEnv("NODE_ENV", "development");
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    await app.load(greeter([])).start();
    app.business.createCustomer();
    expect((await app.endpoint.deliver()).failed).toBe(0);
    expect(logged).toHaveBeenCalledWith(expect.stringContaining("live key"));
    expect([await app.column(NAMES), await app.column(WORKERS)]).toEqual([[], []]);
  });

  it("migrates nothing during a build, and upgrades nothing from a preview", async () => {
    const app = await startTeamApp({ empty: true });
    vi.stubEnv("NEXT_PHASE", "phase-production-build");
    const ledger = app.load();
    await expect(ledger.access("cus_1")).rejects.toThrow("Run `hookledger migrate`");
    expect(await app.column(SCHEMAS)).toEqual([]);
    await ledger.close();

    vi.unstubAllEnvs();
    vi.stubEnv("VERCEL_ENV", "preview");
    vi.stubEnv("INNGEST_DEV", "http://127.0.0.1:9");
    await deployMigrations(app.url, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 5)));
    await expect(ledger.access("cus_1")).rejects.toThrow("lacks 0006");
    await ledger.migrate();
    expect(await ledger.access("cus_1")).toBeNull();
  });

  it("refuses a schema that is too new, so that Stripe keeps its events", async () => {
    const app = await startTeamApp();
    await deployMigrations(app.url, { ...MIGRATIONS, "9999_future": "SELECT" });
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const ledger = app.load();
    await expect(ledger.start()).rejects.toThrow("A newer Hookledger has migrated this database (9999_future)");
    expect((await app.post("{}")).status).toBe(500);
    expect(logged).toHaveBeenCalledWith(expect.stringContaining("9999_future"));
  });

  it("lets the app start while the database is down, and works once it is up", async () => {
    const app = await startTeamApp();
    const allow = (value) =>
      query(
        process.env.TEST_SERVER_URL,
        `ALTER DATABASE ${new URL(app.url).pathname.slice(1)} ALLOW_CONNECTIONS ${value}`,
      );
    vi.spyOn(console, "error").mockImplementation(() => {});
    await allow(false);
    await app.load(greeter([])).start();
    await allow(true);
    await expect.poll(() => app.column(WORKERS)).toHaveLength(1);
  });

  it("keeps its handlers when a server with no NODE_ENV makes a second instance for `access`", async () => {
    vi.stubEnv("NODE_ENV", undefined);
    const app = await startTeamApp();
    const greeted = [];
    await app.load(greeter(greeted)).start();
    await app.load().access("cus_1");
    app.business.createCustomer({ name: "Alder" });
    await app.endpoint.deliver();
    await expect.poll(() => greeted).toEqual(["hello Alder"]);
  });

  it("keeps one pool and one runner through hot reloads, and runs the newest code", async () => {
    const app = await startTeamApp({ env: { HOOKLEDGER_DATABASE_CONNECTIONS: "3" } });
    const greeted = [];
    const connections = `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'hookledger'`;
    for (let edit = 1; edit <= 10; edit++) await app.load(greeter(greeted, `edit ${edit}`)).start();
    app.business.createCustomer({ name: "Alder" });
    await app.endpoint.deliver();
    await expect.poll(() => greeted).toEqual(["edit 10 Alder"]);
    expect(await app.column(WORKERS)).toHaveLength(1);
    expect((await app.column(connections)).length).toBeLessThanOrEqual(3);

    vi.stubEnv("HOOKLEDGER_RELEASE", "from-dotenv");
    const last = app.load(greeter(greeted));
    await expect.poll(() => app.column("SELECT release FROM hookledger.workers")).toEqual(["from-dotenv"]);
    await last.close();
    await expect.poll(() => app.column(connections)).toEqual([]);
    expect(await app.column(WORKERS)).toEqual([]);
  });
});
