import type { Installation } from "../../core/db/generated/client.ts";
import { PAYMENT_EVENTS, plainType } from "../../stripe/event-types.ts";
import { customerOf, idAt } from "../../stripe/object.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import type { Found, Refresh } from "../mirror/refresh.ts";
import { beginningOf, type PurchaseCause } from "./cause.ts";
import { type Decision, decide, type FulfillmentState, type Past } from "./decide.ts";
import { type LineItem, lineItemsOf } from "./line-items.ts";
import { type Money, NO_MONEY } from "./money.ts";
import { isPaidInvoice, type Member, objectsOf, type Purchase } from "./purchase.ts";
import { causeOfMove, hasMoved, isShipped } from "./revision.ts";

interface Columns extends Money {
  id: string;
  sessionId: string | null;
  invoiceId: string | null;
  state: FulfillmentState;
  cause: PurchaseCause;
  revision: number;
  /** Its charge was read after it was paid, so later events of its session or invoice need not read it again. */
  verified: boolean;
  /** Unix seconds. */
  paidAt: number | null;
}

/** A task that a handler was given for a purchase. */
export interface PastTask {
  consumer: string;
  revision: number;
  state: string;
  /** Unix milliseconds. */
  createdAt: number;
}

export interface Stored extends Columns {
  /** Unix seconds. */
  changedAt: number;
  /** An earlier release decided it, by other rules. */
  inherited: boolean;
  /** Oldest revision first. */
  tasks: PastTask[];
}

export interface Row extends Columns {
  account: string;
  customerId: string | null;
  reason: string;
  amount: number;
  currency: string;
  lineItems: LineItem[];
}

/** Where a fulfilment stands after a commit that touched its purchase. */
export interface FulfillmentNews extends Pick<Stored, "id" | "state" | "revision" | "tasks"> {
  /** The key of the session or invoice that it is named after. */
  objectKey: string;
  previousState: FulfillmentState | null;
  /** This commit gave it a new revision. */
  hasMoved: boolean;
  /** The earliest that it can have been paid, and have come to this revision, in Unix milliseconds. */
  paidAt: number;
  happenedAt: number;
  /** It is reversed only because it may have shipped in the time that a restored backup has forgotten. */
  mayHaveShipped: boolean;
  /** When the database was last restored, in Unix milliseconds. Infinity if never. */
  restoredAt: number;
  /** Why its objects were read. */
  requests: SyncRequest[];
}

/** What one commit knows about a purchase. */
export interface Evidence {
  purchase: Purchase;
  /** Its objects that the commit wrote, and what the mirror held before, by key. */
  refreshes: Refresh[];
  before: ReadonlyMap<string, Found>;
  stored: Stored | undefined;
  installation: Pick<Installation, "installedAt" | "restoredAt">;
}

function membersBefore({ purchase, refreshes, before }: Evidence): Member[] {
  return purchase.members.flatMap((member) => {
    const data = refreshes.some(({ key }) => key === member.key) ? before.get(member.key)?.data : member.data;
    return data ? [{ ...member, data }] : [];
  });
}

/** Where the purchase stood. An inherited one is decided anew, so that a change of rules is not taken for news. */
function recall(evidence: Evidence): { past: Past; earlier: Decision | Stored | undefined } {
  const { stored } = evidence;
  if (!stored) return { past: { hasShipped: false, wasInvoicePaid: false, money: NO_MONEY }, earlier: undefined };
  const members = membersBefore(evidence);
  const hasShipped = isShipped(stored.state);
  const wasInvoicePaid =
    !stored.sessionId || stored.cause === "invoice_reopened" || members.some(({ data }) => isPaidInvoice(data));
  const earlier = (stored.inherited && decide(members, { hasShipped, wasInvoicePaid, money: NO_MONEY })) || stored;
  return { past: { hasShipped, wasInvoicePaid, money: earlier }, earlier };
}

function paidAtOf({ purchase, stored }: Evidence, { paidAt, cause }: Decision): number | null {
  if (paidAt === undefined) return cause === "invoice_reopened" ? (stored?.paidAt ?? null) : null;
  // Stripe gives no time for a delayed payment of a session. It came after the read that showed it pending.
  const wasPending = stored?.state === "awaiting_payment" && objectsOf(purchase.members, "invoice").length === 0;
  return Math.max(paidAt, stored?.paidAt ?? 0, wasPending ? stored.changedAt : 0);
}

