import { type Sql, sql } from "../../core/db/sql.ts";
import { refuseInput } from "../../core/input.ts";
import { type Params, textParam } from "./params.ts";

/** A row's position in a list that runs from newest to oldest. */
export interface Position {
  at: Date;
  id: string;
}

export interface Paging {
  size: number;
  /** The page begins past this row. */
  from?: Position;
  /** It goes towards newer rows. */
  back?: boolean;
}

export interface Page<Row> {
  rows: Row[];
  /** The value of `after` that gives the next page. */
  older: string | null;
  /** The value of `before` that gives the previous one. */
  newer: string | null;
}

const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 200;
const CURSORS = { text: /^(\d{1,13})\.(.+)$/s, number: /^(\d{1,13})\.(\d{1,18})$/ };

export function parsePaging(params: Params, ids: keyof typeof CURSORS = "text"): Paging {
  const [after, before, limit] = ["after", "before", "limit"].map((name) => textParam(params, name));
  const size = Number(limit ?? PAGE_SIZE);
  if (!Number.isInteger(size) || size < 1 || size > MAX_PAGE_SIZE) {
    refuseInput(`“limit” is a whole number from 1 to ${MAX_PAGE_SIZE}.`);
  }
  if (after && before) refuseInput("Give “after” or “before”, not both.");
  const cursor = after ?? before;
  if (!cursor) return { size };
  const [, ms, id] = CURSORS[ids].exec(cursor) ?? [];
  if (!id) refuseInput("The cursor in the address does not belong to this list. Start again from the newest page.");
  return { size, from: { at: new Date(Number(ms)), id }, back: Boolean(before) };
}

/** The condition, and the ORDER BY with its LIMIT, that read one page and one row more. */
export function keyset({ size, from, back }: Paging, at: Sql, id: Sql): { beyond: Sql; order: Sql } {
  const [past, direction] = back ? [sql`>`, sql`ASC`] : [sql`<`, sql`DESC`];
  return {
    // The first half is implied by the second, but lets an index on the time alone start at the right place.
    beyond: from ? sql`${at} ${past}= ${from.at} AND (${at}, ${id}) ${past} (${from.at}, ${from.id})` : sql`true`,
    order: sql`ORDER BY ${at} ${direction}, ${id} ${direction} LIMIT ${size + 1}`,
  };
}

export function pageOf<Row>(found: Row[], { size, from, back }: Paging, positionOf: (row: Row) => Position): Page<Row> {
  const rows = back ? found.slice(0, size).reverse() : found.slice(0, size);
  const more = found.length > size;
  const cursor = (row: Row | undefined): string | null =>
    row ? `${positionOf(row).at.getTime()}.${positionOf(row).id}` : null;
  return {
    rows,
    older: back || more ? cursor(rows.at(-1)) : null,
    newer: (back ? more : from) ? cursor(rows[0]) : null,
  };
}

const EXPORT_BATCH = 1000;

/** A whole list, a batch at a time. No connection or transaction is held while the reader is slow. */
export async function* everyPage<Row>(read: (paging: Paging) => Promise<Page<Row>>): AsyncGenerator<Row[]> {
  for (let after: string | null | undefined; after !== null; ) {
    const page: Page<Row> = await read({ ...parsePaging({ after }), size: EXPORT_BATCH });
    yield page.rows;
    after = page.older;
  }
}
