import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { anyOf, COUNT_LIMIT } from "../../core/db/sql.ts";
import { formatTime } from "../../core/text/times.ts";
import { inWords, plural } from "../../core/text/words.ts";
import { readHolds } from "../../pipeline/deployment/holds.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import type { ObjectRef } from "../../stripe/object-ref.ts";
import { refForId } from "../../stripe/object-types.ts";
import { dashboardUrl, isKnownId } from "../views/paths.ts";
import { addressIn, type Query } from "./query.ts";

export interface Miss {
  text: string;
  headline: string;
  reasons: string[];
  /** What to ask Stripe for, when the text is an object's id. */
  lookUp: ObjectRef | null;
  /** Or when it is an e-mail address. */
  address: string | null;
  /** Events that hold the text, and whose objects have not been read yet. */
  events: EventHit[];
  dashboardUrl: string;
}

export interface EventHit {
  id: string;
  type: string;
  state: string;
  objectId: string | null;
  receivedAt: Date;
}

const MAX_UNREAD_HITS = 10;

/** A search finds what is mirrored, so it misses whatever is stored and still waits for its read. */
async function unreadEvents(db: Queryable, text: string): Promise<{ count: number; events: EventHit[] }> {
  const ids = await db.$queryRaw<{ id: string }[]>`
    SELECT event_id AS id FROM hookledger.syncs WHERE event_id IS NOT NULL ORDER BY syncs.id DESC LIMIT ${COUNT_LIMIT + 1}`;
  if (ids.length === 0) return { count: 0, events: [] };
  const unread = distinct(ids.map(({ id }) => id));
  const events = await db.$queryRaw<EventHit[]>`
    SELECT id, type, state, object_id AS "objectId", received_at AS "receivedAt" FROM hookledger.events
    WHERE id = ${anyOf(unread)} AND strpos(lower(payload), lower(${JSON.stringify(text)})) > 0
    ORDER BY received_at DESC LIMIT ${MAX_UNREAD_HITS}`;
  return { count: unread.length, events };
}

function reasonsFor(text: string, ref: ObjectRef | null, since: string): [headline: string, ...reasons: string[]] {
  if (text.startsWith("evt_")) {
    return [
      "Hookledger never received this event",
      "Retention did not delete it, because an event's id is kept even after its payload is deleted.",
      `The event may be from before ${since}, or of a type that the endpoint does not subscribe to. A reconciliation recovers missed events from the last 30 days.`,
    ];
  }
  if (text.startsWith("req_")) {
    return [
      "No event from this request was ever received",
      "Retention did not delete it, because request ids are kept forever.",
      "Requests that only read, and most that fail, make no event.",
    ];
  }
  if (ref) {
    return [
      `Hookledger never saw this ${inWords(ref.type)}`,
      "Retention did not delete it, because object ids are kept forever.",
      `It may not have changed since ${since}. Ids are case-sensitive.`,
    ];
  }
  return [
    "Nothing that Hookledger has seen matches this",
    "A search matches a whole, current value: an e-mail address, an invoice or receipt number, a client reference or a metadata value. Retention deletes none of those; erasing a customer does.",
    `An object that has not changed since ${since} is here only after a backfill.`,
  ];
}

export async function explainMiss(pipeline: Pipeline, query: Query): Promise<Miss> {
  const { db, stripe, now } = pipeline;
  const { text } = query;
  const live = stripe.livemode;
  const [{ installation, everything: hold }, unread] = await Promise.all([readHolds(pipeline), unreadEvents(db, text)]);
  const account = query.account === installation.accountId ? "" : (query.account ?? "");
  const ref = isKnownId(text) ? refForId(text, account) : null;
  const since = `Hookledger was installed (${formatTime(installation.installedAt, now())})`;
  const [headline, ...reasons] = reasonsFor(text, ref, since);
  if (unread.count > 0 && !/^(evt|req)_/.test(text)) {
    const count =
      unread.count > COUNT_LIMIT
        ? `More than ${plural(COUNT_LIMIT, "event is", "events are")}`
        : plural(unread.count, "event is", "events are");
    const why = hold?.message ?? installation.stripeError ?? "";
    reasons.unshift(`${count} stored and not yet read, and a search finds only what has been read. ${why}`.trim());
  }
  const otherMode = query.live === !live;
  if (otherMode)
    reasons.unshift(
      `The link is to ${live ? "test" : "live"} mode, and this console shows ${live ? "live" : "test"} mode.`,
    );
  const target = ref ?? { id: text, type: text.startsWith("evt_") ? "event" : "", account };
  return {
    text,
    headline: unread.events.length > 0 ? "Only events that have not been read yet mention this" : headline,
    reasons,
    address: addressIn(text) ?? null,
    events: unread.events,
    lookUp: otherMode ? null : ref,
    dashboardUrl: dashboardUrl(target, query.live ?? live),
  };
}