/** Decides a purchase that may have shipped without our having seen it. */
function judge(
  evidence: Evidence,
  past: Past,
  earlierCause: PurchaseCause | undefined,
): { decision: Decision; mayHaveShipped: boolean } | null {
  const { purchase, refreshes, stored, installation } = evidence;
  const decision = decide(purchase.members, past);
  if (decision?.state !== "withheld" || decision.paidAt === undefined)
    return decision && { decision, mayHaveShipped: false };
  const asShipped = decide(purchase.members, { ...past, hasShipped: true }) ?? decision;

  // What was paid before we came was shipped by whatever came before us, unless its payment is reported to us.
  const isReported = refreshes.some(({ requests }) =>
    requests.some(({ event }) => event && PAYMENT_EVENTS.includes(plainType(event.type))),
  );
  if (!stored && !isReported && (decision.paidAt + 1) * 1000 <= installation.installedAt.getTime())
    return { decision: asShipped, mayHaveShipped: false };

  const mayHaveShipped =
    asShipped.state === "reversed" &&
    (paidAtOf(evidence, decision) ?? 0) * 1000 <= (installation.restoredAt?.getTime() ?? -1) &&
    (!earlierCause || beginningOf(earlierCause) !== beginningOf(decision.cause));
  return { decision: mayHaveShipped ? asShipped : decision, mayHaveShipped };
}

/** Whether it was taken back and given again in the time that a restored backup lacks, which leaves it looking unchanged. */
function hasTurnedUnseen({ refreshes, before, stored, installation: { restoredAt } }: Evidence): boolean {
  if (!restoredAt || !isShipped(stored?.state)) return false;
  return refreshes.some(({ key, ref, found }) => {
    const isUndone = ["dispute won", "refund canceled"].includes(`${ref.type} ${found?.data.status}`);
    return isUndone && !before.has(key) && Number(found?.data.created) * 1000 <= restoredAt.getTime();
  });
}

/** A purchase's row as this commit leaves it. Null when there is nothing to write. */
export function derive(evidence: Evidence): [Row, FulfillmentNews] | null {
  const { purchase, refreshes, stored } = evidence;
  const [session] = objectsOf(purchase.members, "checkout.session");
  const [invoice] = objectsOf(purchase.members, "invoice");
  const source = session ?? invoice;
  const { past, earlier } = recall(evidence);
  const judged = judge(evidence, past, earlier?.cause);
  if (!source || !judged) return null;
  const { decision, mayHaveShipped } = judged;
  const { state, takenBackAt = 0, ...decided } = decision;
  const requests = refreshes.flatMap((refresh) => refresh.requests);

  const hasChanged = !earlier || hasMoved(earlier, decision) || hasTurnedUnseen(evidence);
  const isCorrection = !hasChanged && state !== stored?.state;
  // A team has lived with what the earlier release decided. Only a person's replay corrects that.
  if (isCorrection && !requests.some(({ cause }) => cause === "replay")) return null;

  const id = stored?.id ?? source.id;
  const account = refreshes[0]?.ref.account ?? "";
  const moved = hasChanged || isCorrection;
  const revision = (stored?.revision ?? 0) + (moved ? 1 : 0);
  const paidAt = paidAtOf(evidence, decision);
  const wasReadWhole = refreshes.some(
    (refresh) => refresh.purchase && refresh.found?.data === (refresh.ref.type === "invoice" ? invoice : session),
  );
  const row: Row = {
    ...decided,
    id,
    account,
    sessionId: session?.id ?? null,
    invoiceId: invoice?.id ?? idAt(session, "invoice"),
    customerId: customerOf(source),
    state,
    cause: causeOfMove(earlier, decision),
    revision,
    verified:
      decision.paidAt !== undefined && decision.cause !== "invoice_reopened" && (stored?.verified || wasReadWhole),
    amount: Number(source.amount_total ?? source.total ?? 0),
    currency: String(source.currency ?? ""),
    lineItems: lineItemsOf(source),
    paidAt,
  };
  const news: FulfillmentNews = {
    id,
    objectKey: keyOf({ id, type: id === row.invoiceId ? "invoice" : "checkout.session", account }),
    state,
    previousState: stored?.state ?? null,
    revision,
    hasMoved: moved,
    paidAt: (paidAt ?? 0) * 1000,
    happenedAt: Math.max(paidAt ?? 0, takenBackAt) * 1000,
    mayHaveShipped,
    restoredAt: evidence.installation.restoredAt?.getTime() ?? Infinity,
    tasks: stored?.tasks ?? [],
    requests,
  };
  return [row, news];
}
