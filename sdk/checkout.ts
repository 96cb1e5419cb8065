import { syncCheckout } from "../lib/api/sync-checkout.ts";
import type { Actor } from "../lib/auth/roles.ts";
import type { LineItem } from "../lib/pipeline/billing/line-items.ts";
import { amountsOf } from "../lib/pipeline/billing/money.ts";
import type { Fulfillment } from "../lib/pipeline/consumers/fulfillment.ts";
import { decode } from "../lib/pipeline/handlers/effects.ts";
import type { Pipeline } from "../lib/pipeline/pipeline.ts";

export interface CheckoutOptions {
  /** The connected account that owns the session. */
  account?: string;
  /** How long to wait for the fulfilment handlers. The default is 5. */
  waitSeconds?: number;
}

type Purchase = Omit<Fulfillment, "state" | "cause" | "subscriptionId" | "clientReferenceId" | "email" | "metadata">;

export interface SyncedCheckout {
  session: { id: string; status: string | null; paymentStatus: string | null };
  /** Null while the session is open, and for one that sells nothing. */
  fulfillment: (Purchase & { state: "awaiting_payment" | "withheld" | Fulfillment["state"] }) | null;
  /** It is paid, and every fulfilment handler has finished. */
  done: boolean;
  /** One for each run of a fulfilment handler, with what its `once` calls returned. */
  tasks: { consumer: string; state: string; effects: { key: string; state: string; result: unknown }[] }[];
}

export async function readCheckout(
  pipeline: Pipeline,
  actor: Actor,
  id: string,
  { account = "", waitSeconds = 5 }: CheckoutOptions = {},
): Promise<SyncedCheckout> {
  const { fulfillment: row, tasks, ...rest } = await syncCheckout(pipeline, actor, { id, account, waitSeconds });
  return {
    ...rest,
    fulfillment: row && {
      ...amountsOf(row),
      id: row.id,
      state: row.state as Fulfillment["state"],
      revision: row.revision,
      reason: row.reason,
      sessionId: row.sessionId,
      invoiceId: row.invoiceId,
      customerId: row.customerId,
      amount: Number(row.amount),
      currency: row.currency,
      lineItems: row.lineItems as Pick<LineItem, keyof LineItem>[],
    },
    tasks: tasks.map(({ consumer, state, effects }) => ({
      consumer,
      state,
      effects: effects.map(({ key, state, result }) => ({ key, state, result: decode(result) })),
    })),
  };
}
