import type { Queryable } from "../../core/db/client.ts";
import type { SubscriptionAccess } from "../../core/db/generated/client.ts";
import { formatTime } from "../../core/text/times.ts";
import { capitalised, inWords } from "../../core/text/words.ts";
import { dateAt, dig, idAt, textAt } from "../../stripe/object.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import { periodOf } from "../../stripe/period.ts";
import { type Clue, type Fact, fact } from "./fact.ts";
import { dataOf, invoiceFailure } from "./payment-words.ts";
import { planOf } from "./plans.ts";

const CANCELLED_BECAUSE = new Map([
  ["cancellation_requested", " on request"],
  ["payment_failed", " because a payment failed"],
  ["payment_disputed", " because a payment was disputed"],
]);

const CAVEATS = new Map([
  ["collection_paused", ", but payment collection is paused"],
  ["first_payment_failed", ", but its first payment failed"],
  ["needs_confirmation", ", but the customer must confirm a payment"],
]);

const WITHOUT_PAYMENT_METHOD = new Map([
  ["cancel", " With no payment method by then, Stripe cancels it."],
  ["pause", " With no payment method by then, Stripe pauses it."],
]);

/** What Stripe is going to do with a subscription that is in good standing. */
async function whatComesNext(db: Queryable, subscription: unknown, now: Date): Promise<string | null> {
  const when = (label: string, at: Date | null): string | null => at && `${label} ${formatTime(at, now)}.`;
  const periodEnd = dateAt(periodOf(subscription), "end");
  const schedule = await dataOf(db, idAt(subscription, "schedule"));
  const phases = (dig(schedule, "phases") ?? []) as unknown[];
  const ending =
    when("It is set to end on", dateAt(subscription, "cancel_at")) ??
    (dig(subscription, "cancel_at_period_end") === true ? when("It is set to end on", periodEnd) : null) ??
    (textAt(schedule, "end_behavior") === "cancel"
      ? when("Its schedule ends it on", dateAt(phases.at(-1), "end_date"))
      : null);
  if (dig(subscription, "pause_collection")) {
    const resumes = when("Collection resumes on", dateAt(subscription, "pause_collection.resumes_at"));
    return [resumes ?? "Nothing is charged until someone resumes collection.", ending].filter(Boolean).join(" ");
  }
  if (ending) return ending;
  if (textAt(subscription, "status") !== "trialing") return when("It renews on", periodEnd);
  const behavior = textAt(subscription, "trial_settings.end_behavior.missing_payment_method") ?? "";
  const warning = idAt(subscription, "default_payment_method") ? "" : (WITHOUT_PAYMENT_METHOD.get(behavior) ?? "");
  return when("The trial ends on", dateAt(subscription, "trial_end") ?? periodEnd)?.concat(warning) ?? null;
}

interface Grounds {
  subscription: unknown;
  invoice: unknown;
  /** Why the latest invoice is not paid. */
  failure: string | null;
  /** ` to “Team plan”`, where the customer has several. */
  to: string;
}

async function describe(db: Queryable, access: SubscriptionAccess, grounds: Grounds, now: Date): Promise<Fact> {
  const { subscriptionId: id, status, hasAccess, graceEndsAt, accessEndedAt } = access;
  const { subscription, invoice, failure, to } = grounds;
  const time = (at: Date): string => formatTime(at, now);
  const when = (label: string, at: Date | null): string | null => at && `${label} ${time(at)}.`;
  const statusLine = `Subscription ${id} has been ${inWords(status)} since ${time(access.since)}.`;
  const retry =
    failure && status !== "unpaid" && when("Stripe tries again on", dateAt(invoice, "next_payment_attempt"));
  const reason = access.reason.charAt(0).toLowerCase() + access.reason.slice(1);

  if (hasAccess && graceEndsAt) {
    return fact(
      "warn",
      `Has access${to} until ${time(graceEndsAt)}, when the grace period ends: ${failure ?? "a payment is overdue"}.`,
      statusLine,
      retry,
    );
  }
  if (hasAccess) {
    const caveat = CAVEATS.get(access.caveat ?? "") ?? "";
    const headline = `Has access${to}: subscription ${id} is ${status === "trialing" ? "in its trial" : status}${caveat}.`;
    const next = await whatComesNext(db, subscription, now);
    return fact(failure || caveat ? "warn" : "good", headline, statusLine, next, failure && `${capitalised(failure)}.`);
  }
  if (!accessEndedAt) return fact("bad", `No access${to}: ${failure ?? reason}.`, statusLine);

  const lost = `No access${to} since ${time(accessEndedAt)}`;
  if (status === "canceled") {
    const why = textAt(subscription, "cancellation_details.reason") ?? "";
    if (failure && why === "payment_failed")
      return fact("bad", `${lost}: ${failure}, so Stripe canceled subscription ${id}.`);
    const feedback = textAt(subscription, "cancellation_details.feedback");
    return fact(
      why.startsWith("payment") ? "bad" : "warn",
      `${lost}: subscription ${id} was canceled${CANCELLED_BECAUSE.get(why) ?? ""}.`,
      failure && `Its ${failure}.`,
      feedback && `The reason given was “${inWords(feedback)}”.`,
    );
  }
  if (status === "paused") {
    const why = textAt(subscription, "status_details.paused.subscription.type");
    return fact(
      "bad",
      `${lost}: subscription ${id} is paused${why ? ` (${inWords(why)})` : ""}.`,
      failure && `${capitalised(failure)}.`,
    );
  }
  return fact("bad", `${lost}: ${failure ?? reason}.`, statusLine, failure && `${access.reason}.`, retry);
}

const STATUS_EVENTS = ["deleted", "paused", "resumed", "updated", "created"].map(
  (verb) => `customer.subscription.${verb}`,
);
const PAYMENT_FAILURES = ["invoice.payment_failed", "invoice.payment_action_required"];

function cluesOf(
  { subscriptionId: id, account, status }: SubscriptionAccess,
  { subscription, failure }: Grounds,
): Clue[] {
  const key = keyOf({ id, type: "subscription", account });
  const own = { key, types: STATUS_EVENTS, status };
  if (textAt(subscription, "cancellation_details.reason") === "payment_disputed")
    return [{ key, within: true, types: ["charge.dispute.created"] }, own];
  if (!failure) return [own];
  const failed = {
    key: keyOf({ id: idAt(subscription, "latest_invoice") ?? "", type: "invoice", account }),
    types: PAYMENT_FAILURES,
  };
  return ["active", "trialing", "incomplete"].includes(status) ? [failed] : [failed, own];
}

/** Says whether one subscription gives access, to what, since when, and why. */
export async function accessFact(
  db: Queryable,
  access: SubscriptionAccess,
  now: Date,
  { amongOthers = false } = {},
): Promise<Fact> {
  const subscription = await dataOf(db, access.subscriptionId);
  const invoice = await dataOf(db, idAt(subscription, "latest_invoice"));
  const [failure, plan] = await Promise.all([invoiceFailure(db, invoice, now), planOf(db, subscription, invoice)]);
  const grounds = { subscription, invoice, failure, to: amongOthers && plan ? ` to ${plan}` : "" };
  const said = await describe(db, access, grounds, now);
  const headline = plan && !amongOthers ? `${said.headline} The plan is ${plan}.` : said.headline;
  return { ...said, headline, clues: cluesOf(access, grounds) };
}
