/** A thin event and its snapshot twin go by one name: `v1.invoice.paid` is `invoice.paid`. */
export function plainType(eventType: string): string {
  return eventType.replace(/^v1\./, "");
}

/** Whether an event type matches one of the patterns, in which `*` stands for anything. */
export function matchesType(patterns: readonly string[], eventType: string): boolean {
  const type = plainType(eventType);
  return patterns.some((pattern) => {
    const [head = "", ...rest] = plainType(pattern).split("*");
    const tail = rest.pop();
    if (tail === undefined) return type === head;
    let position = type.startsWith(head) ? head.length : -1;
    for (const part of rest) {
      const found = position < 0 ? -1 : type.indexOf(part, position);
      position = found < 0 ? -1 : found + part.length;
    }
    return position >= 0 && type.slice(position).endsWith(tail);
  });
}

export const GENERATION_FAILURE = "v2.core.health.event_generation_failure.resolved";

export const PAYMENT_EVENTS = [
  "checkout.session.completed",
  "checkout.session.async_payment_succeeded",
  "invoice.paid",
  "invoice.payment_succeeded",
  "payment_intent.succeeded",
  "charge.succeeded",
  "charge.captured",
];

export const REVERSAL_EVENTS = [
  "charge.refunded",
  "refund.created",
  "charge.dispute.created",
  "charge.dispute.funds_withdrawn",
];
