import type { Queryable } from "../../core/db/client.ts";
import { allOf, type Sql, sql } from "../../core/db/sql.ts";
import { refuseInput } from "../../core/input.ts";
import { seenTypes } from "../../pipeline/ledger/seen-types.ts";
import { EVENT_STATES, type EventState } from "../../pipeline/ledger/settle.ts";
import { matchesType } from "../../stripe/event-types.ts";
import { choiceParam, type Params, textParam } from "../views/params.ts";
import { parseSpan, type Span, within } from "../views/span.ts";

/** As a value of `account`: the deployment's own, without its connected accounts. */
export const OWN_ACCOUNT = "own";

export interface EventFilter extends Span {
  state?: EventState;
  /** Patterns, in which `*` stands for anything. */
  types?: string[];
  /** Empty for the deployment's own. */
  account?: string;
  source?: "webhook" | "reconcile";
  /** The id of an object, an event or a request. A customer's takes in the events of all that is theirs. */
  object?: string;
}

const ID_COLUMNS = new Map([
  ["cus_", sql`e.customer_id`],
  ["evt_", sql`e.id`],
  ["req_", sql`e.request_id`],
]);

export function parseTypes(text: string | undefined): string[] | undefined {
  const types = text
    ?.toLowerCase()
    .split(/[\s,"']+/)
    .filter(Boolean);
  if (types?.some((type) => !/^[\w.:[\]*-]+$/.test(type))) {
    refuseInput("Write event types as invoice.paid or invoice.*, with commas between several.");
  }
  return types?.length ? types : undefined;
}

export function parseEventFilter(params: Params, now: Date): EventFilter {
  const account = textParam(params, "account");
  if (account && account !== OWN_ACCOUNT && !/^acct_\w+$/.test(account)) {
    refuseInput(`“account” is a connected account's id (acct_…), or “${OWN_ACCOUNT}”.`);
  }
  return {
    ...parseSpan(params, now),
    state: choiceParam(params, "state", EVENT_STATES),
    types: parseTypes(textParam(params, "type")),
    account: account === OWN_ACCOUNT ? "" : account,
    source: choiceParam(params, "source", ["webhook", "reconcile"]),
    object: textParam(params, "object"),
  };
}

/** The filter as a condition on events `e`, less its state and its times. Patterns become names, which an index finds. */
export async function eventCondition(db: Queryable, filter: EventFilter): Promise<Sql> {
  const { types: patterns, account, source, object } = filter;
  const types = patterns && (await seenTypes(db)).filter((type) => matchesType(patterns, type));
  return allOf(
    types && (types.length === 1 ? sql`e.type = ${types[0]}` : sql`e.type = ANY(${types}::text[])`),
    account !== undefined && sql`e.account = ${account}`,
    source && sql`e.source = ${source}`,
    object && sql`${ID_COLUMNS.get(object.slice(0, 4)) ?? sql`e.object_id`} = ${object}`,
  );
}

/** The whole filter as a condition on events `e`. */
export async function eventsMatching(db: Queryable, filter: EventFilter): Promise<Sql> {
  const { state } = filter;
  return allOf(await eventCondition(db, filter), within(filter, sql`e.received_at`), state && sql`e.state = ${state}`);
}
