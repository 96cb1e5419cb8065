import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { presentRun } from "./present.ts";
import type { Run } from "./run.ts";

export const SCHEDULES = {
  events: { title: "Missed events", everyMinutes: 15 },
  "thin-events": { title: "Missed thin events", everyMinutes: 60 },
  "connected-events": { title: "Missed events of connected accounts", everyMinutes: 15 },
  "look-back": { title: "The last three days of events", everyMinutes: 1440 },
  drift: { title: "Drift", everyMinutes: 1440 },
  "connected-drift": { title: "Drift in connected accounts", everyMinutes: 1440 },
} as const;
export type ScheduleName = keyof typeof SCHEDULES;

export interface ScheduledCheck {
  name: ScheduleName;
  title: string;
  everyMinutes: number;
  /** Its newest run, which may still be running. Null before the first. */
  lastRun: Run | null;
  lastCompletedAt: Date | null;
}

const ALWAYS: ScheduleName[] = ["events", "look-back", "drift"];

/** The checks for thin events and connected accounts are listed once they have had something to check. */
export async function listScheduledChecks(db: Database, actor: Actor): Promise<ScheduledCheck[]> {
  requireRole(actor, "support");
  const checks: ScheduledCheck[] = [];
  for (const name of Object.keys(SCHEDULES) as ScheduleName[]) {
    const orderBy = { id: "desc" } as const;
    const last = await db.run.findFirst({ where: { schedule: name }, orderBy });
    if (!last && !ALWAYS.includes(name)) continue;
    const completed =
      !last || last.state === "completed"
        ? last
        : await db.run.findFirst({ where: { schedule: name, state: "completed" }, orderBy });
    checks.push({
      name,
      ...SCHEDULES[name],
      lastRun: last && (await presentRun(db, last)),
      lastCompletedAt: completed?.finishedAt ?? null,
    });
  }
  return checks;
}
