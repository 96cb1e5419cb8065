import { isDeepStrictEqual } from "node:util";
import { beginningOf, type PurchaseCause } from "./cause.ts";
import type { Decision, FulfillmentState } from "./decide.ts";
import { type Amounts, amountsOf } from "./money.ts";

type Standing = Amounts & Pick<Decision, "state" | "cause">;

export function isShipped(state: string | undefined): state is Extract<FulfillmentState, "fulfilled" | "reversed"> {
  return state === "fulfilled" || state === "reversed";
}

/** Whether a purchase has come to a new revision: another state or, once it has shipped, other amounts or grounds. */
export function hasMoved(from: Standing, to: Standing): boolean {
  if (from.state !== to.state) return true;
  if (!isShipped(to.state)) return false;
  return !isDeepStrictEqual(amountsOf(from), amountsOf(to)) || (to.state === "reversed" && from.cause !== to.cause);
}

/** What moved a purchase. One that is fulfilled looks the same however it got there, so the difference must tell. */
export function causeOfMove(from: Standing | undefined, to: Standing): PurchaseCause {
  if (to.state !== "fulfilled" || !from || !isShipped(from.state)) return to.cause;
  if (from.state === "reversed" && beginningOf(from.cause) === "dispute") return "dispute_won";
  if (from.state === "reversed") return beginningOf(from.cause) === "refund" ? "refund_canceled" : "paid";
  if (to.amountOwed > from.amountOwed) return "refund_failed";
  if (to.amountRefunded > from.amountRefunded) return "partial_refund";
  if (to.amountRefunded < from.amountRefunded) return "refund_canceled";
  return hasMoved(from, to) ? "paid" : from.cause;
}
