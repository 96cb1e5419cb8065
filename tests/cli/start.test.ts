import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { hasPostgres } from "../support/database.ts";
import { createInstallation } from "../support/installation.ts";
import { hasPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { GREETER } from "./greeter.ts";

it("runs the folder's config and .env on the embedded database, which a second worker may not open", async () => {
  const { sim, endpoint, serve, run } = await createInstallation();
  const cwd = await mkdtemp(join(tmpdir(), "hookledger folder é "));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const env = { DATABASE_URL: undefined, HOOKLEDGER_DATA_DIR: undefined, STRIPE_SECRET_KEY: undefined };
  const files = {
    "hookledger.config.ts": `\uFEFF${GREETER.replaceAll("\n", "\r\n")}`,
    ".env": Buffer.from(`\uFEFFSTRIPE_SECRET_KEY=${sim.secretKey}\r\n`, "utf16le"),
  };
  const app = await serve("start", { cwd, env, files });
  const [link] = await app.printed(/http\S+\/join\/\w+/);
  expect((await fetch(link)).status).toBe(200);

  sim.business.createCustomer({ name: "Alder Works" });
  await endpoint.deliver();
  await app.printed(/greeted Alder Works/);
  expect(await run(["work"], { cwd, env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Another process is using the embedded database"),
  });

  const { code, stdout, stderr } = await app.stop("SIGINT");
  expect(code, stderr).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("ready");
  expect(JSON.parse((await run(["status", "--json"], { cwd, env })).stdout).drained).toBe(true);
});

describe.skipIf(!hasPostgres)("on a server", () => {
  it("lets a running handler finish before it exits", async () => {
    const { sim, endpoint, serve, select } = await createInstallation({ config: GREETER });
    const app = await serve("start", { env: { DELAY: "1000" } });
    sim.business.createCustomer({ name: "Alder Works" });
    await endpoint.deliver();
    await app.printed(/began/);
    expect(await app.stop()).toMatchObject({ code: 0, stderr: expect.stringContaining("greeted Alder Works") });
    expect(await select("SELECT state FROM hookledger.events")).toEqual(["processed"]);
  });

  it("gives up on a handler at the deadline, and the next process runs it", async () => {
    const { sim, endpoint, serve, launch } = await createInstallation({ config: GREETER });
    const env = { DELAY: "25000", HOOKLEDGER_SHUTDOWN_SECONDS: "0.5", HOOKLEDGER_LEASE_SECONDS: "2" };
    const app = await serve("start", { env });
    sim.business.createCustomer({ name: "Alder Works" });
    await endpoint.deliver();
    await app.printed(/began/);
    const { code, stderr } = await app.stop();
    expect(code).toBe(1);
    expect(stderr).toContain("HOOKLEDGER_SHUTDOWN_SECONDS");
    expect(stderr).not.toContain("greeted");
    await (await launch(["work", "--watch"])).printed(/greeted Alder Works/);
  });

  it("with --restored, holds the backup's unfinished tasks", async () => {
    const { sim, endpoint, serve, run, select } = await createInstallation({ config: GREETER });
    const before = await serve("start");
    await run(["pause", "greet"]);
    sim.business.createCustomer();
    await endpoint.deliver();
    await expect.poll(() => select("SELECT state FROM hookledger.tasks")).toEqual(["pending"]);
    await before.stop();
    await run(["resume", "greet"]);

    await serve("start", { args: ["--restored"] });
    expect(await select("SELECT state FROM hookledger.tasks")).toEqual(["held"]);
    expect(await run(["status", "--wait-drained"])).toMatchObject({ code: 1, stderr: expect.stringMatching(/held/) });
  });

  it("names a port that is taken", async () => {
    const { serve, run } = await createInstallation();
    const { port } = new URL((await serve("receiver")).url);
    expect(await run(["start"], { env: { PORT: port } })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`PORT: ${port} is in use`),
    });
  });

  it.skipIf(!hasPgBouncer)("migrates, receives and processes behind PgBouncer in transaction mode", async () => {
    const { sim, endpoint, env, serve, run, select } = await createInstallation({ config: GREETER, empty: true });
    const bouncer = await startPgBouncer((env as Record<string, string>).DATABASE_URL);
    onTestFinished(bouncer.stop);
    const pooled = { env: { DATABASE_URL: bouncer.url } };
    const app = await serve("start", pooled);
    for (let made = 0; made < 5; made++) sim.business.subscribe();
    expect((await endpoint.deliver({ duplicate: 0.3, order: "shuffled", concurrency: 8 })).failed).toBe(0);

    expect((await run(["status", "--wait-drained", "--timeout", "90"], pooled)).code).toBe(0);
    expect(await select("SELECT has_access FROM hookledger.subscription_access")).toEqual(Array(5).fill(true));
    expect(app.output().match(/greeted/g)).toHaveLength(5);
    expect(app.output()).not.toContain('"level":"error"');
  });
});
