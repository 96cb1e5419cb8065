import { InngestTestEngine } from "@inngest/test";
import { Inngest } from "inngest";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MIGRATIONS } from "../../lib/core/db/generated/migrations.ts";
import { deployMigrations } from "../../lib/core/db/migrate.ts";
import { createHookledger, onEvent, onFulfillment } from "../../lib/index.ts";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { createTestDatabase, hasPostgres } from "../support/database.ts";
import { serveFetch } from "../support/http.ts";
import { query } from "../support/postgres.ts";

const patiently = { timeout: 30_000 };

/** A team's app on a database of its own. `load` runs its `lib/ledger.ts`, as Next does for each bundle and each edit. */
async function startApp({ empty = false, env: more = {} } = {}) {
  const [database, sim] = await Promise.all([createTestDatabase({ empty }), startSimulator()]);
  const ledgers = [];
  const post = (body, headers = {}) =>
    ledgers.at(-1).webhook(new Request("http://127.0.0.1/api/webhooks/stripe", { method: "POST", body, headers }));
  const endpoint = sim.endpoint({ send: async (body, headers) => (await post(body, headers)).status });
  const env = {
    ...database.env,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
    STRIPE_API_BASE: sim.url,
    HOOKLEDGER_LOG_LEVEL: "silent",
    ...more,
  };
  onTestFinished(async () => {
    for (const ledger of ledgers) await ledger.close();
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    await Promise.all([sim.close(), database.drop()]);
  });
  return {
    business: sim.business,
    endpoint,
    post,
    url: database.url,
    load(...handlers) {
      ledgers.push(createHookledger({ handlers, env }));
      return ledgers.at(-1);
    },
    column: async (select) => (await query(database.url, select)).map((row) => Object.values(row)[0]),
  };
}

/** Takes Inngest's events, and keeps them. */
async function startInngest() {
  const events = [];
  const server = await serveFetch(async (request) => {
    events.push(...(await request.json()));
    return Response.json({ status: 200, ids: ["id"] });
  });
  onTestFinished(server.close);
  return { events, url: server.url };
}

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
    const app = await startApp({ empty: true });
    const ledger = app.load(onFulfillment("ship", ({ fulfillment, once }) => once(fulfillment.id, 1, () => "parcel")));
    await ledger.start();
    const customer = app.business.createCustomer();
    app.business.subscribe({ customer });
    expect(await ledger.access(customer.id)).toBeNull();
    await app.endpoint.deliver();
    await expect.poll(() => ledger.access(customer.id), patiently).toMatchObject({ hasAccess: true });

    const { session } = app.business.checkout();
    await app.endpoint.deliver();
    const outcome = await ledger.syncCheckout(session.id, { waitSeconds: 20 });
    expect(outcome).toMatchObject({ done: true, tasks: [{ consumer: "ship", effects: [{ result: "parcel" }] }] });
    await expect(ledger.syncCheckout(undefined)).rejects.toThrow("begins with cs_");
  });

  it("on a serverless host, runs a handler for the delivery that came before Inngest's first step", async () => {
    const inngest = await startInngest();
    const app = await startApp({ env: { VERCEL_ENV: "production", INNGEST_DEV: inngest.url } });
    const greeted = [];
    const route = app.load(greeter(greeted));
    await route.start();
    app.business.createCustomer({ name: "Alder" });
    expect((await app.endpoint.deliver()).failed).toBe(0);
    expect(inngest.events.map(({ name }) => name)).toEqual(["hookledger/sync.due"]);
    expect(await app.column(WORKERS)).toEqual([]);
    await route.close();

    const functions = app
      .load(greeter(greeted))
      .inngestFunctions(new Inngest({ id: "shop", baseUrl: inngest.url, isDev: true }));
    for (const event of inngest.events) {
      const target = functions.find(({ opts }) => opts.triggers[0].event === event.name);
      await new InngestTestEngine({ function: target, events: [event] }).execute();
    }
    expect(greeted).toEqual(["hello Alder"]);
    expect(await app.column(WORKERS)).toHaveLength(1);
  });

  it("starts no name for `access`, an unsigned request or a build", async () => {
    const app = await startApp();
    const ledger = app.load(greeter([]));
    await ledger.access("cus_1");
    expect((await app.post("{}")).status).toBe(400);
    vi.stubEnv("NEXT_PHASE", "phase-production-build");
    await ledger.start();
    expect([await app.column(NAMES), await app.column(WORKERS)]).toEqual([[], []]);
  });

  it("migrates nothing during a build, and upgrades nothing from a preview", async () => {
    const app = await startApp({ empty: true });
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
    const app = await startApp();
    await deployMigrations(app.url, { ...MIGRATIONS, "9999_future": "SELECT" });
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const ledger = app.load();
    await expect(ledger.start()).rejects.toThrow("A newer Hookledger has migrated this database (9999_future)");
    expect((await app.post("{}")).status).toBe(500);
    expect(logged).toHaveBeenCalledWith(expect.stringContaining("9999_future"));
  });

  it("lets the app start while the database is down, and works once it is up", async () => {
    const app = await startApp();
    const allow = (value) =>
      query(
        process.env.TEST_SERVER_URL,
        `ALTER DATABASE ${new URL(app.url).pathname.slice(1)} ALLOW_CONNECTIONS ${value}`,
      );
    vi.spyOn(console, "error").mockImplementation(() => {});
    await allow(false);
    await app.load(greeter([])).start();
    await allow(true);
    await expect.poll(() => app.column(WORKERS), patiently).toHaveLength(1);
  });

  it("keeps one pool and one runner through hot reloads, and runs the newest code", async () => {
    const app = await startApp({ env: { HOOKLEDGER_DATABASE_CONNECTIONS: "3" } });
    const greeted = [];
    const connections = `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'hookledger'`;
    for (let edit = 1; edit <= 10; edit++) await app.load(greeter(greeted, `edit ${edit}`)).start();
    app.business.createCustomer({ name: "Alder" });
    await app.endpoint.deliver();
    await expect.poll(() => greeted, patiently).toEqual(["edit 10 Alder"]);
    expect(await app.column(WORKERS)).toHaveLength(1);
    expect((await app.column(connections)).length).toBeLessThanOrEqual(3);

    vi.stubEnv("HOOKLEDGER_RELEASE", "from-dotenv");
    const last = app.load(greeter(greeted));
    await expect.poll(() => app.column("SELECT release FROM hookledger.workers"), patiently).toEqual(["from-dotenv"]);
    await last.close();
    await expect.poll(() => app.column(connections), patiently).toEqual([]);
    expect(await app.column(WORKERS)).toEqual([]);
  });
});
