import { firstAdminLink } from "../auth/first-admin.ts";
import { consoleAddress } from "../core/settings/address.ts";
import { adviceOn, readStatus } from "../pipeline/deployment/status.ts";
import type { Instance } from "./instance.ts";

/** One log line for machines and, until there is an admin, the way in for a person. */
export async function announceReady(instance: Instance): Promise<void> {
  const { settings, log } = instance;
  // A serverless function starts many times an hour, and more people can read its log than should be admins.
  const link = settings.server.isServerless ? null : await firstAdminLink(instance);
  if (link) console.error(`\nCreate the first admin with this one-time link:\n${link}\n`);
  for (const consumer of (await readStatus(instance)).consumers) {
    const advice = adviceOn(consumer);
    if (advice) log.warn(advice);
  }
  log.info(
    {
      url: consoleAddress(settings.server),
      mode: settings.stripe.livemode ? "live" : "test",
      database: settings.database.url ? "postgresql" : "embedded",
      runner: settings.inngest ? "inngest" : "embedded",
    },
    "ready",
  );
}
