import qs from "qs";
import type Stripe from "stripe";
import { z } from "zod";
import type { Endpoint } from "../delivery/endpoint.ts";
import { type Fields, isFields } from "../shapes/fields.ts";
import { DAY } from "../state/clock.ts";
import type { Query } from "../state/collection.ts";
import type { Logged, ThinEvent } from "../state/event-log.ts";
import { eventIn } from "../state/pre-basil.ts";
import { ApiError, invalidParameter, missing } from "./answers.ts";
import { allowOnly, type Call, cursorOf, limitOf, PAGING, parseForm, rangeOf, stringsOf } from "./params.ts";

const RETENTION = 30 * DAY;
const MOST_TYPES = 20;

export function listEvents(call: Call, endpoints: readonly Endpoint[]): unknown {
  const { account, params } = call;
  allowOnly(params, [...PAGING, "created", "type", "types", "delivery_success"]);
  const created = rangeOf("created", params.created);
  const succeeded = (id: string): boolean => !endpoints.some((endpoint) => endpoint.owes(id));
  const query: Query<Stripe.Event> = {
    limit: limitOf(params),
    created: { from: Math.max(created.from, oldestKept(call)), to: created.to },
    equal: typeFilter(call),
    accept: ({ id }) =>
      !account.world.log.unlisted.has(id) &&
      (!params.delivery_success || String(succeeded(id)) === params.delivery_success),
  };

  const cursor = cursorOf(params);
  if (cursor) {
    const logged = own(call, cursor.id, "event");
    if (!logged) throw missing("event", cursor.id, cursor.param);
    if (logged.at < oldestKept(call)) {
      throw invalidParameter(
        cursor.param,
        `Event ${cursor.id} is no longer available because it has aged out of our retention policy.`,
      );
    }
    query[cursor.param === "starting_after" ? "olderThan" : "newerThan"] = logged;
  }
  const { entries, hasMore } = account.events.page(query);
  const data = entries.map(({ value }) => eventIn(account.world.apiVersion, value, account));
  return { object: "list", data, has_more: hasMore, url: call.path };
}

export function retrieveEvent(call: Call, id: string): unknown {
  allowOnly(call.params, ["expand"]);
  const logged = own(call, id, "event");
  if (!logged || logged.at < oldestKept(call)) throw missing("event", id);
  return eventIn(call.account.world.apiVersion, logged.value as Stripe.Event, call.account);
}

export function listThinEvents(call: Call): unknown {
  const { account } = call;
  allowOnly(call.params, ["created", "types", "object_id", "limit", "page"]);
  const { after, ...params } = call.params.page
    ? parseForm(Buffer.from(String(call.params.page), "base64url").toString())
    : call.params;
  const olderThan = own(call, String(after), "v2.core.event");
  if (call.params.page && !olderThan) throw invalidParameter("page", "The page token is not valid.", "invalid_fields");
  if (params.created && !isFields(params.created))
    throw invalidParameter("created", "Expected a range.", "invalid_fields");

  const created = rangeOf("created", params.created, timestamp);
  const equal: Record<string, string[]> = {};
  if (params.types) equal.type = stringsOf("types", params.types, MOST_TYPES);
  if (params.object_id) equal["related_object.id"] = [String(params.object_id)];
  const { unlisted } = account.world.log;
  const { entries, hasMore } = account.thinEvents.page({
    limit: limitOf(params, 20),
    created: { from: Math.max(created.from, oldestKept(call) * 1000), to: created.to },
    equal,
    olderThan,
    accept: ({ id }) => !unlisted.has(id),
  });
  const data = entries.map(({ value }) => value);
  const token = Buffer.from(qs.stringify({ ...params, after: data.at(-1)?.id })).toString("base64url");
  return { data, next_page_url: hasMore ? `${call.path}?page=${token}` : null, previous_page_url: null };
}

export function retrieveThinEvent(call: Call, id: string): ThinEvent {
  allowOnly(call.params, []);
  const logged = own(call, id, "v2.core.event");
  if (logged && logged.at >= oldestKept(call) * 1000) return logged.value as ThinEvent;
  throw new ApiError(404, `No such event: '${id}'`, { code: "not_found" });
}

function own({ account }: Call, id: string, object: string): Logged | undefined {
  const logged = account.world.log.byId.get(id);
  return logged?.account === account && logged.value.object === object ? logged : undefined;
}

function oldestKept({ account }: Call): number {
  return account.now() - RETENTION;
}

function typeFilter({ account, params }: { account: Call["account"]; params: Fields }): Record<string, string[]> {
  if (params.type && params.types)
    throw invalidParameter("types", "You may only specify one of these parameters: type, types.");
  if (params.types) return { type: stringsOf("types", params.types, MOST_TYPES) };
  if (!params.type) return {};
  const pattern = new RegExp(
    `^${String(params.type)
      .replace(/[^\w*]/g, "\\$&")
      .replaceAll("*", ".*")}$`,
  );
  return { type: [...account.events.by("type").keys()].filter((type) => pattern.test(type)) };
}

const RFC_3339 = z.iso.datetime({ offset: true });

function timestamp(param: string, value: unknown): number {
  const { data } = RFC_3339.safeParse(value);
  if (!data) throw invalidParameter(param, `${param} must be an RFC 3339 timestamp.`, "invalid_fields");
  return Date.parse(data);
}
