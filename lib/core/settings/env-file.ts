import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { parse } from "dotenv";
import type { Environment } from "./variables.ts";

/** Adds the variables of the folder's `.env`, if it has one. Those already set win. */
export function loadEnvFile(folder: string, environment: Environment): void {
  const path = join(folder, ".env");
  if (!existsSync(path)) return;
  // Decoded by its byte order mark: Windows PowerShell writes UTF-16.
  for (const [name, value] of Object.entries(parse(legacyHookDecode(readFileSync(path))))) environment[name] ??= value;
}
