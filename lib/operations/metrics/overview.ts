import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { type ReadBudget, readBudget } from "../../runs/engine/budget.ts";
import { listScheduledChecks, type ScheduledCheck } from "../../runs/records/schedules.ts";
import { type Figures, type Flows, figuresOf, readFlows } from "./flows.ts";
import { type Levels, type Measurements, readLevels } from "./levels.ts";

export const RANGES = {
  "1h": { bars: 60, barMinutes: 1 },
  "24h": { bars: 48, barMinutes: 30 },
  "7d": { bars: 56, barMinutes: 180 },
};
export type Range = keyof typeof RANGES;

export interface OverviewBar extends Flows, Figures {
  from: Date;
  to: Date;
  /** The highest that a tick saw. Null where there was no tick. */
  levels: Levels | null;
}

export interface Overview extends Measurements {
  /** Over the whole range. */
  total: Flows & Figures;
  /** Oldest first. The last one holds the present. */
  bars: OverviewBar[];
  budget: ReadBudget;
  checks: ScheduledCheck[];
}

function withFigures(flows: Flows): Flows & Figures {
  return { ...flows, ...figuresOf(flows) };
}

function highest(sampled: Levels | undefined, now: Levels): Levels {
  const entries = Object.entries(now).map(([name, level]) => [
    name,
    Math.max(level, sampled?.[name as keyof Levels] ?? 0),
  ]);
  return Object.fromEntries(entries);
}

/** Every figure and time series of the console's overview. `/api/metrics` gives the same. */
export async function readOverview(instance: Pipeline, actor: Actor, range: Range = "24h"): Promise<Overview> {
  requireRole(actor, "support");
  const { db } = instance;
  const { bars: length, barMinutes } = RANGES[range];
  const width = barMinutes * 60_000;
  const from = new Date((Math.floor(instance.now().getTime() / width) + 1 - length) * width);
  const [measurements, flows, budget, checks, samples] = await Promise.all([
    readLevels(instance),
    readFlows(db, from, barMinutes),
    readBudget(instance, actor),
    listScheduledChecks(db, actor),
    db.$queryRaw<(Levels & { bar: number })[]>`
      SELECT floor(date_part('epoch', minute - ${from}::timestamptz) / 60 / ${barMinutes}::int)::int AS bar,
        max(backlog) AS backlog, max(oldest_waiting_seconds) AS "oldestWaitingSeconds", max(dead_letters) AS "deadLetters",
        max(open_findings) AS "openFindings", max(unfulfilled) AS unfulfilled
      FROM hookledger.pipeline_samples WHERE minute >= ${from} GROUP BY 1`,
  ]);
  const sampled = new Map(samples.map(({ bar, ...sample }) => [bar, sample]));
  const bars = Array.from({ length }, (_, index): OverviewBar => {
    const start = from.getTime() + index * width;
    return {
      from: new Date(start),
      to: new Date(start + width),
      ...withFigures(flows.bar(index)),
      levels: index === length - 1 ? highest(sampled.get(index), measurements.levels) : (sampled.get(index) ?? null),
    };
  });
  return { ...measurements, total: withFigures(flows.total), bars, budget, checks };
}
