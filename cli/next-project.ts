import { existsSync, readFileSync } from "node:fs";
import { HookledgerError, messageOf } from "../lib/core/errors.ts";

export interface NextProject {
  has(dependency: string): boolean;
  devScript?: string;
}

/** The Next app in the working directory, if there is one. A checkout of Hookledger itself does not count. */
export function findNextProject(): NextProject | undefined {
  if (!existsSync("package.json")) return undefined;
  try {
    const { name, scripts, dependencies, devDependencies } = JSON.parse(
      readFileSync("package.json", "utf8").trimStart(),
    );
    const has = (dependency: string): boolean => dependency in { ...dependencies, ...devDependencies };
    return has("next") && name !== "hookledger" ? { has, devScript: scripts?.dev } : undefined;
  } catch (cause) {
    throw new HookledgerError("invalid_project", `package.json cannot be read: ${messageOf(cause)}`, { cause });
  }
}
