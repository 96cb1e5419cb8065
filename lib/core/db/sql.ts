import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";

export { type Sql, sql };

/** The conditions that are given, joined by AND. */
export function allOf(...conditions: (Sql | false | "" | null | undefined)[]): Sql {
  return join([sql`true`, ...conditions.filter((condition): condition is Sql => Boolean(condition))], " AND ");
}

/**
 * For `= ANY` with up to thousands of values. Shown them, the planner spends longer on each than the look-up takes,
 * and then reads the whole table.
 */
export function anyOf(values: readonly string[]): Sql {
  return sql`ANY((SELECT ${values}::text[])::text[])`;
}

/** No count on a page goes further, so that a page costs the same however large the ledger is. */
export const COUNT_LIMIT = 1000;

/** How many `rows` (a FROM clause and its WHERE) there are. One more than the limit means "more". */
export function cappedCount(rows: Sql, limit = COUNT_LIMIT): Sql {
  return sql`(SELECT count(*)::int FROM (SELECT FROM ${rows} LIMIT ${limit + 1}) counted)`;
}
