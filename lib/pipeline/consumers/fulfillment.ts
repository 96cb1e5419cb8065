import type { FulfillmentCause } from "../billing/cause.ts";
import type { LineItem } from "../billing/line-items.ts";
import type { Amounts } from "../billing/money.ts";

/** A purchase as it stands when the handler runs. Amounts are in the currency's minor unit. */
export interface Fulfillment extends Amounts {
  /** The id of the Checkout session or, without one, of the invoice. Key on it what happens once for a purchase. */
  id: string;
  /** It can come back: a dispute reverses a purchase, and winning it fulfils it again. So it makes a wrong key. */
  state: "fulfilled" | "reversed";
  /** Grows with every change and never repeats. Key on `${id}:${revision}` what happens once for each change. */
  revision: number;
  /** The newest change. A run can stand for several, so decide what to grant by `state` and the amounts. */
  cause: FulfillmentCause;
  /** A sentence for people. */
  reason: string;
  sessionId: string | null;
  invoiceId: string | null;
  subscriptionId: string | null;
  customerId: string | null;
  clientReferenceId: string | null;
  email: string | null;
  /** The subscription's as the invoice recorded it, the invoice's and the session's. A later one wins. */
  metadata: Record<string, string>;
  /** The total of the order. */
  amount: number;
  currency: string;
  lineItems: LineItem[];
}
