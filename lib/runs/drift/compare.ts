import type { Queryable } from "../../core/db/client.ts";
import { differencesBetween } from "../../pipeline/mirror/differences.ts";
import type { Found } from "../../pipeline/mirror/refresh.ts";
import { customerOf, type StripeObject } from "../../stripe/object.ts";
import type { Disagreement } from "./record-findings.ts";

/** What the mirror holds for one key. */
export interface Mirrored {
  key: string;
  data: StripeObject | null;
  deleted: boolean | null;
  customerId: string | null;
  /** The watermark taken before its last accepted read, or zero. */
  readWatermark: number;
  /** When that read was committed, in Unix seconds, or zero. */
  checkedAt: number;
  /** It is being read, or is about to be. */
  isInFlight: boolean;
  hasDeadSync: boolean;
}

export async function loadMirrorSide(db: Queryable, keys: string[]): Promise<Map<string, Mirrored>> {
  const rows = await db.$queryRaw<Mirrored[]>`
    SELECT wanted AS key, o.data, o.deleted, o.customer_id AS "customerId", coalesce(f.read_mark, 0)::float8 AS "readWatermark",
      coalesce(extract(epoch FROM f.checked_at), 0)::float8 AS "checkedAt",
      coalesce(f.leased_until > now() OR s.due, false) AS "isInFlight", coalesce(s.dead, false) AS "hasDeadSync"
    FROM unnest(${keys}::text[]) wanted
    LEFT JOIN LATERAL (SELECT data, deleted, customer_id FROM hookledger.objects WHERE key = wanted LIMIT 1) o ON true
    LEFT JOIN LATERAL (SELECT read_mark, checked_at, leased_until FROM hookledger.fences WHERE key = wanted LIMIT 1) f ON true,
    LATERAL (SELECT bool_or(due_at IS NOT NULL) AS due, bool_or(due_at IS NULL) AS dead FROM hookledger.syncs WHERE object_key = wanted) s`;
  return new Map(rows.map((row) => [row.key, row]));
}

/** How the mirror disagrees with a read of Stripe, if it does. `found` is absent if Stripe has no such object. */
export function disagreement(
  { key, data, deleted, customerId }: Mirrored,
  found: Found | undefined,
): Disagreement | null {
  const here = deleted ? null : data;
  const there = found && !found.deleted ? found.data : null;
  if (!there) return here && { key, kind: "gone", customerId, differences: [] };
  if (!here) return { key, kind: "missing", customerId: customerOf(there), differences: [] };
  const differences = differencesBetween(here, there).map(({ path, before, after }) => ({
    path,
    here: before,
    stripe: after,
  }));
  return differences.length > 0 ? { key, kind: "different", customerId, differences } : null;
}
