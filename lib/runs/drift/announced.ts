import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { CORE_TYPES } from "../../pipeline/consumers/needs.ts";
import type { Subscribed } from "../../pipeline/consumers/subscribed.ts";
import { objectsWithEvents } from "../../pipeline/ledger/heard-of.ts";
import type { Refresh } from "../../pipeline/mirror/refresh.ts";
import { type StripeObject, secondsAt } from "../../stripe/object.ts";
import { familyOf, isTerminal, OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { Batch } from "../engine/batch.ts";
import { subscribedFor } from "../scan/subscriptions.ts";
import type { Mirrored } from "./compare.ts";

type Fields = Partial<StripeObject>;

/** How the event for entering a status ends, where that is not the status itself. */
const STATUS_EVENTS: Record<string, Record<string, string>> = {
  "checkout.session": { complete: "completed" },
  credit_note: { void: "voided" },
  dispute: { won: "closed", lost: "closed", warning_closed: "closed" },
  invoice: { open: "finalized", void: "voided", uncollectible: "marked_uncollectible" },
  payment_intent: { requires_capture: "amount_capturable_updated" },
  quote: { open: "finalized" },
  subscription: { canceled: "deleted" },
};

function rose(field: string, was: Fields, is: Fields): boolean {
  return Number(is[field] ?? 0) > Number(was[field] ?? 0);
}

/** The events that other fields than the status call for. `was` is empty for a new object. */
const FIELD_EVENTS: Record<string, (was: Fields, is: Fields) => Record<string, unknown>> = {
  application_fee: (was, is) => ({ refunded: rose("amount_refunded", was, is) }),
  charge: (was, is) => ({
    refunded: rose("amount_refunded", was, is),
    captured: was.status === "succeeded" && !was.captured && is.captured,
  }),
  "checkout.session": (was, is) => ({
    async_payment_succeeded: was.status === "complete" && was.payment_status !== is.payment_status,
  }),
  // An attempt also counts while a bank debit is under way. Only a failed one is given a next.
  invoice: (was, is) => ({ payment_failed: rose("attempt_count", was, is) && is.next_payment_attempt }),
  payment_method: (was, is) => ({ attached: !was.customer && is.customer, detached: was.customer && !is.customer }),
  review: (was, is) => ({ opened: !was.open && is.open, closed: was.open && !is.open }),
  transfer: (was, is) => ({ reversed: rose("amount_reversed", was, is) }),
};

function endingsOf(type: string, was: StripeObject | null, is: StripeObject | null): string[] {
  // What had ended goes only when a sandbox is cleared, which makes no event. Nor does that of an invoice past its draft.
  if (!is) return was && (isTerminal(was) || (type === "invoice" && was.status !== "draft")) ? [] : ["deleted"];
  const status = String(is.status);
  const byFields = Object.entries(FIELD_EVENTS[type]?.(was ?? {}, is) ?? {});
  return [
    was ? "updated" : "created",
    ...(was?.status === is.status ? [] : [STATUS_EVENTS[type]?.[status] ?? status]),
    ...byFields.flatMap(([ending, holds]) => (holds ? ending : [])),
  ];
}

async function lastScanStart(db: Queryable): Promise<Date | null> {
  const [{ at }] = await db.$queryRaw<[{ at: Date | null }]>`
    SELECT max(started_at) AS at FROM hookledger.runs
    WHERE kind = 'drift' AND state IN ('completed', 'incomplete') AND NOT dry_run AND request -> 'types' IS NULL`;
  return at;
}

/** Whether Stripe announces a change like this one in an event that our endpoint got, at the earliest time that it can be from. */
async function isAnnounced(
  subscribed: Subscribed,
  { refresh: { ref, found }, mirrored }: Differing,
  lastScan: number,
): Promise<boolean> {
  const { type, account } = ref;
  const [was, is] = [mirrored.deleted ? null : mirrored.data, found && !found.deleted ? found.data : null];
  const created = Math.max(lastScan, mirrored.checkedAt, secondsAt(is, "created") ?? 0);
  for (const ending of distinct(endingsOf(type, was, is))) {
    const event = `${familyOf(type)}.${ending}`;
    if (!OBJECT_TYPES.get(type)?.events.includes(event)) continue;
    if (await subscribed({ type: event, format: "snapshot", account, created })) return true;
    if (await subscribed({ type: `v1.${event}`, format: "thin", account })) return true;
  }
  return false;
}

/** A read that disagrees with the mirror. */
export interface Differing {
  refresh: Refresh;
  mirrored: Mirrored;
}

/** The keys of those that the mirror would have right if every delivery had come and been processed. */
export async function missedAmong(batch: Batch, differing: readonly Differing[]): Promise<Set<string>> {
  if (differing.length === 0) return new Set();
  const subscribed = subscribedFor(batch);
  // Their events may have come before an upgrade, or a new permission, had their type mirrored.
  const unseen = differing.filter(({ refresh, mirrored }) => !mirrored.data && !CORE_TYPES.includes(refresh.ref.type));
  const heardOf = await objectsWithEvents(
    batch.pipeline.db,
    unseen.map(({ refresh }) => refresh.ref),
  );
  const missed = new Set<string>();
  const lastScan = ((await lastScanStart(batch.pipeline.db))?.getTime() ?? 0) / 1000;
  for (const each of differing) {
    const { key, outcome } = each.refresh;
    const isFault = outcome === "ignored" || each.mirrored.hasDeadSync;
    if (isFault || (!heardOf.has(key) && (await isAnnounced(subscribed, each, lastScan)))) missed.add(key);
  }
  return missed;
}
