interface Answer {
  status: number;
  /** Sent to the caller, and shown in the delivery log. */
  meaning: string;
  mend?: string;
}

/** What `hookledger doctor` signs. It is no event, so it cannot be answered with a 200. */
export const PROBE_BODY = '{"hookledger":"doctor"}';

const CLOCK = "Set this server's clock with NTP.";

/** Every way in which the webhook endpoint answers. */
export const OUTCOMES = {
  accepted: { status: 200, meaning: "Stored" },
  duplicate: { status: 200, meaning: "Stored before" },
  no_signature: {
    status: 400,
    meaning: "No Stripe-Signature header",
    mend: "Usually a scanner. If Stripe reports failures too, a proxy is dropping the header.",
  },
  malformed_signature: {
    status: 400,
    meaning: "The Stripe-Signature header has no timestamp or no v1 signature",
    mend: "Not sent by Stripe, unless a proxy rewrites the header.",
  },
  wrong_signature: {
    status: 400,
    meaning: "The signature matches no signing secret",
    mend: "Add this endpoint's signing secret to STRIPE_WEBHOOK_SECRET, and check that no proxy alters the body.",
  },
  too_old: {
    status: 400,
    meaning: "Signed more than 5 minutes ago",
    mend: `A replayed request, or a fast clock. ${CLOCK}`,
  },
  in_future: { status: 400, meaning: "Signed more than 5 minutes from now", mend: CLOCK },
  not_an_event: {
    status: 400,
    meaning: "The body is signed but is not a Stripe event",
    mend: "Something other than Stripe holds the signing secret.",
  },
  probe: { status: 400, meaning: "A signed test request from `hookledger doctor`", mend: "Nothing to fix." },
  incomplete: {
    status: 400,
    meaning: "The connection ended before the body did",
    mend: "Check the time limits of any proxy in front.",
  },
  too_large: { status: 413, meaning: "The body is over 5 MB", mend: "Stripe's events are far smaller." },
  crowded: {
    status: 429,
    meaning: "Too many large bodies are arriving at once",
    mend: "Usually a flood: block it at your proxy. Deliveries of ordinary size are taken meanwhile.",
  },
  not_stored: {
    status: 500,
    meaning: "The event could not be stored",
    mend: "Check the database. Stripe retries for three days.",
  },
  overloaded: {
    status: 503,
    meaning: "Too many deliveries are waiting for the database",
    mend: "Check the database's speed, or add a receiver. Stripe retries for three days.",
  },
} satisfies Record<string, Answer>;

export type Outcome = keyof typeof OUTCOMES;
