import { setTimeout as sleep } from "node:timers/promises";
import { isServerless } from "../lib/core/settings/settings.ts";
import { standingOf } from "../lib/pipeline/deployment/register.ts";
import { coalesce } from "../lib/core/pacing/coalesce.ts";
import { nameOf, type Work } from "../lib/core/work.ts";
import type { Runtime } from "../lib/instance/instance.ts";
import { inngestOf } from "./client.ts";
import { dueNow } from "./events.ts";
import { announceUpcoming } from "./functions.ts";
import { watchInngest } from "./watchdog.ts";

/** A burst of deliveries shares one Inngest event in this time. A lone one is sent at once. */
const BURST_MS = 500;
/** The client has no time limit of its own, and the next event must not queue behind one that hangs. */
const GIVE_UP_MS = 5000;

/** Makes `runtime.wake` send Inngest events. One that is lost is made up for by the next, or by the tick. */
export function runOnInngest(runtime: Runtime): void {
  const senders = new Map<string, () => Promise<void>>();

  async function announce(work: Work | undefined): Promise<void> {
    const sending = work ? inngestOf(runtime).send(dueNow(work)) : announceUpcoming(runtime);
    const logged = sending.catch((error: unknown) => runtime.log.warn({ error }, "Inngest event not sent"));
    await Promise.race([logged, sleep(GIVE_UP_MS, undefined, { ref: false })]);
  }

  runtime.wake = (work) => {
    const name = work ? nameOf(work) : "";
    const sender = senders.get(name) ?? coalesce(BURST_MS, () => announce(work));
    senders.set(name, sender);
    return sender();
  };
  if (standingOf(runtime).is === "deployment" && !isServerless(runtime.settings)) watchInngest(runtime);
}
