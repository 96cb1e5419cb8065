import type { Queryable } from "../core/db/client.ts";
import type { HookledgerError } from "../core/errors.ts";

/** Pauses reading in every process, for half as long as Stripe has been failing: from one second to thirty. */
export async function recordOutage(db: Queryable, error: HookledgerError): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.installation
    SET stripe_error_code = ${error.code}, stripe_error = ${error.message},
      stripe_failing_since = coalesce(stripe_failing_since, now()),
      stripe_retry_at = now() + least(greatest((now() - stripe_failing_since) / 2, '1 second'), '30 seconds')`;
}

export async function recordRecovery(db: Queryable): Promise<void> {
  await db.$executeRaw`
    UPDATE hookledger.installation
    SET stripe_error_code = NULL, stripe_error = NULL, stripe_failing_since = NULL, stripe_retry_at = NULL
    WHERE stripe_error_code IS NOT NULL`;
}
