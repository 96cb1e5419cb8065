import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { packageRoot } from "../../lib/core/package-root.ts";
import { runTool } from "../run-tool.ts";
import { nameExternalsPlainly } from "./externals.ts";
import { embedMigrations } from "./migrations.ts";
import { stampOf } from "./stamps.ts";

interface Step {
  inputs: string[];
  output: string;
  run(): void;
}

const root = packageRoot();
const SHARED = ["lib", "inngest", "sdk", "scripts/build", "package-lock.json", "tsconfig.json"];

function generateClient(): void {
  runTool("prisma", ["generate", "--no-hints"]);
  embedMigrations(join(root, "prisma/migrations"), join(root, "lib/core/db/generated"));
}

function bundleCommands(): void {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const entries = { cli: "cli/main.ts", index: "lib/index.ts", testing: "lib/testing/index.ts" };
  buildSync({
    absWorkingDir: root,
    entryPoints: Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(join(root, file)))),
    outdir: "dist",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20.19",
  });
}

function buildApp(): void {
  runTool("next", ["build"], { NODE_ENV: "production" });
  nameExternalsPlainly(join(root, ".next"));
}

/** In the order that they run. */
export const STEPS = {
  client: {
    inputs: ["prisma", "scripts/build/migrations.ts", "package-lock.json"],
    output: "lib/core/db/generated",
    run: generateClient,
  },
  commands: { inputs: [...SHARED, "cli"], output: "dist", run: bundleCommands },
  app: {
    inputs: [...SHARED, "app", "public", "instrumentation.ts", "proxy.ts", "next.config.ts", "hookledger.config.ts"],
    output: ".next",
    run: buildApp,
  },
} satisfies Record<string, Step>;

const stampFile = (step: Step): string => join(root, step.output, ".stamp");

export function isFresh(step: Step): boolean {
  return existsSync(stampFile(step)) && readFileSync(stampFile(step), "utf8") === stampOf(step.inputs);
}

export function build(step: Step): void {
  const stamp = stampOf(step.inputs);
  rmSync(stampFile(step), { force: true });
  step.run();
  writeFileSync(stampFile(step), stamp);
}
