import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "../../core/db/client.ts";
import { messageOf } from "../../core/errors.ts";
import { plural } from "../../core/text/words.ts";
import { activationHold } from "../../pipeline/deployment/holds.ts";
import { readStatus } from "../../pipeline/deployment/status.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { goesBy, loadRegistered } from "../../pipeline/tasks/serving.ts";
import { channelsOf } from "../alerts/channels.ts";
import { tickIsOverdue, tickMinutesOf } from "../health/pipeline.ts";
import type { Operations } from "../operations.ts";
import { failed, hasHandlers, type Note, ok, warning } from "./check.ts";

export interface InngestProbe {
  /** Sends Inngest the event that makes it tick. */
  askForTick(): Promise<unknown>;
  waitSeconds: number;
}

async function lastTick(db: Database): Promise<number> {
  return (await db.installation.findFirstOrThrow()).tickedAt?.getTime() ?? 0;
}

/** A tick on request shows all at once: the event key, the registration, the app's address and the signing key. */
async function checkInngest(db: Database, { askForTick, waitSeconds }: InngestProbe): Promise<Note> {
  const before = await lastTick(db);
  const deadline = performance.now() + waitSeconds * 1000;
  const sent = askForTick().then(() => null, messageOf);
  const refusal = await Promise.race([sent, sleep(waitSeconds * 1000, "It did not answer.", { ref: false })]);
  if (refusal !== null) {
    return failed(
      "inngest_unreachable",
      `Inngest did not take an event: ${refusal}`,
      "Check INNGEST_EVENT_KEY and INNGEST_BASE_URL, and that Inngest runs.",
    );
  }
  for (; performance.now() < deadline; await sleep(100)) {
    if ((await lastTick(db)) > before) return ok("Inngest has the app registered, and ran a tick on request.");
  }
  const mend =
    "Start the server, or sync the app's /api/inngest in Inngest. Check INNGEST_SIGNING_KEY, and that Inngest can reach that address.";
  return failed("inngest_not_registered", `Inngest took an event, and ran no tick within ${waitSeconds} s.`, mend);
}

export async function checkRunner(instance: Operations, inngest: InngestProbe): Promise<Note[]> {
  if (instance.settings.inngest) return [await checkInngest(instance.db, inngest)];
  if (
    !tickIsOverdue(
      tickMinutesOf(await instance.db.installation.findFirstOrThrow(), instance.settings),
      new Date(await lastTick(instance.db)),
      instance.now(),
    )
  )
    return [ok("The embedded runner is ticking.")];
  const note = instance.settings.database.url ? failed : warning;
  return [
    note("tick_stopped", "Nothing is processing events.", "Run `hookledger start`, or `hookledger work --watch`."),
  ];
}

export async function checkHandlers(instance: Pipeline): Promise<Note[]> {
  const { consumers, hold, workers } = await readStatus(instance);
  const registered = await loadRegistered(instance.db);
  const names = instance.consumers.map(({ name }) => name);
  const isInApp = !hasHandlers(instance.consumers);
  const present = consumers.filter(
    ({ name, removed, hasWorker }) => names.includes(name) || (isInApp && (workers > 0 ? hasWorker : !removed)),
  );
  const notes = consumers.flatMap(({ name, paused, removed, waiting, retrying, held, dead }) => {
    const outstanding = waiting + retrying + held + dead;
    if (present.some((consumer) => consumer.name === name)) {
      if (removed)
        return [
          warning(
            "retired",
            `"${name}" is retired, and gets no tasks.`,
            `Take it out of the config, or run \`hookledger activate ${name}\`.`,
          ),
        ];
      return paused ? [warning("paused", `"${name}" is paused.`, `Run \`hookledger resume ${name}\`.`)] : [];
    }
    const message = `"${name}" is not in the configuration, and has ${plural(outstanding, "task")} outstanding.`;
    const fix = `Put it back, name it in its replacement's \`formerly\`, or run \`hookledger retire ${name}\`.`;
    if (outstanding > 0) return [failed("handler_vanished", message, fix)];
    return removed ? [] : [warning("not_retired", `"${name}" is not in the configuration, and still gets tasks.`, fix)];
  });
  const unknown = names.filter((name) => !registered.some((consumer) => goesBy(consumer, name)));
  if (unknown.length > 0) {
    const fix = "Deploy this configuration, or run this command in the folder of the deployed one.";
    notes.push(warning("other_handlers", `No worker has had ${unknown.join(", ")} yet.`, fix));
  }
  // The key's check speaks of a wrong mode or account.
  if (hold?.code === "paused") notes.push(warning("paused", "Everything is paused.", "Run `hookledger resume`."));
  const notActive = activationHold({ ...instance, role: "worker" }, await instance.db.installation.findFirstOrThrow());
  if (notActive)
    notes.push(failed(notActive.code, "This database or address has not been activated.", notActive.message));
  return notes.length > 0 ? notes : [ok(`${present.length} in the configuration, and none has left work behind.`)];
}

export async function checkAlerts({ db, settings }: Operations): Promise<Note[]> {
  const channels = [...channelsOf(settings).keys()];
  if (channels.length === 0) {
    const mend =
      "Set HOOKLEDGER_ALERT_WEBHOOK_URL, HOOKLEDGER_ALERT_PAGERDUTY_KEY, or HOOKLEDGER_ALERT_SMTP_URL and HOOKLEDGER_ALERT_EMAIL_TO.";
    return [warning("no_alert_channel", "Alerts appear in the console, but no channel is set up to send them.", mend)];
  }
  return Promise.all(
    channels.map(async (channel) => {
      const [retrying, newest] = await Promise.all([
        db.alertNotice.findFirst({ where: { channel, dueAt: { not: null }, error: { not: null } } }),
        // One that has used up its tries is no longer due. One that has had none says nothing of the channel.
        db.alertNotice.findFirst({
          where: { channel, OR: [{ error: { not: null } }, { sentAt: { not: null } }] },
          orderBy: { id: "desc" },
        }),
      ]);
      const error = retrying?.error ?? newest?.error;
      if (!error) return ok(`By ${channel}, with none left unsent.`);
      const mend = "Correct its address or password. This check passes once a notice gets through.";
      return failed("alerts_not_sent", `Sending by ${channel} fails: ${error}`, mend);
    }),
  );
}
