import { type Actor, requireRole } from "../../auth/roles.ts";
import { consoleAddress } from "../../core/settings/address.ts";
import { masked } from "../../inspect/views/mask.ts";
import { readStatus, type Status } from "../../pipeline/deployment/status.ts";
import { secretFingerprint } from "../../pipeline/ledger/verify.ts";
import { tickMinutesOf } from "../health/pipeline.ts";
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

/** As its workers have recorded it. The process that serves the console may have other settings. */
export interface Deployment {
  /** Null for an app that has not said its address. */
  endpoint: string | null;
  runner: "Inngest" | "Embedded";
  releases: string[];
  graceDays: number;
}

export async function readDeployment({ db, role, settings }: Operations): Promise<Deployment> {
  const [installation, workers] = await Promise.all([
    db.installation.findFirstOrThrow(),
    db.$queryRaw<
      { release: string }[]
    >`SELECT DISTINCT release FROM hookledger.workers WHERE alive_until > now() ORDER BY 1`,
  ]);
  const address = role === "worker" ? consoleAddress(settings.server) : installation.address;
  return {
    endpoint: address ? `${address}/api/webhooks/stripe` : null,
    runner: tickMinutesOf(installation, settings) > 0 ? "Inngest" : "Embedded",
    releases: workers.map(({ release }) => release),
    graceDays: installation.pastDueGraceSeconds / 86_400,
  };
}

/** How each handler and destination is doing, and when each signing secret last verified a delivery. */
export async function readPipeline(
  instance: Operations,
  actor: Actor,
): Promise<{ status: Status; secrets: SigningSecretUse[]; deployment: Deployment }> {
  requireRole(actor, "support");
  const [status, secrets, deployment] = await Promise.all([
    readStatus(instance),
    signingSecretUses(instance),
    readDeployment(instance),
  ]);
  return masked({ status, secrets, deployment });
}
