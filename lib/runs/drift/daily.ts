import { type Sql, sql } from "../../core/db/sql.ts";
import { ENTITLEMENTS } from "../../stripe/object-ref.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { Batch } from "../engine/batch.ts";
import type { NewRun } from "../engine/start.ts";
import { connectedAccounts } from "../records/accounts.ts";
import type { RunContext } from "../records/context.ts";
import type { Source } from "../scan/slices.ts";

/** Longer than a bank takes to confirm a debit. */
const RECENT_SECONDS = 30 * 86_400;

/** Types that change at any age. The daily scan covers them whole. */
const LASTING = [
  "customer",
  "product",
  "price",
  "plan",
  "coupon",
  "promotion_code",
  "payment_link",
  "tax_rate",
  "subscription",
  "subscription_schedule",
  "dispute",
  "account",
  ENTITLEMENTS,
];

/** Invoices can stay unpaid for years, and by the thousand, so the old ones are listed by status. */
const UNPAID = ["draft", "open", "uncollectible"];

/** Statuses in which an old object of another type is still waiting for something. */
const UNSETTLED = Object.entries({
  invoice: UNPAID,
  "checkout.session": ["open"],
  payment_intent: ["processing", "requires_capture"],
  charge: ["pending"],
  refund: ["pending", "requires_action"],
  payout: ["pending", "in_transit"],
  quote: ["open"],
}).flatMap(([type, statuses]) => statuses.map((status) => `${type} ${status}`));

/** The lists that stand in for one whole list. In a full scan, that list itself. */
export function narrowToWhatCanChange({ run }: Batch, source: Source): Source[] {
  const { recentSince } = run.request;
  if (recentSince === undefined || LASTING.includes(source.type)) return [source];
  if (OBJECT_TYPES.get(source.type)?.list?.undated) return [];
  const old =
    source.type === "invoice" ? UNPAID.map((status) => ({ ...source, query: { status }, to: recentSince - 1 })) : [];
  return [{ ...source, from: recentSince }, ...old];
}

/** Whether the mirrored object `o` is retrieved if no list showed it. */
export function canStillChange({ run }: Batch): Sql {
  if (run.request.recentSince === undefined) return sql`true`;
  return sql`(o.type = ANY(${LASTING}) OR o.type || ' ' || o.status = ANY(${UNSETTLED})
    OR o.type = 'checkout.session' AND EXISTS (SELECT FROM hookledger.fulfillments WHERE session_id = o.id AND state = 'awaiting_payment'))`;
}

/** What is recent is counted from the last scan that ran to its end, so that downtime leaves no hole. */
export async function dailyDrift(
  pipeline: RunContext,
  installedAt: Date,
  schedule: "drift" | "connected-drift",
): Promise<NewRun | null> {
  const { db } = pipeline;
  if (schedule === "connected-drift" && (await connectedAccounts(db, "", 1)).length === 0) return null;
  const last = await db.run.findFirst({
    where: { schedule, state: { in: ["completed", "incomplete"] } },
    orderBy: { id: "desc" },
  });
  const recentSince = Math.floor((last?.startedAt ?? installedAt).getTime() / 1000) - RECENT_SECONDS;
  const checks = pipeline.checks.map(({ name }) => name);
  return {
    kind: "drift",
    request: schedule === "drift" ? { recentSince, accounts: [""], checks } : { recentSince, accounts: "connected" },
  };
}
