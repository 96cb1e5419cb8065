export const SCENARIO_NAMES = [
  "purchase",
  "subscription",
  "trial",
  "renewal",
  "failed-payment",
  "seats",
  "trial-end",
  "cancellation",
  "refund",
  "dispute",
] as const;
export type ScenarioName = (typeof SCENARIO_NAMES)[number];

export interface Details {
  customer?: string;
  email?: string;
  /** An id or a lookup key. */
  price?: string;
  /** In minor units: the price of one unit, or what is refunded. */
  amount?: number;
  quantity?: number;
  /** The session's `client_reference_id`. */
  reference?: string;
  metadata?: Record<string, string>;
}

/** What `hookledger trigger` asks of `hookledger dev`. */
export interface TriggerRequest {
  name: ScenarioName;
  details: Details;
}
