import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../lib/core/settings/variables.ts";

/** What `hookledger dev` tells the commands that run in its folder. */
export interface RunningDev {
  pid: number;
  /** Its key and database. */
  env: Environment;
  /** Where it takes triggers. Absent with a sandbox key. */
  triggerUrl?: string;
}

export const DEV_FOLDER = ".hookledger";
const FILE = join(DEV_FOLDER, "dev.json");

export function announceRunning(dev: Omit<RunningDev, "pid">): void {
  writeFileSync(FILE, JSON.stringify({ ...dev, pid: process.pid }), { mode: 0o600 });
  process.once("exit", () => rmSync(FILE, { force: true }));
}

export function findRunningDev(): RunningDev | undefined {
  try {
    const dev: RunningDev = JSON.parse(readFileSync(FILE, "utf8"));
    // Signal 0 only asks whether the process exists. A `kill -9` leaves the file behind.
    return process.kill(dev.pid, 0) ? dev : undefined;
  } catch {
    return undefined;
  }
}
