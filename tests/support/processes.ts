import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { packageRoot } from "../../lib/core/package-root.ts";
import { build, isFresh, STEPS } from "../../scripts/build/steps.ts";
import { freePort } from "./ports.ts";

export interface LaunchOptions {
  /** The whole environment, besides PATH and the like: a developer's own keys never reach a test. */
  env?: Record<string, string | undefined>;
  /** Files for a working directory of the process's own, such as `.env` and `hookledger.config.ts`. */
  files?: Record<string, string | Uint8Array>;
  cwd?: string;
  stdin?: string;
}

export interface AppOptions extends LaunchOptions {
  args?: string[];
  /** What it prints when it is ready. The default is a log line of level info. */
  ready?: RegExp;
}

export interface Exit {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Launched {
  child: ChildProcess;
  /** Standard output and error so far. */
  output(): string;
  /** Rejects, with the output, if the process ends or takes too long without printing it. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  exited: Promise<Exit>;
  stop(signal?: NodeJS.Signals): Promise<Exit>;
}

export interface RunningApp extends Launched {
  url: string;
}

const PATIENCE_MS = 90_000;
const root = packageRoot();
const { PATH, HOME, TMPDIR, SystemRoot } = process.env;
const BASE_ENV = {
  PATH,
  HOME,
  TMPDIR,
  SystemRoot,
  NODE_ENV: "production" as const,
  NEXT_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
  DO_NOT_TRACK: "1",
  // Nothing listens here: a test that names no simulator must not reach Stripe.
  STRIPE_API_BASE: "http://127.0.0.1:9",
};

const running = new Set<ChildProcess>();
process.once("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** Runs Node with these arguments. */
export async function launchNode(args: string[], options: LaunchOptions = {}): Promise<Launched> {
  const cwd = options.cwd ?? (await mkdtemp(join(tmpdir(), "hookledger-cwd-")));
  for (const [name, content] of Object.entries(options.files ?? {})) await writeFile(join(cwd, name), content);
  const child = spawn(process.execPath, args, { cwd, env: { ...BASE_ENV, ...options.env } });
  running.add(child);
  child.stdin.end(options.stdin);
  const text = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      text[stream] += chunk;
    });
  }
  const exited = once(child, "close").then(async ([code]) => {
    running.delete(child);
    if (!options.cwd) await rm(cwd, { recursive: true, force: true });
    return { code, ...text };
  });
  const output = () => text.stdout + text.stderr;
  return {
    child,
    output,
    exited,
    async printed(pattern) {
      for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20)) {
        const match = pattern.exec(output());
        if (match) return match;
        if (!running.has(child) || Date.now() > deadline)
          throw new Error(`The process did not print ${pattern}:\n${output()}`);
      }
    },
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

/** The commands build in a moment, so a test always runs the current ones. */
export async function buildCommands(): Promise<void> {
  if (isFresh(STEPS.commands)) return;
  const unlock = await lock(join(root, "node_modules", "esbuild"), {
    retries: { retries: 100, minTimeout: 200, maxTimeout: 200 },
  });
  try {
    if (!isFresh(STEPS.commands)) build(STEPS.commands);
  } finally {
    await unlock();
  }
}

/** Starts the built `hookledger`, in an empty working directory unless one is given. */
export async function launchCli(args: string[], options?: LaunchOptions): Promise<Launched> {
  await buildCommands();
  return launchNode([join(root, "bin", "hookledger.js"), ...args], options);
}

export async function runCli(args: string[], options?: LaunchOptions): Promise<Exit> {
  return (await launchCli(args, options)).exited;
}

function requireBuiltApp(): void {
  if (!existsSync(join(root, ".next", "BUILD_ID"))) throw new Error("The app is not built. Run `npm run build`.");
  if (!isFresh(STEPS.app)) console.warn("The built app is older than the source. `npm run build` renews it.");
}

/**
 * Starts `hookledger start`, `console`, `receiver` or plain `next start` on a free port (or `env.PORT`), and resolves
 * once it is ready. The caller stops it.
 */
export async function startApp(
  how: "start" | "console" | "receiver" | "next",
  { args = [], ready = /"msg":"ready"/, ...options }: AppOptions = {},
): Promise<RunningApp> {
  if (how !== "receiver") requireBuiltApp();
  const PORT = options.env?.PORT ?? String(await freePort());
  const env = { ...options.env, PORT };
  const next = [join(root, "node_modules/next/dist/bin/next"), "start", root, "--hostname", "127.0.0.1"];
  const app =
    how === "next"
      ? await launchNode([...next, ...args], { ...options, env })
      : await launchCli([how, ...args], { ...options, env });
  await app.printed(ready);
  return { ...app, url: `http://127.0.0.1:${PORT}` };
}
