import { setTimeout as sleep } from "node:timers/promises";
import { tickMinutes } from "../lib/core/settings/settings.ts";
import { claimableWork } from "../lib/runner/upcoming.ts";
import { nameOf } from "../lib/core/work.ts";
import type { Runtime } from "../lib/instance/instance.ts";
import { inngestOf } from "./client.ts";
import { mayRegister, NOT_REGISTERING, register } from "./serve.ts";

const LOOK_EVERY_MS = 10_000;

/**
 * An Inngest server that lost its state has lost the functions, the cron and every event. So a long-lived process
 * registers at its start, and again whenever the tick is overdue or due work has not moved between two looks.
 * One that lost only its Redis skips the unchanged registration, and has no cron until it is restarted. Meanwhile the
 * tick sent from here stands in.
 */
export function watchInngest(runtime: Runtime): void {
  const stopping = new AbortController();
  let isRegistered = false;
  let wasRefused = false;
  let dueBefore: string[] = [];

  async function look(): Promise<void> {
    if (!(await mayRegister(runtime))) {
      if (!wasRefused) runtime.log.warn(NOT_REGISTERING);
      [wasRefused, isRegistered] = [true, false];
      return;
    }
    wasRefused = false;
    const { tickedAt } = await runtime.db.installation.findFirstOrThrow();
    const isOverdue =
      runtime.now().getTime() - (tickedAt?.getTime() ?? 0) > (tickMinutes(runtime.settings) + 1) * 60_000;
    const due = (await claimableWork(runtime))
      .filter(({ waitMs }) => waitMs === 0)
      .map(({ work, dueAt }) => `${nameOf(work)} ${dueAt}`);
    const isStuck = due.some((work) => dueBefore.includes(work));
    dueBefore = due;
    if (isRegistered && !isOverdue && !isStuck) return;
    await register(runtime);
    await inngestOf(runtime).send({ name: "hookledger/tick", data: {} });
    isRegistered = true;
  }

  void (async () => {
    while (!stopping.signal.aborted) {
      await look().catch((error: unknown) => {
        if (!stopping.signal.aborted) runtime.log.warn({ error }, "cannot register with Inngest");
      });
      await sleep(isRegistered ? LOOK_EVERY_MS : LOOK_EVERY_MS / 5, undefined, { ref: false });
    }
  })();
  runtime.onClose(async () => stopping.abort());
}
