// Run it after upgrading the Stripe SDK, or changing lib/stripe/table/overrides.ts. A test fails until you do.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageRoot } from "../lib/core/package-root.ts";
import { outdatedFiles } from "./generate/files.ts";
import { readSdk } from "./generate/sdk.ts";

for await (const { path, text } of outdatedFiles(readSdk())) {
  const file = join(packageRoot(), path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  console.log(`Wrote ${path}`);
}
