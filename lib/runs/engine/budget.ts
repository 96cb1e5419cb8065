import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Core } from "../../core/core.ts";
import type { Database } from "../../core/db/client.ts";
import { connectedAccounts } from "../records/accounts.ts";
import type { ScheduleName } from "../records/schedules.ts";

/** Stripe's reads over the last 30 days. */
export interface ReadBudget {
  /** What Stripe allows the account, estimated from the mirror's charges. */
  allocation: number;
  /** What scheduled checks may spend: half of that. */
  limit: number;
  /** What they have spent. */
  spent: number;
  /** Every read, theirs included. */
  total: number;
  byPurpose: Record<string, number>;
}

const DAYS = 30;
const DAY_MS = 86_400_000;
const SMALLEST_ALLOCATION = 10_000;
const READS_PER_TRANSACTION = 500;
/** Past this many charges the budget is beyond any use, so counting stops. */
const ENOUGH_CHARGES = 100_000;
/** What listing the account's own events takes in a quiet month: every 15 minutes, thin ones hourly, and daily. */
const KEPT_FOR_EVENTS = 3750;
/** A page may take further reads for its nested lists, after it has been let through. */
const MARGIN = 50;

/** How a platform divides what the account's own events leave. Without connected accounts, the drift scan has it all. */
const SHARES: Partial<Record<ScheduleName, number>> = { drift: 0.5, "connected-events": 0.35, "connected-drift": 0.15 };

export function scheduledPurpose(schedule: ScheduleName): string {
  return `scheduled:${schedule}`;
}

function today(core: Core): Date {
  return new Date(core.now().toISOString().slice(0, 10));
}

export function secondsToNewShare(core: Core): number {
  return (today(core).getTime() + DAY_MS - core.now().getTime()) / 1000;
}

export async function measureBudget(core: Core): Promise<ReadBudget> {
  const { db } = core;
  const since = new Date(today(core).getTime() - DAYS * DAY_MS);
  const [{ charges }] = await db.$queryRaw<[{ charges: number }]>`
    SELECT count(*)::int AS charges FROM (
      SELECT FROM hookledger.objects
      WHERE type = 'charge' AND status = 'succeeded' AND listed_at >= ${since.getTime() / 1000}::bigint
      ORDER BY listed_at LIMIT ${ENOUGH_CHARGES}
    ) recent`;
  const groups = await db.stripeReads.groupBy({
    by: ["purpose"],
    where: { day: { gte: since } },
    _sum: { count: true },
  });
  const counts = groups.map(({ purpose, _sum }) => [purpose, _sum.count ?? 0] as const);
  const sum = (prefix: string): number =>
    counts.reduce((total, [purpose, count]) => total + (purpose.startsWith(prefix) ? count : 0), 0);
  const allocation = Math.max(SMALLEST_ALLOCATION, charges * READS_PER_TRANSACTION);
  return {
    allocation,
    limit: allocation / 2,
    spent: sum("scheduled:"),
    total: sum(""),
    byPurpose: Object.fromEntries(counts),
  };
}

export async function readBudget(core: Core, actor: Actor): Promise<ReadBudget> {
  requireRole(actor, "support");
  return measureBudget(core);
}

/** What a scheduled check may spend in a day, so that no scan uses up the reads that finding missed events needs. */
export async function dailyShare(db: Database, schedule: ScheduleName, { limit }: ReadBudget): Promise<number> {
  const share = SHARES[schedule];
  if (share === undefined) return Infinity;
  const isPlatform = (await connectedAccounts(db, "", 1)).length > 0;
  return Math.floor(((limit - Math.max(KEPT_FOR_EVENTS, limit / 2)) / (DAYS + 1)) * (isPlatform ? share : 1));
}

export async function readsLeft(core: Core, schedule: ScheduleName): Promise<number> {
  const budget = await measureBudget(core);
  const spentToday = await core.db.stripeReads.findUnique({
    where: { day_purpose: { day: today(core), purpose: scheduledPurpose(schedule) } },
  });
  return Math.min(
    budget.limit - MARGIN - budget.spent,
    (await dailyShare(core.db, schedule, budget)) - (spentToday?.count ?? 0),
  );
}
