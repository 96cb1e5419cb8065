// Installs the package as a user would, in an empty folder, and uses it there.
// With `--git` it comes from this repository's last commit instead of a tarball.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packageRoot } from "../lib/core/package-root.ts";
import { startSimulator } from "../lib/testing/simulator/index.ts";
import { freePort } from "../tests/support/ports.ts";
import { launchNode } from "../tests/support/processes.ts";
import { runTool } from "./run-tool.ts";

const root = packageRoot();
const folder = mkdtempSync(join(tmpdir(), "hookledger package "));

function run(command: string, args: string[], cwd = folder): string {
  console.error(`$ ${command} ${args.join(" ")}`);
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function pack(): string {
  const [{ filename, files }] = JSON.parse(run("npm", ["pack", "--json", "--pack-destination", folder], root));
  const strays = files.filter(({ path }: { path: string }) =>
    /(^|\/)\.env$|^\.next\/(cache|dev)\/|^tests\//.test(path),
  );
  assert.deepEqual(strays, []);
  return join(folder, filename);
}

async function checkStart(): Promise<void> {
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

try {
  const source = process.argv.includes("--git") ? `git+${pathToFileURL(root)}` : pack();
  cpSync(join(root, "tests/package"), folder, { recursive: true });
  run("npm", ["install", "--no-audit", "--no-fund", source]);
  runTool("tsc", ["--project", folder]);
  run(process.execPath, ["--input-type=module", "--eval", "import { startSimulator } from 'hookledger/testing'"]);
  console.error(run("npx", ["--no", "hookledger", "demo", "--check"]));
  await checkStart();
  console.error("The installed package works.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
