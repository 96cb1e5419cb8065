import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { customerOf, type StripeObject, secondsAt } from "../../stripe/object.ts";
import { listedAt } from "../../stripe/object-types.ts";
import { eventsOf, type Refresh } from "../mirror/refresh.ts";

/**
 * When a subscription entered its status, in Unix seconds. Stripe records that only for the end. Otherwise it is the
 * newest event that led to this read, and never before the current period, whose renewal is what falls overdue.
 */
function statusSince(refresh: Refresh, subscription: StripeObject): number {
  const floor = listedAt(subscription) ?? secondsAt(subscription, "created") ?? 0;
  const reported = eventsOf(refresh).reduce((newest, event) => Math.max(newest, event.createdAt / 1000), floor);
  return secondsAt(subscription, "ended_at") ?? reported;
}

/** Keeps the rows behind the `subscription_access` view in step with the subscriptions among `refreshes`. */
export async function writeAccess(tx: Queryable, refreshes: readonly Refresh[]): Promise<void> {
  const rows = refreshes.flatMap((refresh) => {
    const { ref, found } = refresh;
    if (ref.type !== "subscription" || !found) return [];
    const { data } = found;
    return [
      { ...ref, customerId: customerOf(data) ?? "", status: String(data.status), since: statusSince(refresh, data) },
    ];
  });
  if (rows.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO hookledger.subscription_statuses AS s (subscription_id, account, customer_id, status, since)
    SELECT id, account, "customerId", status, least(to_timestamp(since), now())
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS (id text, account text, "customerId" text, status text, since float8)
    ON CONFLICT (subscription_id) DO UPDATE SET status = excluded.status, since = greatest(s.since, excluded.since),
      access_until = CASE
        WHEN s.status IN ('incomplete', 'incomplete_expired') THEN coalesce(s.access_until, s.since)
        ELSE least(greatest(s.since, excluded.since),
          (SELECT access_ended_at FROM hookledger.subscription_access a WHERE a.subscription_id = s.subscription_id))
      END
    WHERE s.status <> excluded.status`;
}
