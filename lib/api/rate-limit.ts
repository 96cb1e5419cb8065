import type { Operations } from "../operations/operations.ts";

/** Any request, or one that reads Stripe and so spends the budget that webhooks need. */
export type Allowance = keyof Operations["settings"]["apiLimits"];

/**
 * Counts one use in the token's current minute, across all processes. Returns the seconds until it may ask again, or 0
 * if it is within its limit.
 */
export async function secondsToWait({ db, settings }: Operations, tokenId: string, kind: Allowance): Promise<number> {
  const [usage] = await db.$queryRaw<{ count: number; seconds: number }[]>`
    INSERT INTO hookledger.api_usage AS u VALUES (${tokenId}, ${kind}, now(), 1)
    ON CONFLICT (token_id, kind) DO UPDATE SET
      count = CASE WHEN u.since > now() - interval '1 minute' THEN u.count + 1 ELSE 1 END,
      since = CASE WHEN u.since > now() - interval '1 minute' THEN u.since ELSE now() END
    RETURNING count, least(60, ceil(extract(epoch FROM since + interval '1 minute' - now())))::int AS seconds`;
  return usage && usage.count > settings.apiLimits[kind] ? usage.seconds : 0;
}
