import { formatTime } from "../../core/text/times.ts";
import { inWords } from "../../core/text/words.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import type { ObjectRef } from "../../stripe/object-ref.ts";
import { refForId } from "../../stripe/object-types.ts";
import { dashboardUrl, isKnownId } from "../views/paths.ts";
import type { Query } from "./query.ts";

export interface Miss {
  text: string;
  headline: string;
  reasons: string[];
  /** What to ask Stripe for, when the text is an object's id. */
  lookUp: ObjectRef | null;
  dashboardUrl: string;
}

function reasonsFor(text: string, ref: ObjectRef | null, since: string): [headline: string, ...reasons: string[]] {
  if (text.startsWith("evt_")) {
    return [
      "Hookledger never received this event",
      "It is not past retention: an event's id is kept for good, even after its payload is deleted.",
      `The event may be from before ${since}, or of a type that the endpoint is not sent. A reconciliation takes in missed events of the last 30 days.`,
    ];
  }
  if (text.startsWith("req_")) {
    return [
      "No event from this request was ever received",
      "It is not past retention: an event's request id is kept for good.",
      "Requests that only read, and most that fail, make no event.",
    ];
  }
  if (ref) {
    return [
      `Hookledger never saw this ${inWords(ref.type)}`,
      "It is not past retention: an object's id is kept for good.",
      `It may not have changed since ${since}. Ids are case-sensitive.`,
    ];
  }
  return [
    "Nothing that Hookledger has seen matches this",
    "A search matches a whole, current value: an e-mail address, an invoice or receipt number, a client reference or a metadata value. Retention deletes none of those; erasing a customer does.",
    `An object that has not changed since ${since} is here only after a backfill.`,
  ];
}

export async function explainMiss({ db, stripe, now }: Pipeline, query: Query): Promise<Miss> {
  const { text } = query;
  const live = stripe.livemode;
  const installation = await db.installation.findFirst();
  const account = query.account === installation?.accountId ? "" : (query.account ?? "");
  const ref = isKnownId(text) ? refForId(text, account) : null;
  const since = `Hookledger was installed${installation ? ` (${formatTime(installation.installedAt, now())})` : ""}`;
  const [headline, ...reasons] = reasonsFor(text, ref, since);
  const otherMode = query.live === !live;
  if (otherMode)
    reasons.unshift(
      `The link is to ${live ? "test" : "live"} mode, and this console shows ${live ? "live" : "test"} mode.`,
    );
  const target = ref ?? { id: text, type: text.startsWith("evt_") ? "event" : "", account };
  return {
    text,
    headline,
    reasons,
    lookUp: otherMode ? null : ref,
    dashboardUrl: dashboardUrl(target, query.live ?? live),
  };
}
