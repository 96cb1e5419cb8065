import { createRequire } from "node:module";
import { dirname } from "node:path";

/** The checkout or the installed package: the folder that holds `prisma/` and the built app. */
export function packageRoot(): string {
  return dirname(createRequire(import.meta.url).resolve("hookledger/package.json"));
}
