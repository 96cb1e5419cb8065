import { customerOf, idAt } from "../../stripe/object.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import type { Refresh } from "../mirror/refresh.ts";
import { decide, type FulfillmentState } from "./decide.ts";
import { type LineItem, lineItemsOf } from "./line-items.ts";
import { objectsOf, type Purchase } from "./purchase.ts";

export interface Stored {
  id: string;
  sessionId: string | null;
  invoiceId: string | null;
  state: FulfillmentState;
  revision: number;
  /** Its charge was read after it was paid, so later events of its session or invoice need not read it again. */
  verified: boolean;
  /** Unix seconds. */
  paidAt: number | null;
  changedAt: number;
}

export interface Row extends Omit<Stored, "changedAt"> {
  account: string;
  customerId: string | null;
  reason: string;
  amount: number;
  currency: string;
  lineItems: LineItem[];
}

/** Where a fulfilment stands after a commit that touched its purchase. */
export interface FulfillmentNews {
  id: string;
  /** The key of the session or invoice that it is named after. */
  objectKey: string;
  state: FulfillmentState;
  previousState: FulfillmentState | null;
  revision: number;
  /** The earliest that it can have come to this state, in Unix milliseconds. */
  happenedAt: number;
  /** Why its objects were read. */
  requests: SyncRequest[];
}

/** A purchase's row as this commit leaves it. Null when its objects are no purchase yet. */
export function derive(
  purchase: Purchase,
  refreshes: Refresh[],
  stored: Stored | undefined,
  installedAt: Date,
): [Row, FulfillmentNews] | null {
  const [session] = objectsOf(purchase.members, "checkout.session");
  const [invoice] = objectsOf(purchase.members, "invoice");
  const source = session ?? invoice;
  const requests = refreshes.flatMap((refresh) => refresh.requests);
  const unshipped = decide(purchase.members, false);
  if (!source || !unshipped) return null;
  // What was paid before we came, and is found by a scan, was shipped by whatever came before us.
  const isHistory =
    ((unshipped.paidAt ?? Infinity) + 1) * 1000 <= installedAt.getTime() && !requests.some(({ event }) => event);
  const hasShipped = stored ? stored.state === "fulfilled" || stored.state === "reversed" : isHistory;
  const { state, reason, reversedAt, ...times } = (hasShipped && decide(purchase.members, true)) || unshipped;
  // Stripe gives no time for a delayed payment of a session. It came after the read that showed it pending.
  const sawPendingAt = stored?.state === "awaiting_payment" && !invoice ? stored.changedAt : 0;
  const paidAt = times.paidAt === undefined ? null : Math.max(times.paidAt, stored?.paidAt ?? 0, sawPendingAt);

  const id = stored?.id ?? source.id;
  const account = refreshes[0]?.ref.account ?? "";
  const revision = (stored?.revision ?? 0) + (stored?.state === state ? 0 : 1);
  const wasReadWhole = refreshes.some(
    (refresh) => refresh.purchase && refresh.found?.data === (refresh.ref.type === "invoice" ? invoice : session),
  );
  const row: Row = {
    id,
    account,
    sessionId: session?.id ?? null,
    invoiceId: invoice?.id ?? idAt(session, "invoice"),
    customerId: customerOf(source),
    state,
    reason,
    revision,
    verified: stored?.verified || (paidAt !== null && wasReadWhole),
    amount: Number(source.amount_total ?? source.total ?? 0),
    currency: String(source.currency ?? ""),
    lineItems: lineItemsOf(source),
    paidAt,
  };
  const objectKey = keyOf({ id, type: id === row.invoiceId ? "invoice" : "checkout.session", account });
  const happenedAt = Math.max(paidAt ?? 0, reversedAt ?? 0) * 1000;
  return [row, { id, objectKey, state, previousState: stored?.state ?? null, revision, happenedAt, requests }];
}
