import { existsSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { HookledgerError } from "../../lib/core/errors.ts";
import { packageRoot } from "../../lib/core/package-root.ts";

export interface NextApp {
  handler: RequestListener;
  /** Waits for what routes left to do after their answers. */
  close(): Promise<void>;
}

/** The built Next app, in this process. */
export async function loadNextApp(hostname: string, port: number): Promise<NextApp> {
  const dir = packageRoot();
  const manifest = join(dir, ".next", "required-server-files.json");
  if (!existsSync(manifest)) throw new HookledgerError("not_built", "The app is not built. Run `npm run build`.");
  Object.assign(process.env, {
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // As in Next's own standalone server: the config of the build, with no compiler loaded to read it again.
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(JSON.parse(readFileSync(manifest, "utf8")).config),
    // Next would add the variables of a `.env` beside the package, which need not be the working directory's.
    __NEXT_PROCESSED_ENV: "true",
  });
  const { default: next } = await import("next");
  const app = next({ dir, hostname, port, quiet: true });
  // Next chats while it starts, and standard output is for JSON lines.
  const { log } = console;
  console.log = () => {};
  await app.prepare().finally(() => Object.assign(console, { log }));
  return { handler: app.getRequestHandler(), close: () => app.close() };
}
