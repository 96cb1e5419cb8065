import { CONNECTED_ACCOUNTS } from "../scan/accounts.ts";
import { dailyShare, measureBudget } from "../engine/budget.ts";
import { eventsCheckpoint, resumeAt, settledUntil } from "../scan/checkpoints.ts";
import type { RunRequest } from "../records/run.ts";
import { SCHEDULES } from "../records/schedules.ts";
import type { NewRun } from "../engine/start.ts";
import { windowBetween } from "../records/window.ts";
import type { Runtime } from "../../instance/instance.ts";
import { RETENTION_SECONDS } from "../scan/list-events.ts";
import { LOOK_BACK_SECONDS } from "./start.ts";
import { usesThinEvents } from "../scan/subscriptions.ts";

const DAY_SECONDS = 86_400;
const MOST_ACCOUNTS = 500;
const CHECKPOINT_PREFIX = `${eventsCheckpoint("snapshot", "")} `;

function secondsNow(runtime: Runtime): number {
  return Math.floor(runtime.now().getTime() / 1000);
}

function passFrom(runtime: Runtime, from: number, request: RunRequest): NewRun | null {
  const to = settledUntil(runtime, runtime.now());
  const window = windowBetween(new Date(from * 1000), new Date(to * 1000));
  return from < to ? { kind: "reconcile", request: { ...request, window } } : null;
}

function lookBackFrom(runtime: Runtime, installedAt: Date): number {
  return Math.max(resumeAt(null, installedAt), secondsNow(runtime) - LOOK_BACK_SECONDS);
}

/** The account's own events since the checkpoint, however long ago that is. */
export async function ownPass(
  runtime: Runtime,
  installedAt: Date,
  format: "snapshot" | "thin",
): Promise<NewRun | null> {
  if (format === "thin" && !(await usesThinEvents(runtime.db))) return null;
  const checkpoint = await runtime.db.checkpoint.findUnique({ where: { name: eventsCheckpoint(format, "") } });
  // Thin events may be taken into use long after the installation.
  const from =
    format === "thin" && !checkpoint ? lookBackFrom(runtime, installedAt) : resumeAt(checkpoint?.through, installedAt);
  return passFrom(runtime, from, { accounts: [""], formats: [format], starts: { "": from } });
}

export async function lookBack(runtime: Runtime, installedAt: Date): Promise<NewRun | null> {
  return passFrom(runtime, lookBackFrom(runtime, installedAt), { accounts: [""] });
}

/**
 * The connected accounts that have waited longest, as many as the day's share of the budget has room for by now.
 * An account's first pass of a day also looks three days back.
 */
export async function connectedPass(runtime: Runtime, installedAt: Date): Promise<NewRun | null> {
  const { db } = runtime;
  const waiting = await db.$queryRaw<{ id: string; through: Date | null }[]>`
    SELECT id, through FROM ${CONNECTED_ACCOUNTS} a LEFT JOIN hookledger.checkpoints ON name = ${CHECKPOINT_PREFIX} || id
    ORDER BY at NULLS FIRST, id LIMIT ${MOST_ACCOUNTS}`;
  if (waiting.length === 0) return null;
  const formats: RunRequest["formats"] = (await usesThinEvents(db)) ? ["snapshot", "thin"] : ["snapshot"];
  const turnSeconds = SCHEDULES["connected-events"].everyMinutes * 60;
  const perDay = (await dailyShare(runtime, "connected-events", await measureBudget(runtime))) / formats.length;
  const now = secondsNow(runtime);
  const earnedBy = (turn: number): number => Math.floor((turn * turnSeconds * perDay) / DAY_SECONDS);
  const turn = Math.floor(now / turnSeconds);
  const chosen = waiting.slice(0, earnedBy(turn + 1) - earnedBy(turn));
  if (chosen.length === 0) return null;

  const accounts = chosen.map(({ id }) => id);
  const starts = chosen.map(({ id, through }) => {
    const from = resumeAt(through, installedAt);
    if (!through) return [id, Math.max(from, now - RETENTION_SECONDS)] as const;
    const isToday = through.getTime() / 1000 >= now - (now % DAY_SECONDS);
    return [id, isToday ? from : Math.min(from, lookBackFrom(runtime, installedAt))] as const;
  });
  return passFrom(runtime, Math.min(...starts.map(([, from]) => from)), {
    accounts,
    formats,
    starts: Object.fromEntries(starts),
  });
}

/** Done as their pass begins, so that an account that cannot be read does not keep the others waiting. */
export async function sendToBackOfLine({ db, now }: Runtime, accounts: string[]): Promise<void> {
  await db.$executeRaw`
    INSERT INTO hookledger.checkpoints (name, at)
    SELECT ${CHECKPOINT_PREFIX} || id, ${now()} FROM unnest(${accounts}::text[]) id ORDER BY id
    ON CONFLICT (name) DO UPDATE SET at = excluded.at`;
}
