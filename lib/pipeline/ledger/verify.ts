import Stripe from "stripe";
import { fingerprint } from "../../core/fingerprint.ts";
import type { Outcome } from "./outcomes.ts";

const TOLERANCE_SECONDS = 300;
/** The SDK checks only one side of the tolerance, so the time is checked here. */
const NO_AGE_CHECK = 0;

export type Verification = { secret: string } | { rejected: Outcome };

/** Names a signing secret in the delivery log. */
export function secretFingerprint(secret: string): string {
  return fingerprint([secret], 8);
}

function isSignedWith(secret: string, body: string, header: string): boolean {
  try {
    return Stripe.webhooks.signature?.verifyHeader(body, header, secret, NO_AGE_CHECK) === true;
  } catch {
    // The SDK's message can reveal part of the secret, and its error holds the body. Neither leaves this function.
    return false;
  }
}

export function verify(body: string, header: string | null, secrets: readonly string[], now: Date): Verification {
  if (!header) return { rejected: "no_signature" };
  const items = header.split(",");
  // With two timestamps, the one checked here need not be the one that was signed.
  const [time, another] = items.filter((item) => item === "t" || item.startsWith("t="));
  if (!time || another || !/^t=\d{1,12}$/.test(time) || !items.some((item) => /^v1=./.test(item))) {
    return { rejected: "malformed_signature" };
  }
  const secret = secrets.find((candidate) => isSignedWith(candidate, body, header));
  if (secret === undefined) return { rejected: "wrong_signature" };
  const age = Math.floor(now.getTime() / 1000) - Number(time.slice(2));
  if (Math.abs(age) > TOLERANCE_SECONDS) return { rejected: age > 0 ? "too_old" : "in_future" };
  return { secret };
}
