import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { packageRoot } from "../../lib/core/package-root.ts";
import type { Environment } from "../../lib/core/settings/variables.ts";

export interface Child {
  /** True once it is ready, and false if it ends first. */
  ready(): Promise<boolean>;
  stop(): Promise<void>;
}

const SOURCE = /\.([cm]?[jt]sx?|json)$|^\.env/;
/** An editor writes a file in several steps, and a formatter writes it again. */
const QUIET_MS = 100;

function parseLog(line: string): Record<string, unknown> | undefined {
  try {
    const entry = JSON.parse(line);
    return entry?.level && entry.msg ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** Shows a handler's own lines and every warning, with the stack of a failure. The rest is routine. */
function show({ level, time: _time, msg, stack, ...fields }: Record<string, unknown>): void {
  if (level === "info" && !fields.consumer) return;
  const details = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  console.log([`[${level}] ${msg}`, ...details].join(" ") + (stack ? `\n${stack}` : ""));
}

/** Runs another `hookledger` command, and prints what it logs for a person to read. */
export function runCommand(args: string[], env: Environment): Child {
  const child = spawn(process.execPath, [join(packageRoot(), "bin", "hookledger.js"), ...args], {
    env: { ...process.env, ...env, HOOKLEDGER_LOG_LEVEL: env.HOOKLEDGER_LOG_LEVEL === "debug" ? "debug" : "info" },
    // The channel closes when this process ends in any way, which stops the child.
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const ready = new Promise<boolean>((resolve) => {
    void exited.then(() => resolve(false));
    createInterface(child.stdout as NodeJS.ReadableStream).on("line", (line) => {
      const entry = parseLog(line);
      if (entry?.msg === "ready") resolve(true);
      if (entry) show(entry);
      else console.log(line);
    });
  });
  return {
    ready: () => ready,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** Resolves with the function that ends the watch. */
async function watchSources(onEdit: (path: string) => void, depth?: number): Promise<() => Promise<void>> {
  const watcher = watch(".", {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    depth,
    ignored(path, stats) {
      const name = basename(relative(".", path));
      return stats?.isFile() ? !SOURCE.test(name) : name === "node_modules" || /^\.(?!env)/.test(name);
    },
  });
  watcher.on("all", (change, path) => change.endsWith("Dir") || onEdit(path));
  await once(watcher, "ready");
  return () => watcher.close();
}

/** Next runs an edited module only when a route that imports it is asked for. Until then a retry or a replay would get the old code. */
export function reloadAppOnEdits(webhookUrl: string): Promise<() => Promise<void>> {
  let timer: NodeJS.Timeout | undefined;
  const ask = (): Promise<unknown> => fetch(webhookUrl, { method: "OPTIONS", redirect: "manual" }).catch(() => {});
  return watchSources(() => {
    clearTimeout(timer);
    timer = setTimeout(ask, 5 * QUIET_MS);
  });
}

/** Runs the config in a worker, and in a new one after each edit, so that no module or connection of the old code stays. */
export async function runWatchedWorker(environment: () => Environment): Promise<Child> {
  const start = (): Child => runCommand(["work", "--watch"], environment());
  let worker = Promise.resolve(start());
  let edits = 0;

  async function reload(previous: Promise<Child>, edit: number, path: string): Promise<Child> {
    const [old] = await Promise.all([previous, sleep(QUIET_MS)]);
    if (edit !== edits) return old;
    await old.stop();
    const next = start();
    void next.ready().then((isReady) => {
      if (edit !== edits) return;
      console.log(
        isReady ? `Reloaded after a change to ${path}.` : "Tasks wait until the config loads. Fix it and save.",
      );
    });
    return next;
  }

  // Without a config this may be any folder at all, and only the config's arrival matters.
  const depth = existsSync("hookledger.config.ts") ? undefined : 0;
  const unwatch = await watchSources((path) => {
    worker = reload(worker, ++edits, path);
  }, depth);

  async function ready(): Promise<boolean> {
    const asked = worker;
    const isReady = await (await asked).ready();
    return asked === worker ? isReady : ready();
  }
  return {
    ready,
    async stop() {
      edits++;
      await unwatch();
      await (await worker).stop();
    },
  };
}

/** Runs the team's dev server on this terminal. `exited` gives its exit code. */
export function runApp([program = "", ...args]: string[], env: Environment): Child & { exited: Promise<number> } {
  const isWindows = process.platform === "win32";
  // In a process group of its own, because npm passes no signal on to the server that it started.
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "inherit", "inherit"],
    detached: !isWindows,
    shell: isWindows,
  });
  const exited = once(child, "exit").then(
    ([code]) => code ?? 1,
    (error: Error) => {
      console.error(`Cannot run ${program}: ${error.message}`);
      return 1;
    },
  );
  function signal(): void {
    try {
      if (child.pid) process.kill(isWindows ? child.pid : -child.pid);
    } catch {
      // It has ended already.
    }
  }
  process.once("exit", signal);
  return {
    exited,
    ready: () => Promise.race([exited.then(() => false), sleep(0, true)]),
    async stop() {
      signal();
      await exited;
    },
  };
}
