import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { plainType } from "../../stripe/event-types.ts";
import { idAt, type StripeObject } from "../../stripe/object.ts";
import { eventsOf, type Refresh } from "../mirror/refresh.ts";
import { dueAt, isUnpaid, loadInvoices, newestFirst, subscriptionOf } from "./invoices.ts";
import { type Coverage, CUSTOMER_PARTS, isImport, ownerOf, rerunsOf, subscriptionIn } from "./parts.ts";
import { IN_GOOD_STANDING, OWING } from "./standing.ts";

/** What must be read of a customer before a commit may speak for them. */
export interface Gap {
  customerId: string;
  /** Their objects that were just read. */
  theirs: [Refresh, ...Refresh[]];
  /** `whole` is the customer, all their subscriptions and their entitlements. */
  wanted: "whole" | "subscriptions" | "running_subscriptions" | null;
  /** Whether the standing of this subscription rests on invoices that the mirror may lack. */
  needsInvoices(subscription: StripeObject): boolean;
}

interface Known {
  id: string;
  coverage: Coverage | null;
  hasHandlers: boolean;
  /** Of their subscriptions that have not ended, by id. */
  statuses: Record<string, string>;
}

export function awaitsConfirmation(refresh: Refresh): boolean {
  return (
    refresh.found?.data.status === "open" &&
    subscriptionOf(refresh.found.data) !== null &&
    eventsOf(refresh).some(({ type }) => plainType(type) === "invoice.payment_action_required")
  );
}

function loadKnown(db: Queryable, ids: string[]): Promise<Known[]> {
  return db.$queryRaw<Known[]>`
    SELECT c.id, (SELECT coverage FROM hookledger.customers WHERE customer_id = c.id),
      EXISTS (SELECT FROM hookledger.consumers WHERE kind = 'customer' AND removed_at IS NULL) AS "hasHandlers",
      (SELECT coalesce(jsonb_object_agg(subscription_id, status), '{}') FROM hookledger.subscription_statuses
        WHERE customer_id = c.id AND status NOT IN ('canceled', 'incomplete_expired')) AS statuses
    FROM unnest(${ids}::text[]) c (id)`;
}

/**
 * The past-due subscriptions whose latest invoice is their only unpaid one, as on a renewal day: it is in hand or in the
 * mirror, and so is the paid one before it. Gives when each fell due, by subscription.
 */
async function findJustFailed(db: Queryable, refreshes: readonly Refresh[]): Promise<Map<string, number>> {
  const pastDue = refreshes.flatMap(({ ref, found }) =>
    ref.type === "subscription" && found?.data.status === "past_due"
      ? [{ ...ref, latest: idAt(found.data, "latest_invoice"), all: true }]
      : [],
  );
  if (pastDue.length === 0) return new Map();
  const mirrored = (await loadInvoices(db, pastDue)).map(({ data }) => data);
  const inHand = refreshes.flatMap(({ ref, found }) => (ref.type === "invoice" && found ? [found.data] : []));
  const invoices = groupBy(new Map([...mirrored, ...inHand].map((one) => [one.id, one])).values(), subscriptionOf);
  return new Map(
    pastDue.flatMap(({ id, latest }) => {
      const all = newestFirst(invoices.get(id) ?? []);
      const failed = all.find((invoice) => invoice.id === latest);
      const before = all.find((invoice) => invoice !== failed);
      if (!failed || !isUnpaid(failed) || failed.due_date || !failed.attempt_count) return [];
      const follows = before?.status === "paid" && Number(before.created) >= Number(failed.period_start);
      return follows ? [[id, dueAt(failed)] as const] : [];
    }),
  );
}

function wantedOf(
  known: Known,
  theirs: Refresh[],
  installation: Installation,
  graceFrom: Map<string, number>,
): Gap["wanted"] {
  const { coverage, hasHandlers, statuses } = known;
  const requests = theirs.flatMap((refresh) => refresh.requests);
  const isImported = requests.every(isImport);
  const own = theirs.find(({ ref }) => ref.type === "customer");
  // A repair or replay that comes with no event is about the customer as such, and so is a check of them.
  const isAsked =
    theirs.flatMap(rerunsOf).some(({ event, cause }) => !event && cause !== "backfill") ||
    own?.requests.some(({ cause }) => cause === "check");
  if (hasHandlers && !isImported && (coverage !== "whole" || isAsked)) return "whole";

  const read = theirs.flatMap((refresh) => subscriptionIn(refresh) ?? []);
  const inGrace = (id: string): boolean =>
    ((graceFrom.get(id) ?? 0) + installation.pastDueGraceSeconds) * 1000 > Date.now();
  if (read.some(({ id, status }) => IN_GOOD_STANDING.includes(String(status)) || inGrace(id))) return null;

  // Another subscription may exist whose event has yet to come, and one that the mirror shows as good may have ended too.
  const mayLose = read.some(({ id, status }) => id in statuses && statuses[id] !== status);
  if (!mayLose && Object.values(statuses).some((status) => IN_GOOD_STANDING.includes(status))) return null;
  if (coverage === "whole" || isImported) return mayLose ? "running_subscriptions" : null;
  return read.length > 0 || coverage === "importing" ? "subscriptions" : null;
}

/** For each customer among `refreshes`, what is still to be read. A customer in good standing whom we know costs nothing. */
export async function findGaps(
  db: Queryable,
  installation: Installation,
  refreshes: readonly Refresh[],
): Promise<Gap[]> {
  const concerned = refreshes.filter(
    (refresh) =>
      ownerOf(refresh) &&
      (CUSTOMER_PARTS.includes(refresh.ref.type) || rerunsOf(refresh).length > 0 || awaitsConfirmation(refresh)),
  );
  if (concerned.length === 0) return [];
  const byCustomer = groupBy(concerned, (refresh) => ownerOf(refresh) ?? "");
  const justFailed = await findJustFailed(db, refreshes);
  return (await loadKnown(db, [...byCustomer.keys()])).flatMap((known) => {
    const theirs = byCustomer.get(known.id);
    if (!theirs) return [];
    const needsInvoices = ({ id, status }: StripeObject): boolean =>
      status === "past_due"
        ? !justFailed.has(id)
        : status === "incomplete" || (status === "active" && OWING.includes(known.statuses[id] ?? ""));
    return [{ customerId: known.id, theirs, wanted: wantedOf(known, theirs, installation, justFailed), needsInvoices }];
  });
}
