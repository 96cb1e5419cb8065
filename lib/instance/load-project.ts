import { existsSync } from "node:fs";
import { join } from "node:path";
import { HookledgerError, messageOf } from "../core/errors.ts";

const FILE = "hookledger.config.ts";

/** What the folder's `hookledger.config.ts` exports, unchecked. Without the file, a project with nothing in it. */
export async function loadProjectConfig(folder: string): Promise<unknown> {
  const path = join(folder, FILE);
  if (!existsSync(path)) return {};
  const [{ createJiti }, hookledger] = await Promise.all([import("jiti"), import("../index.ts")]);
  // The config gets the package that is running, whether or not its folder has one installed.
  const jiti = createJiti(path, { virtualModules: { hookledger }, fsCache: false, tsconfigPaths: true });
  const exports = await jiti.import<{ default?: unknown }>(path).catch((cause: unknown) => {
    throw new HookledgerError("invalid_config", `${FILE} did not load: ${messageOf(cause)}`, {
      cause,
      permanent: true,
    });
  });
  if (Object.hasOwn(exports, "default")) return exports.default;
  throw new HookledgerError("invalid_config", `${FILE} must \`export default defineConfig({ … })\`.`, {
    permanent: true,
  });
}
