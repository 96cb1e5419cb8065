import pMap from "p-map";
import type { Queryable } from "../../core/db/client.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { OBJECT_TYPES, type Query } from "../../stripe/object-types.ts";
import { completeNestedLists, listPage, PAGE_SIZE } from "../../stripe/read-objects.ts";
import type { Reader } from "../../stripe/reader.ts";

/** A page is slower and weighs more than a retrieve, so it has to replace several. */
export const WORTH_A_PAGE = 4;
const LISTS_SIDE_BY_SIDE = 16;

export interface Wanted {
  id: string;
  listedAt: number;
  created: number | null;
}

/** A filtered list in which some wanted objects are expected. */
export interface Window {
  query: Query;
  /** Oldest first. */
  ids: string[];
  /** No filter can narrow it, however many objects it holds. */
  isOneSecond: boolean;
}

interface Crowd {
  /** Mirrored objects listed at this very second, and between it and the wanted second before. */
  at: number;
  before: number;
}

/** How many objects a list would show around each wanted second, by the mirror. Counts stop where a page is lost. */
async function measureCrowds(
  db: Queryable,
  type: string,
  account: string,
  seconds: number[],
): Promise<Map<number, Crowd>> {
  const rows = await db.$queryRaw<(Crowd & { second: number })[]>`
    SELECT second::float8,
      (SELECT count(*) FROM (
        SELECT FROM hookledger.objects WHERE type = ${type} AND account = ${account} AND listed_at = second
        LIMIT ${10 * PAGE_SIZE}) same)::int AS at,
      (SELECT count(*) FROM (
        SELECT FROM hookledger.objects WHERE type = ${type} AND account = ${account}
          AND listed_at > previous AND listed_at < second
        LIMIT ${PAGE_SIZE}) gap)::int AS before
    FROM (SELECT second, lag(second) OVER (ORDER BY second) AS previous FROM unnest(${seconds}::bigint[]) second) s`;
  return new Map(rows.map((row) => [row.second, row]));
}

function range(filter: string, values: (number | null)[]): Query {
  if (values.includes(null)) return {};
  const sorted = (values as number[]).toSorted((a, b) => a - b);
  return { [`${filter}[gte]`]: sorted[0], [`${filter}[lte]`]: sorted.at(-1) };
}

/** Cuts the wanted objects into runs that each fill about one page, and keeps the runs that are worth listing. */
export async function planWindows(db: Queryable, type: string, account: string, wanted: Wanted[]): Promise<Window[]> {
  const { list, listedBy } = OBJECT_TYPES.get(type) ?? {};
  if (!list || list.undated || wanted.length < WORTH_A_PAGE) return [];
  const sorted = wanted.toSorted((a, b) => a.listedAt - b.listedAt || (a.created ?? 0) - (b.created ?? 0));
  const sharing = new Map<number, number>();
  for (const { listedAt } of sorted) sharing.set(listedAt, (sharing.get(listedAt) ?? 0) + 1);
  const crowds = await measureCrowds(db, type, account, [...sharing.keys()]);

  const runs: { members: Wanted[]; rows: number }[] = [];
  for (const object of sorted) {
    const run = runs.at(-1);
    const last = run?.members.at(-1);
    const { at = 0, before = 0 } = crowds.get(object.listedAt) ?? {};
    const sameSecond = last?.listedAt === object.listedAt;
    const rows = Math.max(1, at / (sharing.get(object.listedAt) ?? 1));
    const rowsWithGap = rows + (sameSecond ? 0 : before);
    // No filter can part two objects of one second, unless a second filter tells them apart.
    const inseparable = sameSecond && (!listedBy || last.created === object.created);
    if (run && (inseparable || run.rows + rowsWithGap <= PAGE_SIZE)) {
      run.members.push(object);
      run.rows += rowsWithGap;
    } else runs.push({ members: [object], rows });
  }

  return runs
    .filter(({ members, rows }) => members.length >= WORTH_A_PAGE * Math.ceil(rows / PAGE_SIZE))
    .map(({ members }) => ({
      ids: members.map(({ id }) => id),
      isOneSecond: members[0]?.listedAt === members.at(-1)?.listedAt,
      query: {
        ...list.passes?.[0],
        ...range(
          "created",
          members.map(({ created, listedAt }) => (listedBy ? created : listedAt)),
        ),
        ...(listedBy &&
          range(
            listedBy.filter,
            members.map(({ listedAt }) => listedAt),
          )),
      },
    }));
}

export interface Search {
  type: string;
  account: string;
  query: Query;
  /** How many objects are hoped for. */
  count: number;
  isWanted(object: StripeObject): boolean;
}

/**
 * Pages through a list for as long as it has cost fewer reads than retrieving what it found would have.
 * So a wrong estimate costs at most the one page. `complete` means that the list was read to its end.
 */
export async function listWhileItPays(
  reader: Reader,
  { type, account, query, count, isWanted }: Search,
): Promise<{ objects: StripeObject[]; complete: boolean }> {
  const objects: StripeObject[] = [];
  let after = query.starting_after;
  for (let pages = 1; ; pages++) {
    const page = await listPage(reader, type, account, { ...query, starting_after: after });
    for (const object of page.data.filter(isWanted)) objects.push(await completeNestedLists(reader, account, object));
    if (!page.has_more || objects.length <= pages || count - objects.length < 2)
      return { objects, complete: !page.has_more };
    after = page.data.at(-1)?.id;
  }
}

/** Finds by lists those of the wanted objects that lists give more cheaply than retrieves. Returns them by id. */
export async function listWanted(
  db: Queryable,
  reader: Reader,
  { type, account }: Pick<Search, "type" | "account">,
  wanted: Wanted[],
  { also = [], deadline = Number.POSITIVE_INFINITY }: { also?: string[]; deadline?: number } = {},
): Promise<Map<string, StripeObject>> {
  const missing = new Set([...wanted.map(({ id }) => id), ...also]);
  const listed = new Map<string, StripeObject>();
  const isWanted = ({ id }: StripeObject): boolean => missing.has(id);

  async function list(query: Query, count: number): Promise<boolean> {
    const { objects, complete } = await listWhileItPays(reader, { type, account, query, count, isWanted });
    for (const object of objects) if (missing.delete(object.id)) listed.set(object.id, object);
    return complete;
  }

  async function readWindow({ query, ids, isOneSecond }: Window): Promise<void> {
    if (performance.now() > deadline || (await list(query, ids.length)) || !isOneSecond) return;
    // An import can put any number of newer objects ahead of these, so go on from the newest that is wanted.
    const left = ids.filter((id) => missing.has(id));
    if (left.length > WORTH_A_PAGE) await list({ ...query, starting_after: left.at(-1) }, left.length - 1);
  }

  // Retrieving singly follows a list that fails, and puts any error on the object that it belongs to.
  const windows = await planWindows(db, type, account, wanted);
  await pMap(windows, (window) => readWindow(window).catch(() => {}), { concurrency: LISTS_SIDE_BY_SIDE });
  return listed;
}
