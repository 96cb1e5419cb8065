import type { Fields } from "../shapes/fields.ts";
import { type Answer, errorAnswer } from "./answers.ts";

export interface SimulatedRequest {
  method: string;
  /** Without the query, such as `/v1/invoices/in_123`. */
  path: string;
  /** Parsed: `created[gte]=5&expand[0]=a` is `{ created: { gte: "5" }, expand: ["a"] }`. */
  query: Fields;
  /** The account that it acts as: the one its header names, or else the platform. */
  account: string;
}

/** An answer in place of the real one, a dropped connection, or a wait between reading the state and answering. */
export type Fault = Answer | { drop: true } | { afterRead: () => Promise<unknown> };

/** Sees each request first. The state is not read until its promise settles; giving no fault lets the request go on. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement must fit
export type Interceptor = (request: SimulatedRequest) => Fault | void | Promise<Fault | void>;

export type RateLimitReason =
  "global-rate" | "endpoint-rate" | "global-concurrency" | "endpoint-concurrency" | "resource-specific";

/** What an interceptor can return. */
export const faults = {
  serverError: (status = 500): Answer => errorAnswer(status, "An unknown error occurred."),
  rateLimited: (reason: RateLimitReason = "global-rate"): Answer => ({
    ...errorAnswer(429, "Request rate limit exceeded.", { code: "rate_limit" }),
    headers: { "Stripe-Rate-Limited-Reason": reason },
  }),
  /** A 429 without the reason header, which the SDK retries. */
  lockTimeout: (): Answer => ({
    ...errorAnswer(429, "This object cannot be accessed right now because another request is using it.", {
      code: "lock_timeout",
    }),
    headers: { "Stripe-Should-Retry": "true" },
  }),
  /** The SDK tries once more after a dropped connection, even with retries off. */
  dropConnection: (): Fault => ({ drop: true }),
  /** Reads the state now and answers once `wait` has settled: a slow read that is stale when it arrives. */
  afterRead: (wait: () => Promise<unknown>): Fault => ({ afterRead: wait }),
  error: errorAnswer,
};

export type RequestMatcher = string | RegExp | ((request: SimulatedRequest) => boolean);

export interface Held {
  /** Settles when a matching request is being held. */
  reached: Promise<SimulatedRequest>;
  release(): void;
}

export function holdNext(
  interceptors: Set<Interceptor>,
  matcher: RequestMatcher,
  when: "after-read" | "before-read",
): Held {
  let release!: () => void;
  let reach!: (request: SimulatedRequest) => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const reached = new Promise<SimulatedRequest>((resolve) => {
    reach = resolve;
  });

  const interceptor: Interceptor = (request) => {
    if (!matches(matcher, request) || !interceptors.delete(interceptor)) return undefined;
    const wait = (): Promise<void> => {
      reach(request);
      return released;
    };
    return when === "after-read" ? faults.afterRead(wait) : wait();
  };
  interceptors.add(interceptor);
  return {
    reached,
    release(): void {
      interceptors.delete(interceptor);
      release();
    },
  };
}

function matches(matcher: RequestMatcher, request: SimulatedRequest): boolean {
  if (typeof matcher === "function") return matcher(request);
  return typeof matcher === "string" ? request.path === matcher : request.path.search(matcher) >= 0;
}
