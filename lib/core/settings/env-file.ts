import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";
import type { Environment } from "./variables.ts";

/** By the first byte of its byte order mark, because Windows PowerShell writes UTF-16. */
function decoded(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

/** Adds the variables of the folder's `.env`, if it has one. Those already set win. */
export function loadEnvFile(folder: string, environment: Environment, file = ".env"): void {
  // Unmarked, a path that is not a constant makes Next copy the whole project into its output.
  const path = join(/* turbopackIgnore: true */ folder, file);
  if (!existsSync(/* turbopackIgnore: true */ path)) return;
  for (const [name, value] of Object.entries(parse(decoded(readFileSync(/* turbopackIgnore: true */ path)))))
    environment[name] ??= value;
}
