import type { LineItem } from "../billing/line-items.ts";

export interface Fulfillment {
  /** The id of the Checkout session or, without one, of the invoice. */
  id: string;
  state: "fulfilled" | "reversed";
  reason: string;
  sessionId: string | null;
  invoiceId: string | null;
  customerId: string | null;
  email: string | null;
  /** In the currency's minor unit. */
  amount: number;
  currency: string;
  lineItems: LineItem[];
}
