import { DateTime } from "luxon";
import { allOf, type Sql, sql } from "../../core/db/sql.ts";
import { refuseInput } from "../../core/input.ts";
import { parseTypedTime } from "../../core/text/typed-time.ts";
import { type Params, textParam } from "./params.ts";

/** A stretch of time that may be open at either end. It holds `from` and stops short of `to`. */
export interface Span {
  from?: Date;
  to?: Date;
}

/** Reads times as a run's window does: in UTC unless they name a zone, and a date in `to` as the end of that day. */
export function parseSpan(params: Params, now: Date): Span {
  const [start, end] = ["from", "to"].map((name) => {
    const text = textParam(params, name);
    return text === undefined ? undefined : parseTypedTime(text, DateTime.fromJSDate(now, { zone: "utc" }));
  });
  const [from, to] = [start?.at.toJSDate(), end?.at.plus({ days: end.isDate ? 1 : 0 }).toJSDate()];
  if (from && to && from >= to) refuseInput("“from” must be earlier than “to”.");
  return { from, to };
}

export function within({ from, to }: Span, column: Sql): Sql {
  return allOf(from && sql`${column} >= ${from}`, to && sql`${column} < ${to}`);
}
