import { type StripeList, secondsAt } from "../../stripe/object.ts";
import type { Query } from "../../stripe/object-types.ts";
import { PAGE_SIZE } from "../../stripe/read-objects.ts";

/** One of Stripe's lists, from one second of creation to another, both included. */
export interface Source {
  account: string;
  type: string;
  query?: Query;
  from?: number;
  to?: number;
}

/** What is left to read of one stretch of a list. Lists run from new to old, so `to` falls as it is read. */
export interface Slice {
  source: Source;
  /** Slices of one list share it. */
  list: number;
  from: number;
  to?: number;
  after?: string;
  /** Its cursor has been dropped, and `to` has not moved since. */
  retried?: boolean;
  pages: number;
  /** The size of its pages, while full ones fail. */
  limit?: number;
}

export interface PageEnd {
  /** The cursor of the next page, if there is one. */
  next?: string;
  /** When its first and last items were created. Absent for a list that cannot be narrowed by time. */
  times?: { newest: number; oldest: number };
}

/** A cut wastes up to one read, so it must promise several pages. */
const WORTH_A_CUT = 6;
/** How far back a cut reaches into time about which nothing is known. */
const PAGES_TO_A_SLICE = 32;
/** The least time that a page is taken to span. It lets a burst be cut into single seconds. */
const SHORTEST_PAGE_SECONDS = 0.1;

/** After this many pages, smaller pages are doubled, since what was too heavy may be behind. */
const PAGES_BEFORE_GROWING = 20;

/** A page with expansions can be more than Stripe renders in time. False when there is no smaller one to try. */
export function shrinkPages(slice: Slice): boolean {
  const { limit = PAGE_SIZE } = slice;
  slice.limit = Math.ceil(limit / 4);
  return limit > 1;
}

export function queryOf({ source, from, to, after, limit = PAGE_SIZE }: Slice): Query {
  return { ...source.query, limit, "created[gte]": from || undefined, "created[lte]": to, starting_after: after };
}

export function endOf({ data, has_more }: StripeList, isDated = true): PageEnd {
  const [newest = null, oldest = null] = [data[0], data.at(-1)].map((item) => secondsAt(item, "created"));
  return {
    next: has_more ? data.at(-1)?.id : undefined,
    times: isDated && newest !== null && oldest !== null ? { newest, oldest } : undefined,
  };
}

/**
 * Moves a slice past a page. If there is room for another reader and, at this page's density, much is left, its older
 * part is cut off and returned. So a short list costs no more reads than paging through it.
 */
export function cutSlice(slice: Slice, { next, times }: PageEnd, hasRoom: boolean): Slice[] {
  const to = times?.oldest ?? slice.to;
  Object.assign(slice, { after: next, to, pages: slice.pages + 1, retried: to === slice.to && slice.retried });
  if (slice.limit && slice.pages % PAGES_BEFORE_GROWING === 0) slice.limit = Math.min(PAGE_SIZE, 2 * slice.limit);
  if (!times || !hasRoom || slice.pages < 2) return [];
  const pageSeconds = Math.max(times.newest - times.oldest, SHORTEST_PAGE_SECONDS);
  const left = times.oldest - slice.from;
  if (left < WORTH_A_CUT * pageSeconds) return [];
  const cut = times.oldest - Math.floor(Math.min(left / 2, PAGES_TO_A_SLICE * pageSeconds));
  const older: Slice = {
    source: slice.source,
    list: slice.list,
    from: slice.from,
    to: cut - 1,
    pages: 1,
    limit: slice.limit,
  };
  slice.from = cut;
  return [older];
}

/** By time where a list has both ends, and otherwise by whole lists. */
export function fractionRead(slices: readonly Slice[], lists: number): number {
  const left = new Map<number, number>();
  for (const { source, list, from, to } of slices) {
    const share = source.from && source.to && to ? (to - from + 1) / (source.to - source.from + 1) : 1;
    left.set(list, Math.min(1, (left.get(list) ?? 0) + share));
  }
  return 1 - [...left.values()].reduce((sum, share) => sum + share, 0) / lists;
}
