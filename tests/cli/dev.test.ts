import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { packageRoot } from "../../lib/core/package-root.ts";
import { SCENARIO_NAMES } from "../../lib/testing/dev/request.ts";
import { startDevStripe } from "../../lib/testing/dev/stripe.ts";
import { createTestDatabase, hasPostgres } from "../support/database.ts";
import { launchCli } from "../support/processes.ts";
import { startSystem } from "../support/system.ts";

function createFolder(files: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "hookledger-dev-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  function save(name: string, text: string) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  for (const [name, text] of Object.entries(files)) save(name, text);

  async function launch(args: string[], env = {}) {
    const command = await launchCli(args, { cwd, env });
    onTestFinished(async () => void (await command.stop()));
    return command;
  }
  return {
    cwd,
    save,
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    run: async (...args: string[]) => (await launch(args)).exited,
    async dev(args: string[] = [], env = {}) {
      const dev = await launch(["dev", "--no-console", "--port=0", ...args], env);
      await dev.printed(/In another terminal/);
      return dev;
    },
  };
}

describe("the scenarios", () => {
  async function start(journal = join(createFolder().cwd, "journal")) {
    const stripe = await startDevStripe(journal);
    onTestFinished(() => stripe.sim.close());
    return { ...stripe, journal, play: (name, details = {}) => [...stripe.play({ name, details })] };
  }

  test.each([
    ["purchase", "checkout.session.completed", 1],
    ["renewal", "invoice.paid", 2],
    ["failed-payment", "invoice.payment_failed", 2],
    ["seats", "customer.subscription.updated", 2],
    ["trial-end", "invoice.paid", 2],
    ["cancellation", "customer.subscription.deleted", 2],
    ["refund", "charge.refunded", 2],
    ["dispute", "charge.dispute.created", 2],
  ])("%s makes %s, after what it needs", async (name, type, steps) => {
    const { sim, play } = await start();
    expect(play(name, { customer: "cus_ada" })).toEqual(Array(steps).fill(expect.stringContaining("cus_ada")));
    expect(sim.events.map((event) => event.type)).toContain(type);
  });

  test("use the team's own ids and keys, and refuse what contradicts them", async () => {
    const { sim, play } = await start();
    play("subscription", { price: "price_pro", amount: 900, quantity: 2 });
    play("seats", { quantity: 5 });
    expect(play("renewal")).toEqual([expect.stringContaining("45.00")]);
    expect(sim.all("subscription")[0].items.data).toMatchObject([{ price: { id: "price_pro" }, quantity: 5 }]);
    expect(() => play("purchase", { price: "price_pro" })).toThrow("first used for a subscription");
    expect(() => play("dispute", { customer: "cus_free", price: "free", amount: 0 })).toThrow("nothing for a dispute");
  });

  test("are the same after a restart", async () => {
    const before = await start();
    for (const name of SCENARIO_NAMES) before.play(name, { email: "ada@example.com" });
    const after = await start(before.journal);
    expect(after.sim.all()).toEqual(before.sim.all());
    expect(after.sim.events.map(({ id }) => id)).toEqual(before.sim.events.map(({ id }) => id));
  });
});

describe("init", () => {
  const manifest = (dependencies = {}) => JSON.stringify({ dependencies: { next: "16", ...dependencies } });

  test("writes three files where Next looks for them, and a second time changes nothing", async () => {
    const app = createFolder({ "package.json": `\ufeff${manifest()}`, "tsconfig.json": "{}", "src/app/page.tsx": "" });
    expect((await app.run("init")).stdout).toContain("npm install hookledger");
    expect(app.read("src/app/api/webhooks/stripe/route.ts")).toContain("ledger.webhook");
    expect(app.read("src/instrumentation.ts")).toContain("ledger.start()");
    app.save("src/lib/ledger.ts", "export const ledger = createHookledger({})");
    expect((await app.run("init")).stdout).not.toMatch(/Created|there already/);
    expect(app.read("src/lib/ledger.ts")).toBe("export const ledger = createHookledger({})");
  });

  test("says what to add to a route that exists and to Inngest's, and refuses a folder with no app", async () => {
    const app = createFolder({ "package.json": manifest({ inngest: "4" }), "app/api/webhooks/stripe/route.ts": "old" });
    const { stdout } = await app.run("init");
    expect(stdout).toMatch(/Created +lib\/ledger.js.*POST = ledger.webhook.*ledger.inngestFunctions/s);
    expect(app.read("app/api/webhooks/stripe/route.ts")).toBe("old");
    expect(existsSync(join(app.cwd, "instrumentation.js"))).toBe(false);
    expect(await createFolder().run("init")).toMatchObject({ code: 1, stderr: expect.stringContaining("no Next app") });
  });
});

