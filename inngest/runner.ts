import type { InngestSettings } from "../lib/core/settings/settings.ts";
import type { Instance } from "../lib/instance/instance.ts";
import type { InngestLink } from "./client.ts";
import { linkToInngest } from "./client.ts";
import { inngestRoute } from "./serve.ts";
import type { Runner } from "./start-runner.ts";
import { announceUpcoming } from "./steps.ts";
import { wakeInngest } from "./wake.ts";
import { watchInngest } from "./watchdog.ts";

export function runOnInngest(link: InngestLink): void {
  const { instance, client } = link;
  instance.onWake(
    wakeInngest(instance.log, { client: async () => client, announceUpcoming: () => announceUpcoming(link) }),
  );
}

export function startInngestRunner(instance: Instance, settings: InngestSettings): Runner {
  const link = linkToInngest(instance, settings);
  const stopping = new AbortController();
  runOnInngest(link);
  if (instance.role === "client") return { stop: async () => {} };
  if (!instance.settings.server.isServerless) void watchInngest(link, stopping.signal);
  return { route: inngestRoute(link), stop: async () => stopping.abort() };
}
