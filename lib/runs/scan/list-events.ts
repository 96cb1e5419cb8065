import type { Queryable } from "../../core/db/client.ts";
import { asRecorded } from "../../pipeline/erasure/erased.ts";
import { type Envelope, envelopeOf } from "../../pipeline/ledger/envelope.ts";
import type { StripeList, StripeObject } from "../../stripe/object.ts";
import { PAGE_SIZE } from "../../stripe/read-objects.ts";
import type { Batch } from "../engine/batch.ts";
import type { ScannedPage } from "./scan.ts";
import { endOf, type PageEnd, queryOf, type Slice } from "./slices.ts";

/** How long Stripe keeps events. */
export const RETENTION_SECONDS = 30 * 86_400;

/** The `type` of a source that lists events of each format. */
export const EVENT_LISTS = { snapshot: "event", thin: "v2.core.event" } as const;

type Listed = PageEnd & { events: StripeObject[] };

async function listSnapshotEvents({ reader }: Batch, slice: Slice): Promise<Listed> {
  const { type, account } = slice.source;
  const page = await reader.get<StripeList>({
    type,
    account,
    path: "/v1/events",
    query: queryOf(slice),
  });
  return { ...endOf(page), events: page.data };
}

/** Stripe promises no order for this list, so it is never cut by time. */
async function listThinEvents({ reader }: Batch, { source, from, to, after }: Slice): Promise<Listed> {
  const time = (seconds: number): string => new Date(seconds * 1000).toISOString();
  const query = {
    limit: PAGE_SIZE,
    "created[gte]": time(from),
    "created[lt]": to === undefined ? undefined : time(to + 1),
  };
  const { type, account } = source;
  const page = await reader.get<{ data: StripeObject[]; next_page_url: string | null }>(
    after ? { type, account, path: after } : { type, account, path: "/v2/core/events", query },
  );
  return { next: page.next_page_url ?? undefined, events: page.data };
}

/** The ones that the ledger lacks. */
export async function unknownAmong<Event extends { id: string }>(db: Queryable, events: Event[]): Promise<Event[]> {
  if (events.length === 0) return [];
  const known = await db.$queryRaw<
    { id: string }[]
  >`SELECT id FROM hookledger.events WHERE id = ANY(${events.map(({ id }) => id)})`;
  const ids = new Set(known.map(({ id }) => id));
  return events.filter(({ id }) => !ids.has(id));
}

/** Reads a page of events. `take` gets those that the ledger lacks, oldest first, and how many the page held. */
export async function readEventPage(
  batch: Batch,
  slice: Slice,
  take: (unknown: Envelope[], listed: number) => Promise<void>,
): Promise<ScannedPage> {
  const { type, account } = slice.source;
  const isThin = type === EVENT_LISTS.thin;
  const { events, ...end } = await (isThin ? listThinEvents : listSnapshotEvents)(batch, slice);
  // An event listed as a connected account belongs to it, whether or not the list says so as a delivery would.
  const owner = account ? (isThin ? { context: account } : { account }) : {};
  return {
    ...end,
    async take() {
      const unknown = (await unknownAmong(batch.pipeline.db, events)).reverse().flatMap((event) => {
        const envelope = envelopeOf(event.account || (isThin && event.context) ? event : { ...event, ...owner });
        if (!envelope) batch.gap(`Stripe listed ${event.id} in a form that is not understood.`);
        return envelope ?? [];
      });
      await take(await asRecorded(batch.pipeline.db, unknown), events.length);
    },
  };
}
