import type { Queryable } from "../../core/db/client.ts";
import type { StripeObject } from "../../stripe/object.ts";

export interface Mirrored {
  data: StripeObject;
  deleted: boolean;
  /** Since Stripe was last asked. */
  ageSeconds: number;
}

export async function loadMirrored(db: Queryable, key: string): Promise<Mirrored | undefined> {
  const [mirrored] = await db.$queryRaw<Mirrored[]>`
    SELECT data, deleted, extract(epoch FROM now() - checked_at)::float8 AS "ageSeconds"
    FROM hookledger.objects JOIN hookledger.fences USING (key) WHERE key = ${key}`;
  return mirrored;
}
