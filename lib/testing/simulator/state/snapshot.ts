import { isDeepStrictEqual } from "node:util";
import { type Fields, isFields, isList, type List } from "../shapes/fields.ts";
import { resourceOf } from "./resources.ts";

const EMBEDDED_ITEMS = 10;

export function firstItems(list: List): List {
  if (list.data.length <= EMBEDDED_ITEMS) return list;
  return { ...list, data: list.data.slice(0, EMBEDDED_ITEMS), has_more: true };
}

/**
 * An object as Stripe sends it with nothing expanded. Stored objects are never changed in place, so most are their
 * own snapshot and an event costs no copy.
 */
export function snapshotOf(object: object): Fields {
  let snapshot = object as Fields;
  const { lists = [], related = {}, hidden } = resourceOf(String(snapshot.object));
  if (hidden) snapshot = Object.fromEntries(Object.entries(snapshot).filter(([key]) => !hidden.includes(key)));
  for (const key of [...lists, ...Object.keys(related)]) {
    const list = snapshot[key];
    if (!isList(list)) continue;
    if (key === "line_items" || key in related) {
      const { [key]: _expandedOnly, ...rest } = snapshot;
      snapshot = rest;
    } else if (list.data.length > EMBEDDED_ITEMS) {
      snapshot = { ...snapshot, [key]: firstItems(list) };
    }
  }
  return snapshot;
}

/** The old values of what changed: key by key within a hash, whole for an array, and null for a key that is new. */
export function previousAttributes(before: Fields, after: Fields): Fields {
  const previous: Fields = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, is] = [before[key], after[key]];
    if (was === is || isDeepStrictEqual(was, is)) continue;
    previous[key] = isFields(was) && isFields(is) ? previousAttributes(was, is) : (was ?? null);
  }
  return previous;
}
