import { consoleAddress } from "../core/settings/address.ts";
import { firstAdminLink } from "../auth/first-admin.ts";
import { isLive, isServerless, usesInngest } from "../core/settings/settings.ts";
import type { Runtime } from "./instance.ts";

/** One log line for machines and, until there is an admin, the way in for a person. */
export async function announceReady(runtime: Runtime): Promise<void> {
  const { settings, log } = runtime;
  // A serverless function starts many times an hour, and more people can read its log than should be admins.
  const link = isServerless(settings) ? null : await firstAdminLink(runtime);
  if (link) console.error(`\nCreate the first admin with this one-time link:\n${link}\n`);
  log.info(
    {
      url: consoleAddress(settings),
      mode: isLive(settings) ? "live" : "test",
      database: settings.DATABASE_URL ? "postgresql" : "embedded",
      runner: usesInngest(settings) ? "inngest" : "embedded",
    },
    "ready",
  );
}
