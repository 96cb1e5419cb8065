import { setTimeout as sleep } from "node:timers/promises";
import { nameOf } from "../lib/core/work.ts";
import { evaluateAlerts } from "../lib/operations/alerts/evaluate.ts";
import { sendNotices } from "../lib/operations/alerts/notify.ts";
import { claimableWork } from "../lib/operations/health/upcoming.ts";
import { keepRegistered } from "../lib/pipeline/deployment/register.ts";
import { awaitsActivation } from "../lib/pipeline/deployment/restored.ts";
import type { InngestLink } from "./client.ts";
import { askForTick } from "./client.ts";
import { mayRegister, NOT_REGISTERING, registerApp } from "./serve.ts";

const LOOK_EVERY_MS = 10_000;

/**
 * An Inngest server that lost its state has lost the functions, the cron and every event. So a long-lived process
 * registers at its start, and again whenever the tick is overdue or due work has not moved between two looks.
 * One that lost only its Redis skips the unchanged registration, and has no cron until it is restarted. Meanwhile the
 * tick sent from here stands in.
 */
export async function watchInngest(link: InngestLink, stopping: AbortSignal): Promise<void> {
  let isRegistered = false;
  let wasRefused = false;
  let dueBefore: string[] = [];

  async function look(): Promise<void> {
    await keepRegistered(link.instance);
    if (!(await mayRegister(link))) {
      // Inngest does not tick for a copy, which must still say that it is one.
      if (awaitsActivation(await link.instance.db.installation.findFirstOrThrow()))
        await evaluateAlerts(link.instance).then(() => sendNotices(link.instance));
      if (!wasRefused) link.instance.log.warn(NOT_REGISTERING);
      [wasRefused, isRegistered] = [true, false];
      return;
    }
    wasRefused = false;
    const { tickedAt } = await link.instance.db.installation.findFirstOrThrow();
    const isOverdue =
      link.instance.now().getTime() - (tickedAt?.getTime() ?? 0) > (link.settings.tickMinutes + 1) * 60_000;
    const due = (await claimableWork(link.instance))
      .filter(({ waitMs }) => waitMs === 0)
      .map(({ work, dueAt }) => `${nameOf(work)} ${dueAt}`);
    const isStuck = due.some((work) => dueBefore.includes(work));
    dueBefore = due;
    if (isRegistered && !isOverdue && !isStuck) return;
    await registerApp(link);
    await askForTick(link.client);
    isRegistered = true;
  }

  while (!stopping.aborted) {
    await look().catch((error: unknown) => {
      if (!stopping.aborted) link.instance.log.warn({ error }, "cannot register with Inngest");
    });
    await sleep(isRegistered ? LOOK_EVERY_MS : LOOK_EVERY_MS / 5, undefined, { ref: false });
  }
}
