import { describe, expect, it, onTestFinished } from "vitest";
import { startRunner } from "../../inngest/start-runner.ts";
import { MIGRATIONS } from "../../lib/core/db/generated/migrations.ts";
import { deployMigrations } from "../../lib/core/db/migrate.ts";
import { readConsoleSettings } from "../../lib/core/settings/settings.ts";
import { onObject } from "../../lib/index.ts";
import { openConsole } from "../../lib/instance/console.ts";
import { apiClient } from "../operations/support.ts";
import { hasPostgres } from "../support/database.ts";
import { startApp } from "../support/processes.ts";
import { startInngest, startTeamApp } from "./support.ts";

describe.skipIf(!hasPostgres)("a console beside the team's app", () => {
  it.each(["embedded", "Inngest"])(
    "has its dry runs, replays and checks run there, on the %s runner",
    async (runner) => {
      const inngest = await startInngest();
      const app = await startTeamApp({ env: runner === "Inngest" ? { INNGEST_DEV: inngest.url } : {} });
      const table = new Map();
      const ledger = app.define({
        handlers: [
          onObject("customer", "names", ({ current, write }) =>
            write("name", () => table.set(current.id, current.name)),
          ),
        ],
        checks: [
          {
            name: "people",
            type: "customer",
            rows: () => [...table].map(([id, name]) => ({ id, name })),
            expect: ({ name }) => ({ name }),
          },
        ],
      });
      if (runner === "embedded") await ledger.start();
      const until = (value) =>
        expect.poll(async () => (runner === "Inngest" ? inngest.run(ledger).then(value) : value()));
      const { id } = app.business.createCustomer({ name: "Alder" });
      await app.endpoint.deliver();
      await until(() => table.get(id)).toBe("Alder");

      const instance = await openConsole(readConsoleSettings({ ...app.env, STRIPE_WEBHOOK_SECRET: undefined }));
      onTestFinished(instance.close);
      await startRunner(instance);
      const api = await apiClient({ instance });
      async function run(path, body) {
        const { body: started } = await api.post(path, body);
        await until(async () => (await api.get(`/runs/${started.id}`)).body.state).toBe("completed");
        return started.id;
      }

      const reason = "The table was edited";
      table.set(id, "edited");
      await run("/runs/drift", { types: ["customer"], reason });
      expect((await api.get("/findings")).body.data).toMatchObject([{ check: "people", objectId: id }]);
      const dryRun = await run("/runs/replay", { objectId: id });
      expect(JSON.stringify((await api.get(`/runs/${dryRun}`)).body)).toContain("names");
      expect(table.get(id)).toBe("edited");
      await run(`/runs/${dryRun}/confirm`, { reason });
      await until(() => table.get(id)).toBe("Alder");
      expect(await app.column("SELECT consumers -> 0 ->> 'name' FROM hookledger.workers")).toEqual(["names"]);
    },
  );

  it("upgrades no schema, which the app would then refuse", async () => {
    const app = await startTeamApp({ empty: true });
    await deployMigrations(app.url, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, -1)));
    await expect(openConsole(readConsoleSettings(app.env))).rejects.toThrow(
      "Deploy this version of Hookledger in your app",
    );
  });

  it.each([
    ["console", {}],
    ["next", { VERCEL_ENV: "production", HOOKLEDGER_CONSOLE_URL: "https://billing.example.com" }],
  ] as const)("served by %s, shows its pages, takes no delivery and is no worker", async (how, more) => {
    const app = await startTeamApp({
      env: { HOOKLEDGER_LOG_LEVEL: "info", HOOKLEDGER_URL: "https://shop.example.com" },
    });
    const served = await startApp(how, { env: { ...app.env, ...more } });
    onTestFinished(async () => void (await served.stop("SIGKILL")));
    const status = async (path, method = "GET") => (await fetch(served.url + path, { method })).status;
    expect([await status("/sign-in"), await status("/api/health"), await status("/api/v1/runs")]).toEqual([
      200, 200, 401,
    ]);
    expect([await status("/api/webhooks/stripe", "POST"), await status("/api/inngest", "PUT")]).toEqual([404, 404]);
    expect(await app.column("SELECT id FROM hookledger.workers")).toEqual([]);
    expect(served.output()).not.toContain("shop.example.com");
  });
});
