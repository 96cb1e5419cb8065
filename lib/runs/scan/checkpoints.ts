import type { Queryable } from "../../core/db/client.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";

/** Stripe's list shows some events late, so each pass begins this long before the last one ended. */
const OVERLAP_SECONDS = 600;

/** No checkpoint comes closer to the present, where events are still on their way or not yet listed. */
const BEHIND_SECONDS = 120;

/** In Unix seconds. */
export function settledUntil({ settings }: Pipeline, now: Date): number {
  return Math.floor(now.getTime() / 1000 - Math.max(BEHIND_SECONDS, settings.work.inFlightSeconds));
}

export function eventsCheckpoint(format: string, account: string): string {
  return `${format} events ${account}`.trim();
}

/** Where the next pass over a list of events begins, in Unix seconds. */
export function resumeAt(through: Date | null | undefined, installedAt: Date): number {
  return Math.floor(Math.max(installedAt.getTime(), (through?.getTime() ?? 0) - OVERLAP_SECONDS * 1000) / 1000);
}

export async function resumeListAt(db: Queryable, format: string, account: string, installedAt: Date): Promise<number> {
  const checkpoint = await db.checkpoint.findUnique({ where: { name: eventsCheckpoint(format, account) } });
  return resumeAt(checkpoint?.through, installedAt);
}
