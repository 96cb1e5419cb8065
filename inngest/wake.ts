import { setTimeout as sleep } from "node:timers/promises";
import type { Inngest } from "inngest";
import type { Log } from "../lib/core/log.ts";
import { coalesce } from "../lib/core/pacing/coalesce.ts";
import { nameOf, type Wake, type Work } from "../lib/core/work.ts";
import { dueNow } from "./events.ts";

/** A burst of deliveries shares one Inngest event in this time. A lone one is sent at once. */
const BURST_MS = 500;
/** The client has no time limit of its own, and the next event must not queue behind one that hangs. */
const GIVE_UP_MS = 5000;

interface Senders {
  client(): Promise<Inngest.Any>;
  /** For a `wake` that names no work. */
  announceUpcoming(): Promise<void>;
}

/** Turns each `wake` into an Inngest event. One that is lost is made up for by the next, or by the tick. */
export function wakeInngest(log: Log, { client, announceUpcoming }: Senders): Wake {
  const senders = new Map<string, () => Promise<void>>();

  async function announce(work: Work | undefined): Promise<void> {
    const sending = work ? client().then((inngest) => inngest.send(dueNow(work))) : announceUpcoming();
    const logged = sending.catch((error: unknown) => log.warn({ error }, "Inngest event not sent"));
    await Promise.race([logged, sleep(GIVE_UP_MS, undefined, { ref: false })]);
  }

  return (work) => {
    const name = work ? nameOf(work) : "";
    const sender = senders.get(name) ?? coalesce(BURST_MS, () => announce(work));
    senders.set(name, sender);
    return sender();
  };
}
