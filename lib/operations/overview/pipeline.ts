import { type Actor, requireRole } from "../../auth/roles.ts";
import { masked } from "../../inspect/views/mask.ts";
import { readStatus, type Status } from "../../pipeline/deployment/status.ts";
import { secretFingerprint } from "../../pipeline/ledger/verify.ts";
import type { Operations } from "../operations.ts";

export interface SigningSecretUse {
  /** Its position in STRIPE_WEBHOOK_SECRET, from 1. */
  position: number;
  fingerprint: string;
  /** To the minute. */
  lastUsedAt: Date | null;
  lastDay: number;
}

function signingSecretUses({ db, settings }: Operations): Promise<SigningSecretUse[]> {
  return db.$queryRaw<SigningSecretUse[]>`
    SELECT s.position::int, s.fingerprint,
      (SELECT max(minute) FROM hookledger.endpoint_counts WHERE secret = s.fingerprint AND secret <> '') AS "lastUsedAt",
      (SELECT coalesce(sum(count), 0)::float8 FROM hookledger.endpoint_counts
        WHERE secret = s.fingerprint AND minute > now() - interval '1 day') AS "lastDay"
    FROM unnest(${settings.stripe.webhookSecrets.map(secretFingerprint)}::text[]) WITH ORDINALITY s (fingerprint, position)
    ORDER BY s.position`;
}

/** How each handler and destination is doing, and when each signing secret last verified a delivery. */
export async function readPipeline(
  instance: Operations,
  actor: Actor,
): Promise<{ status: Status; secrets: SigningSecretUse[] }> {
  requireRole(actor, "support");
  const [status, secrets] = await Promise.all([readStatus(instance), signingSecretUses(instance)]);
  return masked({ status, secrets });
}
