import { dig, idAt, type StripeObject, secondsAt } from "../../stripe/object.ts";
import { periodOf } from "../../stripe/period.ts";
import { dueAt, isUnpaid, type MirroredInvoice, paidAt, unpaidRun, wasPaidLate } from "./invoices.ts";

/** What the status does not say, and a person should know. It never changes who has access. */
export type Caveat = "collection_paused" | "first_payment_failed" | "needs_confirmation";

/** What access rests on. Times are Unix seconds. */
export interface Standing {
  status: string;
  since: number;
  overdueSince: number | null;
  caveat: Caveat | null;
}

export interface Evidence {
  subscription: StripeObject;
  invoices: MirroredInvoice[];
  stored: Standing | undefined;
  /** The newest event that led to this read. */
  reportedAt: number | null;
  now: number;
}

export const IN_GOOD_STANDING = ["active", "trialing"];
/** The statuses that a payment ends. */
export const OWING = ["past_due", "unpaid", "incomplete"];

/** When the oldest invoice that is still owed fell due. */
function oldestDue({ subscription, invoices }: Evidence): number | null {
  const all = invoices.map(({ data }) => data);
  const run = unpaidRun(all);
  // An invoice with a due date can fall overdue after a later one was paid.
  const older = subscription.status === "past_due" ? all.filter((one) => one.due_date && isUnpaid(one)) : [];
  const owed = run.length > 0 ? run : older;
  return owed.length > 0 ? Math.min(...owed.map(dueAt)) : null;
}

/** When a late payment last made it active again. */
function recoveredAt({ invoices, stored }: Evidence): number {
  const wasOwing = stored && OWING.includes(stored.status) ? stored.since : null;
  const wasAwaited = (invoice: StripeObject): boolean => wasOwing !== null && dueAt(invoice) <= wasOwing + 60;
  const late = invoices.filter(({ data }) => wasPaidLate(data) || wasAwaited(data));
  return Math.max(0, ...late.map(({ data }) => paidAt(data) ?? 0));
}

/** When it entered its status, where Stripe's objects say. */
function recordedSince(evidence: Evidence): number | null {
  const { subscription, now } = evidence;
  const at = (path: string): number | null => secondsAt(subscription, path);
  switch (subscription.status) {
    case "active": {
      const trialEnd = at("trial_end") ?? 0;
      return Math.max(at("start_date") ?? at("created") ?? 0, trialEnd <= now ? trialEnd : 0, recoveredAt(evidence));
    }
    case "trialing":
      return at("trial_start");
    case "incomplete":
      return at("created");
    case "past_due":
      return oldestDue(evidence);
    case "paused":
      return at("status_details.paused.transitioned_at");
    default:
      return at("ended_at");
  }
}

function sinceOf(evidence: Evidence): number {
  const { subscription, stored, reportedAt, now } = evidence;
  const recorded = recordedSince(evidence);
  const isActive = subscription.status === "active";
  // Objects do not record every return to `active`, as from a pause, so a later time that was seen stands.
  if (stored && stored.status === subscription.status)
    return recorded === null || recorded > now ? stored.since : Math.max(recorded, isActive ? stored.since : 0);
  if (recorded !== null && !(isActive && stored && recorded < stored.since)) return recorded;
  const periodStart = periodOf(subscription).start ?? secondsAt(subscription, "created") ?? 0;
  // An event is evidence only of a change that we saw. At first sight it may be any edit, long after.
  if (!stored) return periodStart;
  return Math.max(reportedAt ?? (periodStart > stored.since ? 0 : now), periodStart, stored.since);
}

function caveatOf({ subscription, invoices }: Evidence): Caveat | null {
  const status = String(subscription.status);
  const latest = invoices.find(({ data }) => data.id === idAt(subscription, "latest_invoice"));
  const some = (wanted: string): boolean => latest?.intents.some((intent) => intent.status === wanted) ?? false;
  const isRunning = IN_GOOD_STANDING.includes(status);
  if (latest?.data.status === "open" && some("requires_action") && (isRunning || OWING.includes(status)))
    return "needs_confirmation";
  if (!isRunning) return null;
  if (latest?.data.billing_reason === "subscription_create" && latest.data.status !== "paid" && !some("processing")) {
    // Stripe voids the first invoice when a bank debit for it bounces.
    const bounced = latest.data.status === "void" && Number(latest.data.attempt_count) > 0;
    if (bounced || latest.intents.some((intent) => dig(intent, "last_payment_error"))) return "first_payment_failed";
  }
  return subscription.pause_collection ? "collection_paused" : null;
}

/** A subscription's standing. It comes from Stripe's objects, and from events only where they record no time. */
export function standingOf(evidence: Evidence): Standing {
  const status = String(evidence.subscription.status);
  // A test clock can be ahead of ours.
  const since = Math.min(sinceOf(evidence), evidence.now);
  const neverOverdue = IN_GOOD_STANDING.includes(status) || status.startsWith("incomplete");
  const overdueSince = status === "past_due" ? since : neverOverdue ? null : oldestDue(evidence);
  return { status, since, overdueSince, caveat: caveatOf(evidence) };
}
