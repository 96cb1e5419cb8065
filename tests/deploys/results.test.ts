import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { hasPostgres } from "../support/database.ts";
import { listen } from "../support/http.ts";
import { configOf, createDeployment } from "./support.ts";

const onCustomerCreated = (name: string, body: string, options = {}) =>
  `onEvent("customer.created", "${name}", async ({ current, once }) => { ${body} }, ${JSON.stringify(options)})`;

describe.skipIf(!hasPostgres)("a task's result is true", () => {
  test("it waits for the effects that it began, fails with them, and tells of a result that was not kept", async () => {
    const { launch, serve, business, deliver, journal, select, tasks } = await createDeployment();
    const config = configOf(
      `...((tries) => [${onCustomerCreated(
        "unawaited",
        `["a", "b"].forEach(async (key) => {
          await once(key, null, async () => { await sleep(50); if (key === "b" && tries++ === 0) throw new Error("Not yet"); note(key); });
        });`,
      )}])(0)`,
      onCustomerCreated("late", `sleep(300).then(() => once("c", null, () => note("c")));`),
      onCustomerCreated(
        "large",
        `await once("big", null, () => "x".repeat(2 ** 21)); await once("odd", null, () => 1n); return "Sent";`,
      ),
    );
    await (await launch(["work", "--watch"], config)).printed(/"ready"/);
    await serve("receiver");
    business.createCustomer();
    await deliver();
    await expect.poll(tasks).toEqual(["large done", "late dead", "unawaited done"]);
    expect(await journal()).toEqual(["a", "b"]);
    expect(
      await select(
        "SELECT coalesce(error, result) FROM hookledger.tasks WHERE consumer <> 'unawaited' ORDER BY consumer",
      ),
    ).toEqual([
      expect.stringMatching(/^Sent.*"big".*1 MB.*"odd".*not JSON/),
      expect.stringMatching(/after it had returned/),
    ]);
  });

  test("an effect that outlasts its task's lease is not started again, and its late result counts", async () => {
    const { launch, serve, business, deliver, journal, select, tasks } = await createDeployment({
      HOOKLEDGER_LEASE_SECONDS: "1",
    });
    const body = `return once("slow", null, async () => { note("began"); await sleep(4000); return "Late"; });`;
    const config = configOf(onCustomerCreated("slow", body, { timeoutSeconds: 0.5 }));
    for (const _ of [1, 2]) await (await launch(["work", "--watch"], config)).printed(/"ready"/);
    await serve("receiver");
    business.createCustomer();
    await deliver();
    await expect.poll(() => select("SELECT result FROM hookledger.effects")).toEqual(['"Late"']);
    await expect.poll(async () => [...new Set(await tasks())]).toEqual(["slow done"]);
    expect(await journal()).toEqual(["began"]);
  });

  test("a task that ends its process dies alone", async () => {
    const settings = { HOOKLEDGER_LEASE_SECONDS: "1", HOOKLEDGER_MAX_ATTEMPTS: "2" };
    const { run, serve, endpoint, business, journal, tasks } = await createDeployment(settings);
    const body = `await sleep(current.name === "Guilty" ? 100 : 300); if (current.name === "Guilty") process.exit(1); note("ok");`;
    const config = configOf(onCustomerCreated("greet", body, { timeoutSeconds: 1 }));
    await run(["work"], config);
    await serve("receiver");
    for (const name of ["A", "B", "Guilty", "C", "D", "E"]) business.createCustomer({ name });
    await endpoint.deliver();
    await expect.poll(async () => (await run(["work"], config)).code, { timeout: 90_000 }).toBe(0);
    expect([await tasks(), await journal()]).toEqual([
      ["greet dead", ...Array(5).fill("greet done")],
      Array(5).fill("ok"),
    ]);
  });
});

describe.skipIf(!hasPostgres)("a stall is never silent", () => {
  test("when no delivery can be written, both health routes fail and the alert goes out without the database", async () => {
    const notices = [];
    const channel = await listen(
      createServer(async (request, response) => {
        notices.push((await json(request)).alert);
        response.end();
      }),
    );
    onTestFinished(channel.close);
    const { start, business, endpoint, select } = await createDeployment({
      HOOKLEDGER_ALERT_WEBHOOK_URL: channel.url,
      HOOKLEDGER_LEASE_SECONDS: "2",
    });
    const { url } = await start();
    const health = () =>
      Promise.all(["", "/pipeline"].map(async (path) => (await fetch(`${url}/api/health${path}`)).status));
    await select(`CREATE FUNCTION hookledger.full() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN RAISE 'could not extend file: No space left on device' USING ERRCODE = 'disk_full'; END $$`);
    for (const table of ["events", "alerts", "alert_notices", "endpoint_counts"])
      await select(
        `CREATE TRIGGER full_disk BEFORE INSERT ON hookledger.${table} FOR EACH ROW EXECUTE FUNCTION hookledger.full()`,
      );
    for (let made = 0; made < 5; made++) business.createCustomer();
    await endpoint.deliver();
    expect(await health()).toEqual([503, 503]);
    await expect
      .poll(() => notices)
      .toMatchObject([{ kind: "ledger_unwritable", status: "firing", severity: "critical" }]);

    await select("DROP FUNCTION hookledger.full CASCADE");
    await expect.poll(health).toEqual([200, 200]);
    expect(await select("SELECT id FROM hookledger.events")).toEqual([]);
    business.createCustomer();
    await endpoint.deliver();
    await expect
      .poll(() => notices)
      .toContainEqual(expect.objectContaining({ kind: "ledger_unwritable", status: "resolved" }));
  });

  test("a start with the clock two days ahead stamps nothing, and stamps from the future are not believed", async () => {
    const { run, select } = await createDeployment();
    const ahead = `const Real = Date; const now = () => Real.now() + 2 * 864e5;
      globalThis.Date = new Proxy(Real, { construct: (_, args) => new Real(...(args.length ? args : [now()])), get: (_, name) => name === "now" ? now : Real[name] });`;
    const future = `SELECT name FROM hookledger.checkpoints WHERE greatest(at, through) > now() + interval '1 minute'
      UNION ALL SELECT 'tick' FROM hookledger.installation WHERE ticked_at > now() + interval '1 minute'`;
    await run(["work"], { "ahead.cjs": ahead }, { NODE_OPTIONS: "--require ./ahead.cjs" });
    expect(await select(future)).toEqual([]);

    await select("UPDATE hookledger.installation SET installed_at = now() - interval '20 minutes'");
    await select(`INSERT INTO hookledger.checkpoints (name, at, through)
      SELECT name, now() + interval '2 days', now() + interval '2 days' FROM unnest('{schedule events,snapshot events}'::text[]) name`);
    await select("INSERT INTO hookledger.rate_slots VALUES ('event', now() + interval '2 days')");
    await run(["work"]);
    expect(await select("SELECT state FROM hookledger.runs WHERE schedule = 'events'")).toEqual(["completed"]);
    expect(await select(future)).toEqual([]);
  });
});
