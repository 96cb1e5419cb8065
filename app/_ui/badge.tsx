import type { ReactNode } from "react";
import { sentenceCase } from "@/lib/core/text/words.ts";

export type Tone = "good" | "warn" | "bad" | "info" | "plain";

export const TONES: Record<Tone, string> = {
  good: "bg-good-wash text-good",
  warn: "bg-warn-wash text-warn",
  bad: "bg-bad-wash text-bad",
  info: "bg-accent-wash text-accent",
  plain: "bg-fill text-soft",
};

/** Our states and Stripe's statuses. Any other is plain. */
const STATES: [Tone, string][] = [
  ["good", "processed done completed succeeded active trialing paid complete fulfilled repaired won"],
  [
    "warn",
    "retrying held paused past_due incomplete open awaiting_payment withheld unknown requires_payment_method partly_refunded",
  ],
  [
    "bad",
    "dead failed cut_off unpaid uncollectible incomplete_expired reversed lost needs_response refunded disputed dispute_lost refund_failed payment_failed",
  ],
  ["info", "pending running processing"],
];

export function toneOf(state: string): Tone {
  return STATES.find(([, states]) => states.split(" ").includes(state))?.[0] ?? "plain";
}

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={`inline-block whitespace-nowrap rounded px-1.5 py-0.5 font-medium font-sans text-xs ${TONES[tone]}`}
    >
      {children}
    </span>
  );
}

export function State({ state }: { state: string }): ReactNode {
  return <Badge tone={toneOf(state)}>{sentenceCase(state)}</Badge>;
}
