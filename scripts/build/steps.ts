import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { packageRoot } from "../../lib/core/package-root.ts";
import manifest from "../../package.json" with { type: "json" };
import { runTool } from "../run-tool.ts";
import { embedMigrations } from "./migrations.ts";
import { stampOf } from "./stamps.ts";
import { finishStandalone } from "./standalone.ts";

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

function bundle(options: BuildOptions): void {
  buildSync({
    absWorkingDir: root,
    bundle: true,
    splitting: true,
    // The rest, which only the console and its sign-in use, is built in.
    external: Object.keys(manifest.dependencies),
    platform: "node",
    format: "esm",
    target: "node20.19",
    ...options,
  });
}

function bundleCommands(): void {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  // Apart, because a team's bundler takes in all that `hookledger` can reach.
  bundle({ entryPoints: { index: "lib/index.ts" }, outdir: "dist/sdk", conditions: ["sdk"] });
  bundle({
    entryPoints: { cli: "cli/main.ts", testing: "lib/testing/index.ts", embedded: "lib/core/db/embedded.ts" },
    outdir: "dist",
  });
}

function buildApp(): void {
  // Vercel packs the app in its own way.
  const isPacked = !process.env.VERCEL;
  runTool("next", ["build"], { NODE_ENV: "production", HOOKLEDGER_STANDALONE: isPacked ? "1" : "" });
  if (isPacked) finishStandalone(join(root, ".next"));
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
