import { spawn } from "node:child_process";
import { mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { packageRoot } from "../../lib/core/package-root.ts";
import { hasPostgres } from "../support/database.ts";
import { createInstallation } from "../support/installation.ts";
import { GREETER } from "./greeter.ts";

/** A deployment has been there, and one event has since been received and not processed. */
async function backlog() {
  const installation = await createInstallation({ config: GREETER });
  await (await installation.serve("start")).stop();
  await installation.serve("receiver");
  installation.sim.business.createCustomer({ name: "Alder Works" });
  await installation.endpoint.deliver();
  return installation;
}

const saying = (code: number, text: string) => ({ code, stderr: expect.stringContaining(text) });

describe.skipIf(!hasPostgres)("with a backlog", () => {
  it("status shows it, work drains it, and status --wait-drained sees that happen", async () => {
    const { run, launch } = await backlog();
    expect(JSON.parse((await run(["status", "--json"])).stdout)).toMatchObject({
      drained: false,
      problems: [],
      events: { pending: 1 },
    });
    expect(await run(["status", "--wait-drained", "--timeout", "0.2"])).toMatchObject(saying(1, "still waiting"));
    const waiting = await launch(["status", "--wait-drained"]);
    await waiting.printed(/Waiting/);

    expect(await run(["work"])).toMatchObject(saying(0, "greeted Alder Works"));
    expect(await waiting.exited).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/0 pending[\s\S]*Drained +yes/),
    });
  });

  it("work runs only the names that it has", async () => {
    const { run, select } = await backlog();
    const files = { "hookledger.config.ts": GREETER.replace('"greet"', '"other"') };
    expect(await run(["work"], { files })).toMatchObject(saying(1, "no worker has that name"));
    expect(await select("SELECT consumer || ' ' || state FROM hookledger.tasks WHERE consumer = 'greet'")).toEqual([
      "greet pending",
    ]);
  });

  it("work ends, with the cause, when Stripe stays down", async () => {
    const { sim, run } = await backlog();
    sim.goDown();
    expect(await run(["work"], { env: { HOOKLEDGER_LEASE_SECONDS: "2" } })).toMatchObject(saying(1, "Stripe"));
  });

  it("pause holds everything or one handler until resume, and both are audited", async () => {
    const { run, select } = await backlog();
    expect(await run(["pause", "gret"])).toMatchObject(saying(1, "There are: greet."));
    await run(["pause"]);
    await run(["pause", "greet"]);
    expect(await run(["work"])).toMatchObject(saying(1, "Everything is paused"));

    expect((await run(["resume"])).stdout).toContain("Still paused, until resumed by name: greet.");
    expect(await run(["work"])).toMatchObject({ code: 1, stderr: expect.stringMatching(/greet .* paused/) });
    await run(["resume", "greet"]);
    expect(await run(["work"])).toMatchObject(saying(0, "greeted Alder Works"));
    expect(await select("SELECT actor FROM hookledger.audit_log")).toEqual(Array(4).fill("command line"));
  });

  it("work --watch takes on what arrives later, and stops on a signal", async () => {
    const { sim, endpoint, launch } = await backlog();
    const worker = await launch(["work", "--watch"]);
    await worker.printed(/greeted Alder Works/);
    sim.business.createCustomer({ name: "Birch Labs" });
    await endpoint.deliver();
    await worker.printed(/greeted Birch Labs/);
    expect((await worker.stop()).code).toBe(0);
  });
});

it("stops in order when only the npm that started it gets SIGTERM", async () => {
  const { env, run } = await createInstallation();
  await run(["migrate"]);
  const cwd = await mkdtemp(join(tmpdir(), "hookledger-npm-"));
  onTestFinished(() => rm(cwd, { recursive: true }));
  await writeFile(join(cwd, "package.json"), JSON.stringify({ scripts: { start: "hookledger work --watch" } }));
  await symlink(join(packageRoot(), "bin", "hookledger.js"), join(cwd, "hookledger"));
  const PATH = `${cwd}${delimiter}${process.env.PATH}`;
  const npm = spawn("npm", ["start", "--no-update-notifier"], { cwd, env: { PATH, ...env }, detached: true });
  let output = "";
  npm.stdout.on("data", (chunk) => {
    output += chunk;
  });
  onTestFinished(() => void (npm.stdout.readableEnded || process.kill(-Number(npm.pid), "SIGKILL")));
  await expect.poll(() => output, { timeout: 90_000 }).toContain('"ready"');

  npm.kill("SIGTERM");
  await expect.poll(() => npm.stdout.readableEnded).toBe(true);
  expect(output).toContain('"stopping"');
});
