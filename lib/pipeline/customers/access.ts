import { isDeepStrictEqual } from "node:util";
import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { customerOf, dig, idAt, type StripeObject, secondsAt } from "../../stripe/object.ts";
import { eventsOf, type Refresh } from "../mirror/refresh.ts";
import { loadInvoices, subscriptionOf, wasPaidLate } from "./invoices.ts";
import { ownerOf, subscriptionIn } from "./parts.ts";
import { IN_GOOD_STANDING, type Standing, standingOf } from "./standing.ts";

/** A subscription whose standing may have changed. */
interface Candidate {
  id: string;
  account: string;
  /** Null when the commit has it in hand. */
  data: StripeObject | null;
  stored: Standing | null;
  now: number;
}

/** An invoice that was paid at the first attempt says nothing new of a subscription that had no trouble. */
function isUneventful(invoice: StripeObject): boolean {
  return invoice.status === "paid" && !wasPaidLate(invoice);
}

/** The subscriptions among `refreshes`, and those that their invoices and payment intents bear on. */
function loadCandidates(tx: Queryable, refreshes: readonly Refresh[]): Promise<Candidate[]> {
  const named = refreshes.flatMap(({ ref: { id, type, account }, found }) => {
    if (type === "subscription") return [{ id, account, inHand: true, eventful: true }];
    if (type !== "invoice" || !found) return [];
    return [{ id: subscriptionOf(found.data), account, inHand: false, eventful: !isUneventful(found.data) }];
  });
  const payers = distinct(refreshes.filter(({ ref }) => ref.type === "payment_intent").map(ownerOf));
  if (named.length + payers.length === 0) return Promise.resolve([]);
  // The LATERAL with LIMIT keeps the planner to one look-up by primary key for each subscription.
  return tx.$queryRaw<Candidate[]>`
    WITH named AS (
      SELECT id, account, bool_or("inHand") AS in_hand, bool_or(eventful) AS eventful FROM (
        SELECT * FROM jsonb_to_recordset(${json(named)}::jsonb) AS (id text, account text, "inHand" boolean, eventful boolean)
        UNION ALL
        SELECT subscription_id, account, false, true FROM hookledger.subscription_statuses
        WHERE customer_id = ANY(${payers}::text[]) AND status NOT IN ('canceled', 'incomplete_expired')
      ) mentions GROUP BY 1, 2
    )
    SELECT n.id, n.account, floor(extract(epoch FROM clock_timestamp()))::float8 AS now,
      (SELECT data FROM hookledger.objects WHERE NOT in_hand AND NOT deleted AND key = n.id || '|subscription|' || n.account),
      CASE WHEN s.status IS NOT NULL THEN json_build_object('status', s.status, 'since', extract(epoch FROM s.since),
        'overdueSince', extract(epoch FROM s.overdue_since), 'caveat', s.caveat) END AS stored
    FROM named n LEFT JOIN LATERAL (SELECT * FROM hookledger.subscription_statuses WHERE subscription_id = n.id LIMIT 1) s ON true
    WHERE in_hand OR s.status IS NOT NULL AND (eventful OR s.overdue_since IS NOT NULL OR s.caveat IS NOT NULL)`;
}

function pricesOf(subscription: StripeObject): { priceIds: string[]; productIds: string[] } {
  const items = (dig(subscription, "items.data") ?? []) as unknown[];
  const idsAt = (path: string): string[] => items.flatMap((item) => idAt(item, path) ?? []);
  return { priceIds: idsAt("price"), productIds: idsAt("price.product") };
}

async function writeStandings(tx: Queryable, rows: object[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO hookledger.subscription_statuses AS s (subscription_id, account, customer_id, status, since, created,
      overdue_since, caveat, price_ids, product_ids, in_grace)
    SELECT id, account, "customerId", status, to_timestamp(since), to_timestamp(created), to_timestamp("overdueSince"), caveat,
      "priceIds", "productIds",
      status = 'past_due' AND to_timestamp(since + (SELECT past_due_grace_seconds FROM hookledger.installation)) > now()
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS (id text, account text, "customerId" text, status text, since float8,
      created float8, "overdueSince" float8, caveat text, "priceIds" text[], "productIds" text[])
    ON CONFLICT (subscription_id) DO UPDATE SET status = excluded.status, since = excluded.since,
      overdue_since = excluded.overdue_since, caveat = excluded.caveat, in_grace = excluded.in_grace,
      price_ids = excluded.price_ids, product_ids = excluded.product_ids,
      access_until = CASE
        WHEN s.status = excluded.status THEN s.access_until
        WHEN s.status IN ('incomplete', 'incomplete_expired') THEN coalesce(s.access_until, s.since)
        ELSE least(excluded.since,
          (SELECT access_ended_at FROM hookledger.subscription_access a WHERE a.subscription_id = s.subscription_id))
      END`;
}

/**
 * Keeps the rows behind the `subscription_access` view in step with the mirror. The caller holds the customers' locks.
 * Returns the customers with a subscription whose standing changed.
 */
export async function writeAccess(
  tx: Queryable,
  refreshes: readonly Refresh[],
  changed: Pick<Set<string>, "has">,
): Promise<Set<string>> {
  const inHand = new Map(refreshes.map((refresh) => [refresh.ref.id, refresh]));
  const candidates = (await loadCandidates(tx, refreshes)).flatMap((candidate) => {
    const refresh = inHand.get(candidate.id);
    const subscription = (refresh && subscriptionIn(refresh)) ?? candidate.data;
    return subscription ? [{ ...candidate, subscription, refresh, stored: candidate.stored ?? undefined }] : [];
  });
  const troubled = new Set(
    refreshes.map(({ ref, found }) =>
      ref.type === "invoice" && found && !isUneventful(found.data) ? subscriptionOf(found.data) : null,
    ),
  );
  const wanted = candidates.map(({ id, account, subscription, stored }) => {
    const carriesOn = stored && stored.status === subscription.status && IN_GOOD_STANDING.includes(stored.status);
    return { id, account, latest: idAt(subscription, "latest_invoice"), all: !carriesOn || troubled.has(id) };
  });
  const invoices = groupBy(await loadInvoices(tx, wanted), ({ subscriptionId }) => subscriptionId);

  const moved = new Set<string>();
  const rows = candidates.flatMap(({ id, account, subscription, refresh, stored, now }) => {
    const times = (refresh ? eventsOf(refresh) : []).map(({ createdAt }) => createdAt / 1000);
    const reportedAt = times.length > 0 ? times.reduce((a, b) => Math.max(a, b)) : null;
    const standing = standingOf({ subscription, invoices: invoices.get(id) ?? [], stored, reportedAt, now });
    const customerId = customerOf(subscription) ?? "";
    if (!isDeepStrictEqual(standing, stored)) moved.add(customerId);
    else if (!refresh || !changed.has(refresh.key)) return [];
    const created = secondsAt(subscription, "created") ?? 0;
    return [{ id, account, customerId, created, ...standing, ...pricesOf(subscription) }];
  });
  if (rows.length > 0) await writeStandings(tx, rows);
  return moved;
}
