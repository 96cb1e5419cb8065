import { sql } from "../../core/db/sql.ts";
import { formatCount, plural } from "../../core/text/words.ts";
import { pathOfRun } from "../../inspect/views/paths.ts";
import { measureBudget } from "../../runs/engine/budget.ts";
import { SCHEDULES, type ScheduleName } from "../../runs/records/schedules.ts";
import { EVENT_LISTS } from "../../runs/scan/list-events.ts";
import type { Operations } from "../operations.ts";
import type { Cause, Rule } from "./cause.ts";

const HOUR_MS = 3_600_000;
/** Nothing may ever follow a run that a person started, so its alert ends by itself. */
const FAILED_FOR_MS = 3 * 24 * HOUR_MS;

export const openFindings: Rule = ({ instance, levels }) => {
  if (levels.openFindings < instance.settings.alerts.openFindings) return [];
  const detail = `${plural(levels.openFindings, "finding")} open. Repair them, or ignore them with a reason.`;
  return [{ severity: "warning", title: "Something disagrees with Stripe", detail, path: "/drift" }];
};

/** Such a run ends as incomplete, and so does every later one until somebody fixes the key. */
const SAW_NO_EVENTS = sql`coalesce(jsonb_exists_any(report -> 'unreadTypes', ${Object.values(EVENT_LISTS)}::text[]), false)`;

/** A failure stands until a later run gets through: the same scheduled check, or one of its kind by a person. */
export const runFailed: Rule = async ({ instance }) => {
  const failed = await instance.db.$queryRaw<{ id: string; kind: string; schedule: ScheduleName | null }[]>`
    SELECT * FROM (
      SELECT DISTINCT ON (kind, schedule) id, kind, schedule FROM hookledger.runs
      WHERE (state = 'failed' OR schedule IN ('events', 'thin-events') AND ${SAW_NO_EVENTS})
        AND NOT dry_run AND finished_at > ${new Date(instance.now().getTime() - FAILED_FOR_MS)}
      ORDER BY kind, schedule, id DESC
    ) f WHERE NOT EXISTS (
      SELECT FROM hookledger.runs r WHERE r.id > f.id AND r.kind = f.kind AND NOT r.dry_run
        AND r.state IN ('completed', 'incomplete') AND NOT ${SAW_NO_EVENTS} AND (r.schedule IS NULL OR r.schedule = f.schedule))`;
  return failed.map(
    ({ id, kind, schedule }): Cause => ({
      subject: schedule ? `scheduled:${schedule}` : kind,
      severity: "warning",
      title: schedule ? `The scheduled check "${SCHEDULES[schedule].title}" failed` : `A ${kind} run failed`,
      detail: `${id} did not check everything. Its page says why.`,
      path: pathOfRun(id),
    }),
  );
};

/** Measuring the budget counts a month's charges. That is spared while all reads are far below what it last was. */
async function isFarFromLimit({ db, now, settings, lastBudget: last }: Operations): Promise<boolean> {
  if (now().getTime() - last.at > HOUR_MS) return false;
  const where = { day: { gte: new Date(now().getTime() - 32 * 24 * HOUR_MS) } };
  const { _sum: reads } = await db.stripeReads.aggregate({ where, _sum: { count: true } });
  return (reads.count ?? 0) < (last.limit * settings.alerts.readBudgetShare) / 2;
}

export const readBudget: Rule = async ({ instance, isFiring }) => {
  if (await isFarFromLimit(instance)) return [];
  const { spent, limit, total, allocation } = await measureBudget(instance);
  Object.assign(instance.lastBudget, { limit, at: instance.now().getTime() });
  // The oldest day drops out each midnight, which must not end an alert that the next hours bring back.
  const share = instance.settings.alerts.readBudgetShare * (isFiring ? 0.9 : 1);
  if (spent < limit * share && total < allocation * share) return [];
  const detail = `In 30 days, scheduled checks spent ${formatCount(spent)} of their ${formatCount(limit)} reads, and all work ${formatCount(total)} of about ${formatCount(allocation)} that Stripe allows. Checks stop at their limit; live events never do.`;
  return [{ severity: "warning", title: "The Stripe read budget is running low", detail, path: "/" }];
};