describe("dev", () => {
  test("runs a config with no key and no database, reloads what it imports, and survives a mistake", async () => {
    const project = createFolder({
      "words.ts": `export const say = () => "First";`,
      "hookledger.config.ts": `
        import { onFulfillment } from "hookledger";
        import { say } from "./words.ts";
        export default { handlers: [onFulfillment("ship", ({ fulfillment }) => say() + " " + fulfillment.state)] };`,
    });
    expect((await project.run("trigger", "purchase")).stderr).toContain("is not running");
    const dev = await project.dev();
    expect((await project.run("trigger", "refund")).stdout).toMatch(/✓ ship on cs_.*First fulfilled.*First reversed/s);
    await dev.printed(/First reversed/);

    project.save("words.ts", "export const say = (");
    await dev.printed(/Fix it and save/);
    project.save("words.ts", `export const say = () => { throw new Error("Second"); };`);
    await dev.printed(/Reloaded after a change to words.ts/);
    const failed = await project.run("trigger", "purchase");
    expect(failed).toMatchObject({ code: 1, stdout: expect.stringMatching(/✗ ship on cs_.*will be retried. Second/) });
    expect(JSON.parse((await project.run("status", "--json")).stdout).accountId).toBe("acct_simulator");
    expect((await dev.stop()).code).toBe(0);

    project.save("words.ts", `export const say = () => "Third";`);
    await project.dev();
    const { stdout } = await project.run("trigger", "dispute");
    expect(stdout).toContain("Third reversed");
    expect(stdout).not.toContain("paid");
  });

  test.skipIf(!hasPostgres)("runs the team's own server, on the database of its .env.local", async () => {
    const database = await createTestDatabase({ empty: true });
    onTestFinished(database.drop);
    const project = createFolder({
      ".env.local": `DATABASE_URL=${database.url}\nSTRIPE_SECRET_KEY=sk_test_sandbox\nSTRIPE_WEBHOOK_SECRET=whsec_sandbox`,
      "server.mjs": `
        import { createServer } from "node:http";
        import { createHookledger, onCustomer } from "${pathToFileURL(join(packageRoot(), "dist/sdk/index.js"))}";
        const ledger = createHookledger({ handlers: [onCustomer("plan", ({ hasAccess }) => "Access: " + hasAccess)] });
        await ledger.start();
        createServer(async (body, response) => {
          const { status } = await ledger.webhook(new Request("http://app", { method: "POST", headers: body.headers, body, duplex: "half" }));
          response.writeHead(status).end();
        }).listen(process.env.PORT, "localhost");`,
    });
    const dev = await project.dev(["--simulator", "--", process.execPath, "server.mjs"]);
    const { stdout } = await project.run("trigger", "cancellation", "--customer", "cus_ada");
    expect(stdout, dev.output()).toMatch(/plan on cus_ada.*Access: true.*cancelled.*Access: false/s);
    await dev.stop();

    expect((await project.run("dev")).stderr).toContain("Add --reset");
    const sandbox = await project.dev(["--reset", "--url", "http://localhost:9"]);
    await sandbox.printed(/stripe listen --all-snapshot --forward-to http:..localhost:9.api.webhooks.stripe/);
    expect((await project.run("trigger", "purchase")).stderr).toContain("--simulator");
  });

  test.skipIf(!hasPostgres)("refuses a live key, and a ledger that is not the simulator's", async () => {
    const live = await createFolder({ ".env.local": "STRIPE_SECRET_KEY=sk_live_abc" }).run("dev", "--simulator");
    expect(live).toMatchObject({ code: 1, stderr: expect.stringContaining("is a live key") });

    const system = await startSystem();
    system.business.createCustomer();
    await system.deliver();
    const project = createFolder({ ".env": `DATABASE_URL=${system.env.DATABASE_URL}` });
    expect((await project.run("dev", "--reset")).stderr).toContain(`holds the ledger of ${system.sim.accountId}`);
    expect(await system.db.event.count()).toBe(1);
  });
});
