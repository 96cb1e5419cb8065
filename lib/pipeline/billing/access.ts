import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { customerOf, type StripeObject, secondsAt } from "../../stripe/object.ts";
import { listedAt } from "../../stripe/object-types.ts";
import { eventsOf, type Visit } from "../mirror/refresh.ts";

/**
 * When a subscription entered its status, in Unix seconds. Stripe records that only for the end. Otherwise it is the
 * newest event that led to this read, and never before the current period, whose renewal is what falls overdue.
 */
function statusSince(visit: Visit, subscription: StripeObject): number {
  const floor = listedAt(subscription) ?? secondsAt(subscription, "created") ?? 0;
  const reported = eventsOf(visit).reduce((newest, event) => Math.max(newest, event.createdAt / 1000), floor);
  return secondsAt(subscription, "ended_at") ?? reported;
}

/** Keeps the rows behind the `subscription_access` view in step with the subscriptions among `visits`. */
export async function writeAccess(tx: Queryable, visits: readonly Visit[]): Promise<void> {
  const rows = visits.flatMap((visit) => {
    const { ref, found } = visit;
    if (ref.type !== "subscription" || !found) return [];
    const { data } = found;
    return [
      { ...ref, customerId: customerOf(data) ?? "", status: String(data.status), since: statusSince(visit, data) },
    ];
  });
  if (rows.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO hookledger.subscription_statuses AS s (subscription_id, account, customer_id, status, since)
    SELECT id, account, "customerId", status, least(to_timestamp(since), now())
    FROM jsonb_to_recordset(${json(rows)}::jsonb) AS (id text, account text, "customerId" text, status text, since float8)
    ON CONFLICT (subscription_id) DO UPDATE SET status = excluded.status, since = greatest(s.since, excluded.since),
      access_until = CASE
        WHEN s.status IN ('active', 'trialing') THEN greatest(s.since, excluded.since)
        WHEN s.status = 'past_due' THEN least(greatest(s.since, excluded.since),
          s.since + (SELECT past_due_grace_seconds FROM hookledger.installation) * interval '1 second')
        ELSE coalesce(s.access_until, s.since)
      END
    WHERE s.status <> excluded.status`;
}
