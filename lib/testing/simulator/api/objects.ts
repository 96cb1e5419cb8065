import { type Fields, isFields, type StripeObject, valueAt } from "../shapes/fields.ts";
import type { Query } from "../state/collection.ts";
import { resourceOf, urlOf } from "../state/resources.ts";
import type { Stored } from "../state/world.ts";
import { invalidParameter, missing, missingParameter, unknownParameter } from "./answers.ts";
import { allowOnly, type Call, cursorOf, limitOf, PAGING, rangeOf, stringsOf } from "./params.ts";
import { nestedList, renderList, renderObject, stubOf } from "./render.ts";

const TIME_FILTER = /^current_period_|_(at|date)$/;
const PARENTS = ["customer", "subscription", "test_clock"];

export function retrieveObject(call: Call, type: string, id: string): unknown {
  allowOnly(call.params, ["expand"]);
  const stored = call.account.world.objects.get(id);
  if (type === "customer" && stored?.deleted && isOwn(call, stored, type)) return stubOf(stored);
  return renderObject(call, find(call, type, id));
}

/** An object under its parent. Cards and bank accounts share their addresses, so the address decides and not `type`. */
export function retrieveChild(call: Call, type: string, id: string): unknown {
  const object = find(call, call.account.world.objects.get(id)?.value.object ?? type, id);
  if (urlOf(object) !== call.path) throw missing(type, id);
  return retrieveObject(call, object.object, id);
}

/** The one that was stored last, or an empty one: an account and its customers always have theirs. */
export function retrieveSingleton(call: Call, type: string, customer: string): unknown {
  allowOnly(call.params, ["expand"]);
  const owner = customer ? { customer: find(call, "customer", customer).id } : {};
  const stored = call.account.where(type, "object", type).findLast((object) => urlOf(object) === call.path);
  return renderObject(call, stored ?? call.account.build(type, owner));
}

export function find(call: Call, type: string, id: string, param?: string): StripeObject {
  const stored = call.account.world.objects.get(id);
  if (!stored || stored.deleted || !isOwn(call, stored, type)) throw missing(type, id, param);
  return stored.value;
}

export function listObjects(call: Call, type: string): unknown {
  const { requiredFilter } = resourceOf(type);
  if (requiredFilter && !call.params[requiredFilter]) throw missingParameter(requiredFilter);
  const { customer } = call.params;
  if (requiredFilter === "customer" && call.account.world.objects.get(String(customer))?.account !== call.account)
    throw invalidParameter("customer", `No such customer: '${customer}'`, "resource_missing");
  const query = { ...filtersOf(type, call.params), limit: limitOf(call.params), accept: shownByDefault(call, type) };

  const cursor = cursorOf(call.params);
  if (cursor) {
    const stored = call.account.world.objects.get(cursor.id);
    if (!stored || !isOwn(call, stored, type)) throw missing(type, cursor.id, cursor.param);
    query[cursor.param === "starting_after" ? "olderThan" : "newerThan"] = stored;
  }
  const { entries, hasMore } = call.account.collection(type).page(query);
  return renderList(
    call,
    entries.map((entry) => entry.value),
    hasMore,
  );
}

export function listNested(call: Call, owner: StripeObject, key: string): unknown {
  const { items, hasMore } = pageOf(call.params, nestedList(call, owner, key)?.data ?? []);
  return renderList(call, items, hasMore);
}

/** A page of a short list, in the list's own order. */
export function pageOf<Item extends { id: string }>(params: Fields, all: Item[]): { items: Item[]; hasMore: boolean } {
  allowOnly(params, PAGING);
  const limit = limitOf(params);
  const cursor = cursorOf(params);
  const at = cursor ? all.findIndex((item) => item.id === cursor.id) : -1;
  if (cursor && at < 0) throw missing("object", cursor.id, cursor.param);
  if (cursor?.param === "ending_before") return { items: all.slice(Math.max(at - limit, 0), at), hasMore: at > limit };
  return { items: all.slice(at + 1, at + 1 + limit), hasMore: at + 1 + limit < all.length };
}

function isOwn(call: Call, stored: Stored, type: string): boolean {
  return stored.value.object === type && (stored.account === call.account || stored.value.id === call.account.id);
}

function filtersOf(type: string, params: Fields): Omit<Query<StripeObject>, "limit"> {
  const filters = (resourceOf(type).filters ?? "").split(" ").map((filter) => filter.split("="));
  const paths = new Map(filters.map(([name, path]) => [name, path ?? name]));
  const query: Required<Pick<Query<StripeObject>, "created" | "equal" | "within">> = {
    created: rangeOf("created", params.created),
    equal: {},
    within: {},
  };

  const add = (name: string, value: unknown): void => {
    const path = paths.get(name);
    if (path && TIME_FILTER.test(name)) query.within[path] = rangeOf(name, value);
    else if (isFields(value) && !path) for (const [key, inner] of Object.entries(value)) add(`${name}.${key}`, inner);
    else if (!path) throw unknownParameter(name.replace(/\.(\w+)/g, "[$1]"));
    else if (name === "ids" || name === "lookup_keys") query.equal[path] = stringsOf(name, value);
    else if (typeof value !== "string" && name !== "created") throw invalidParameter(name, `Invalid string: ${name}`);
    else if (name !== "created" && name !== "owner.type") query.equal[path] = [String(value)];
  };
  for (const [name, value] of Object.entries(params)) if (!PAGING.includes(name)) add(name, value);

  if (type === "subscription" && params.status === "all") delete query.equal.status;
  if (type === "subscription" && params.status === "ended") query.equal.status = ["canceled", "incomplete_expired"];
  if (type === "price") query.equal.active ??= ["true"];
  if (type === "review") query.equal.open = ["true"];
  if (type === "tax_id") query.equal.customer ??= ["null"];
  return query;
}

function shownByDefault({ account, params }: Call, type: string): (object: StripeObject) => boolean {
  const { world } = account;
  const namesParent = PARENTS.some((parent) => params[parent]);
  return (object) => {
    if (!namesParent && valueAt(object, "test_clock")) return false;
    if (type === "subscription") return params.status !== undefined || valueAt(object, "status") !== "canceled";
    if (type === "account") return object.id !== account.id && !world.accounts.get(object.id)?.disconnected;
    return type !== "price" || !world.inlinePrices.has(object.id);
  };
}
