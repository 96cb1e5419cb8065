import { setTimeout as sleep } from "node:timers/promises";
import { coalesce } from "../lib/core/pacing/coalesce.ts";
import type { InngestSettings } from "../lib/core/settings/settings.ts";
import { nameOf, type Work } from "../lib/core/work.ts";
import type { Instance } from "../lib/instance/instance.ts";
import type { InngestLink } from "./client.ts";
import { linkToInngest } from "./client.ts";
import { dueNow } from "./events.ts";
import { announceUpcoming } from "./functions.ts";
import { inngestRoute } from "./serve.ts";
import type { Runner } from "./start-runner.ts";
import { watchInngest } from "./watchdog.ts";

/** A burst of deliveries shares one Inngest event in this time. A lone one is sent at once. */
const BURST_MS = 500;
/** The client has no time limit of its own, and the next event must not queue behind one that hangs. */
const GIVE_UP_MS = 5000;

/** Turns each `wake` into an Inngest event. One that is lost is made up for by the next, or by the tick. */
export function runOnInngest(link: InngestLink): void {
  const { instance, client } = link;
  const senders = new Map<string, () => Promise<void>>();

  async function announce(work: Work | undefined): Promise<void> {
    const sending = work ? client.send(dueNow(work)) : announceUpcoming(link);
    const logged = sending.catch((error: unknown) => instance.log.warn({ error }, "Inngest event not sent"));
    await Promise.race([logged, sleep(GIVE_UP_MS, undefined, { ref: false })]);
  }

  instance.onWake((work) => {
    const name = work ? nameOf(work) : "";
    const sender = senders.get(name) ?? coalesce(BURST_MS, () => announce(work));
    senders.set(name, sender);
    return sender();
  });
}

export function startInngestRunner(instance: Instance, settings: InngestSettings): Runner {
  const link = linkToInngest(instance, settings);
  const stopping = new AbortController();
  runOnInngest(link);
  if (instance.role === "worker" && !instance.settings.server.isServerless) void watchInngest(link, stopping.signal);
  return { route: inngestRoute(link), stop: async () => stopping.abort() };
}
