// Installs the package as a user would, in an empty folder and in examples/next-app, and uses it in both.
// With `--git` it comes from this repository's last commit instead of a tarball.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { packageRoot } from "../lib/core/package-root.ts";
import { startSimulator } from "../lib/testing/simulator/index.ts";
import { useExample } from "../tests/example/next-app.ts";
import { freePort } from "../tests/support/ports.ts";
import { launchNode } from "../tests/support/processes.ts";

const root = packageRoot();
const temporary = mkdtempSync(join(tmpdir(), "hookledger package "));
const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const began = performance.now();
  const options = { cwd, env: { ...process.env, ...NO_TELEMETRY }, maxBuffer: 2 ** 26 };
  const { stdout, stderr } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  console.error(`${Math.round((performance.now() - began) / 1000)} s: ${command} ${args.join(" ")}`);
  assert.ifError(
    /(ERESOLVE|Compiled with warnings|build encountered \d+ warning).{0,2000}/s.exec(stdout + stderr)?.[0],
  );
  return stdout;
}

async function pack(): Promise<string> {
  const [{ filename, files }] = JSON.parse(await run(root, "npm", "pack", "--json", "--pack-destination", temporary));
  const strays = files.filter(({ path }: { path: string }) =>
    /(^|\/)\.env(\.production)?$|^\.next\/(?!standalone)|^tests\//.test(path),
  );
  assert.deepEqual(strays, []);
  return join(temporary, filename);
}

async function install(source: string, project: string): Promise<string> {
  const folder = join(temporary, project);
  cpSync(join(root, project), folder, {
    recursive: true,
    filter: (path) => !/(node_modules|\.next|\.env.*)$/.test(path),
  });
  await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  return folder;
}

async function checkStart(folder: string): Promise<void> {
  const simulator = await startSimulator();
  const url = `http://127.0.0.1:${await freePort()}`;
  const endpoint = simulator.endpoint({ url: `${url}/api/webhooks/stripe` });
  const lines = [
    `PORT=${new URL(url).port}`,
    `STRIPE_SECRET_KEY="${simulator.secretKey}"`,
    `STRIPE_WEBHOOK_SECRET=${endpoint.secret}`,
    "GREETING=Grüezi",
  ];
  // As `>` writes it in Windows PowerShell.
  writeFileSync(join(folder, ".env"), `\uFEFF${lines.join("\r\n")}\r\n`, "utf16le");
  const env = { STRIPE_API_BASE: simulator.url };
  const server = await launchNode([join(folder, "node_modules/.bin/hookledger"), "start"], { cwd: folder, env });
  try {
    const [link] = await server.printed(/http\S+\/join\/\w+/);
    const page = await fetch(link);
    assert.equal(page.status, 200);
    const assets = new Set((await page.text()).match(/\/_next\/static\/[\w./~-]+/g));
    assert.notEqual(assets.size, 0);
    for (const asset of assets) assert.equal((await fetch(url + asset)).status, 200, asset);

    simulator.business.createCustomer({ name: "Alder Works" });
    assert.equal((await endpoint.deliver()).failed, 0);
    await server.printed(/Grüezi, Alder Works/);
  } finally {
    await Promise.all([server.stop(), simulator.close()]);
  }
  assert.equal((await server.exited).code, 0, server.output());
}

async function checkAlone(source: string): Promise<void> {
  const folder = await install(source, "tests/package");
  const brought = ["next", "react", "better-auth"].filter((name) => existsSync(join(folder, "node_modules", name)));
  assert.deepEqual(brought, []);
  await run(root, "npx", "tsc", "--project", folder);
  await run(folder, process.execPath, "--input-type=module", "--eval", "import 'hookledger/testing'");
  console.error(await run(folder, "npx", "--no", "hookledger", "demo", "--check"));
  await checkStart(folder);
}

async function checkInApp(source: string): Promise<void> {
  const folder = await install(source, "examples/next-app");
  // With no secret and no database.
  await run(folder, "npm", "run", "build");
  await useExample(folder);
}

try {
  const isGit = process.argv.includes("--git");
  const source = isGit ? `git+${pathToFileURL(root)}` : await pack();
  // Each install from git builds the package again.
  const checks = await Promise.allSettled([checkAlone(source), isGit || checkInApp(source)]);
  for (const check of checks) if (check.status === "rejected") throw check.reason;
  console.error("The installed package works.");
} finally {
  rmSync(temporary, { recursive: true, force: true });
}
