import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { packageRoot } from "../lib/core/package-root.ts";

const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1", PRISMA_HIDE_UPDATE_MESSAGE: "1" };
const PACKAGES = {
  prisma: "prisma",
  next: "next",
  tsc: "typescript",
  vitest: "vitest",
  playwright: "@playwright/test",
};

/** Runs a dependency's command in the checkout, and throws if it fails. It talks on standard error only. */
export function runTool(tool: keyof typeof PACKAGES, args: string[], env: Record<string, string> = {}): void {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve(`${PACKAGES[tool]}/package.json`);
  const { status } = spawnSync(process.execPath, [join(dirname(manifest), require(manifest).bin[tool]), ...args], {
    cwd: packageRoot(),
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) throw new Error(`${tool} ${args.join(" ")} failed.`);
}
