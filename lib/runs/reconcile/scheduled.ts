import type { Core } from "../../core/core.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { dailyShare, measureBudget } from "../engine/budget.ts";
import type { NewRun } from "../engine/start.ts";
import { CONNECTED_ACCOUNTS } from "../records/accounts.ts";
import type { Run } from "../records/run.ts";
import { SCHEDULES } from "../records/schedules.ts";
import { windowBetween } from "../records/window.ts";
import { eventsCheckpoint, resumeAt, settledUntil } from "../scan/checkpoints.ts";
import { RETENTION_SECONDS } from "../scan/list-events.ts";
import { usesThinEvents } from "../scan/subscriptions.ts";
import { LOOK_BACK_SECONDS } from "./start.ts";

const DAY_SECONDS = 86_400;
const MOST_ACCOUNTS = 500;
const CHECKPOINT_PREFIX = `${eventsCheckpoint("snapshot", "")} `;

function secondsNow(core: Core): number {
  return Math.floor(core.now().getTime() / 1000);
}

function passFrom(
  pipeline: Pipeline,
  from: number,
  request: Omit<Run<"reconcile">["request"], "window">,
): NewRun | null {
  const to = settledUntil(pipeline, pipeline.now());
  const window = windowBetween(new Date(from * 1000), new Date(to * 1000));
  return from < to ? { kind: "reconcile", request: { ...request, window } } : null;
}

function lookBackFrom(core: Core, installedAt: Date): number {
  return Math.max(resumeAt(null, installedAt), secondsNow(core) - LOOK_BACK_SECONDS);
}

/** The account's own events since the checkpoint, however long ago that is. */
export async function ownPass(
  pipeline: Pipeline,
  installedAt: Date,
  format: "snapshot" | "thin",
): Promise<NewRun | null> {
  if (format === "thin" && !(await usesThinEvents(pipeline.db))) return null;
  const checkpoint = await pipeline.db.checkpoint.findUnique({ where: { name: eventsCheckpoint(format, "") } });
  // Thin events may be taken into use long after the installation.
  const from =
    format === "thin" && !checkpoint ? lookBackFrom(pipeline, installedAt) : resumeAt(checkpoint?.through, installedAt);
  return passFrom(pipeline, from, { accounts: [""], formats: [format], starts: { "": from } });
}

export async function lookBack(pipeline: Pipeline, installedAt: Date): Promise<NewRun | null> {
  return passFrom(pipeline, lookBackFrom(pipeline, installedAt), { accounts: [""] });
}

/**
 * The connected accounts that have waited longest, as many as the day's share of the budget has room for by now.
 * An account's first pass of a day also looks three days back.
 */
export async function connectedPass(pipeline: Pipeline, installedAt: Date): Promise<NewRun | null> {
  const { db } = pipeline;
  const waiting = await db.$queryRaw<{ id: string; through: Date | null }[]>`
    SELECT id, through FROM ${CONNECTED_ACCOUNTS} a LEFT JOIN hookledger.checkpoints ON name = ${CHECKPOINT_PREFIX} || id
    ORDER BY at NULLS FIRST, id LIMIT ${MOST_ACCOUNTS}`;
  if (waiting.length === 0) return null;
  const formats: ("snapshot" | "thin")[] = (await usesThinEvents(db)) ? ["snapshot", "thin"] : ["snapshot"];
  const periodSeconds = SCHEDULES["connected-events"].everyMinutes * 60;
  const perDay = (await dailyShare(db, "connected-events", await measureBudget(pipeline))) / formats.length;
  const now = secondsNow(pipeline);
  const earnedBy = (period: number): number => Math.floor((period * periodSeconds * perDay) / DAY_SECONDS);
  const period = Math.floor(now / periodSeconds);
  const chosen = waiting.slice(0, earnedBy(period + 1) - earnedBy(period));
  if (chosen.length === 0) return null;

  const accounts = chosen.map(({ id }) => id);
  const starts = chosen.map(({ id, through }) => {
    const from = resumeAt(through, installedAt);
    if (!through) return [id, Math.max(from, now - RETENTION_SECONDS)] as const;
    const isToday = through.getTime() / 1000 >= now - (now % DAY_SECONDS);
    return [id, isToday ? from : Math.min(from, lookBackFrom(pipeline, installedAt))] as const;
  });
  return passFrom(pipeline, Math.min(...starts.map(([, from]) => from)), {
    accounts,
    formats,
    starts: Object.fromEntries(starts),
  });
}

/** Done as their pass begins, so that an account that cannot be read does not keep the others waiting. */
export async function sendToBackOfLine({ db, now }: Core, accounts: string[]): Promise<void> {
  await db.$executeRaw`
    INSERT INTO hookledger.checkpoints (name, at)
    SELECT ${CHECKPOINT_PREFIX} || id, ${now()} FROM unnest(${accounts}::text[]) id ORDER BY id
    ON CONFLICT (name) DO UPDATE SET at = excluded.at`;
}
