import type { Queryable } from "../../core/db/client.ts";
import type { StripeObject } from "../../stripe/object.ts";

export interface Mirrored {
  data: StripeObject;
  deleted: boolean;
  /** It belongs to someone whose personal data was erased. */
  erased: boolean;
  /** Since Stripe was last asked. */
  ageSeconds: number;
}

export async function loadMirrored(db: Queryable, key: string): Promise<Mirrored | undefined> {
  const [mirrored] = await db.$queryRaw<Mirrored[]>`
    SELECT data, deleted, extract(epoch FROM now() - checked_at)::float8 AS "ageSeconds",
      EXISTS (SELECT FROM hookledger.erased_ids WHERE id = ANY(ARRAY[o.id, o.customer_id])) AS erased
    FROM hookledger.objects o JOIN hookledger.fences USING (key) WHERE key = ${key}`;
  return mirrored;
}
