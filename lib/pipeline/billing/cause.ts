/** Why a handler runs: the newest thing that happened to the purchase. */
export type FulfillmentCause =
  | "paid"
  | "partial_refund"
  | "refund"
  | "refund_failed"
  | "refund_canceled"
  | "dispute"
  | "dispute_won"
  | "dispute_lost"
  | "invoice_reopened";

/** Also why a purchase has not shipped, which no handler sees. */
export type PurchaseCause =
  FulfillmentCause | "payment_pending" | "payment_failed" | "hold_released" | "invoice_credited" | "inquiry";

/** A failed refund is the end of a refund, and a lost dispute that of a dispute. */
export function beginningOf(cause: PurchaseCause): PurchaseCause {
  return cause === "refund_failed" ? "refund" : cause === "dispute_lost" ? "dispute" : cause;
}
