import type { RateLimitReason } from "./faults.ts";

/** Requests a second, for each account: in all, and to one endpoint. */
export interface Limits {
  global: number;
  endpoint: number;
}

export function stripeLimits(livemode: boolean): Limits {
  return { global: livemode ? 100 : 25, endpoint: 25 };
}

interface Bucket {
  tokens: number;
  filledAt: number;
}

/** Token buckets that hold one second's worth. They run on real time, whatever the simulated clock does. */
export class RateLimiter {
  private readonly buckets = new Map<string, Bucket>();

  /** Takes a token from both buckets, or says which one is empty. */
  admit(limits: Limits, account: string, endpoint: string): RateLimitReason | undefined {
    const overall = this.refilled(account, limits.global);
    const own = this.refilled(`${account} ${endpoint}`, limits.endpoint);
    if (overall.tokens < 1) return "global-rate";
    if (own.tokens < 1) return "endpoint-rate";
    overall.tokens--;
    own.tokens--;
    return undefined;
  }

  private refilled(key: string, rate: number): Bucket {
    const now = performance.now();
    const { tokens = Number.POSITIVE_INFINITY, filledAt = now } = this.buckets.get(key) ?? {};
    const bucket = { tokens: Math.min(Math.max(rate, 1), tokens + ((now - filledAt) / 1000) * rate), filledAt: now };
    this.buckets.set(key, bucket);
    return bucket;
  }
}
