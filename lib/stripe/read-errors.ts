import { HookledgerError, isHookledgerError, messageOf } from "../core/errors.ts";

/** Nothing can be read for now. All reading pauses. */
const OUTAGES = ["stripe_unavailable", "rate_limited", "key_refused"];
/** Not the fault of the work at hand, so it waits and uses up no attempt. */
const WAITS = [...OUTAGES, "type_unavailable", "object_busy", "effect_busy", "held"];
/** The codes of API v1 and v2 for an object that is not there. A 404 without one is about the address. */
const MISSING = ["resource_missing", "not_found"];

export function isOutage(error: unknown): error is HookledgerError {
  return isHookledgerError(error, ...OUTAGES);
}

export function shouldWait(error: unknown): error is HookledgerError {
  return isHookledgerError(error, ...WAITS);
}

/** Stripe will not give this key that, however often it asks. */
export function isRefused(error: unknown): error is HookledgerError {
  return isHookledgerError(error, "permission_missing", "stripe_refused", "not_found");
}

/** Stripe words it as `Enabling Prices Read ('plan_read')`, with or without quotes, or as `Having the 'rak_plan_read'`. */
export function permissionNamedBy({ message }: Error): string | undefined {
  return /\bEnabling "?([^"(]+?)"? \(/.exec(message)?.[1] ?? /\brak_\w+/.exec(message)?.[0];
}

interface SdkError {
  statusCode?: number;
  code?: string;
  param?: string;
}

function classify({ statusCode, code, param }: SdkError, type: string): [code: string, summary: string] {
  if (code === "lock_timeout") return ["object_busy", `Stripe has this ${type} locked`];
  if (statusCode === 429 || code === "rate_limit") return ["rate_limited", "Stripe is rate-limiting this account"];
  if (code === "account_invalid") return ["account_disconnected", "The key has no access to this connected account"];
  if (statusCode === 401) return ["key_refused", "Stripe refuses STRIPE_SECRET_KEY, which may be revoked or expired"];
  if (statusCode === 403) return ["permission_missing", `The key lacks permission to read ${type} objects`];
  if (statusCode === 404 && MISSING.includes(code ?? "")) return ["not_found", `Stripe has no such ${type}`];
  // A list that is filtered by a missing customer answers 400.
  if (code === "resource_missing" && param === "customer") return ["not_found", "Stripe has no such customer"];
  if (statusCode && statusCode < 500) return ["stripe_refused", `Stripe answered ${statusCode} for this ${type}`];
  return ["stripe_error", statusCode ? `Stripe answered ${statusCode}` : "Stripe did not answer"];
}

/** Turns what the SDK threw, while reading an object of `type`, into one of our codes. */
export function readError(cause: unknown, type: string): HookledgerError {
  const [code, summary] = classify(cause as SdkError, type);
  return new HookledgerError(code, `${summary}. ${messageOf(cause)}`, { cause });
}
