import { Inngest } from "inngest";
import type { Log } from "../lib/core/log.ts";
import type { InngestSettings } from "../lib/core/settings/settings.ts";
import type { Instance } from "../lib/instance/instance.ts";

export function createInngestClient({ isDev, baseUrl, eventKey, signingKey }: InngestSettings, log: Log): Inngest {
  const logger = log.child({}, { level: log.isLevelEnabled("warn") ? "warn" : "silent" });
  return new Inngest({ id: "hookledger", isDev, baseUrl, eventKey, signingKey, logger });
}

export function askForTick(client: Inngest): Promise<unknown> {
  return client.send({ name: "hookledger/tick", data: {} });
}

/** An instance, and the Inngest app that runs its work. */
export interface InngestLink {
  instance: Instance;
  client: Inngest.Any;
  settings: InngestSettings;
}

export function linkToInngest(instance: Instance, settings: InngestSettings): InngestLink {
  return { instance, settings, client: createInngestClient(settings, instance.log) };
}
