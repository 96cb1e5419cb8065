import { cpSync, existsSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";

const KEPT = [".next", "node_modules", "package.json", "server.js"];

/** The command that starts the app has opened the database, and hands the app its client. */
const LEFT_OUT = [
  "@electric-sql",
  "@prisma/client/runtime/query_compiler_fast_bg.postgresql.wasm-base64.mjs",
  // That client takes SQL fragments only of its own class, so the app must find the command's copy of this.
  "@prisma/client-runtime-utils",
];

/** Makes Next's standalone output fit for a tarball. */
export function finishStandalone(buildDir: string): void {
  const standalone = join(buildDir, "standalone");
  cpSync(join(buildDir, "static"), join(standalone, ".next/static"), { recursive: true });
  // Next also copies the checkout's `.env`, and whatever else it thinks that the app may read.
  for (const name of readdirSync(standalone))
    if (!KEPT.includes(name)) rmSync(join(standalone, name), { recursive: true });
  for (const name of LEFT_OUT) rmSync(join(standalone, "node_modules", name), { recursive: true, force: true });
  // A tarball holds no links.
  for (const link of linksUnder(standalone)) {
    const target = existsSync(link) && realpathSync(link);
    rmSync(link);
    if (target) cpSync(target, link, { recursive: true, dereference: true });
  }
}

function linksUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isSymbolicLink() ? [path] : entry.isDirectory() ? linksUnder(path) : [];
  });
}
