import { isDeepStrictEqual } from "node:util";
import { type Fields, isFields, isList, type StripeObject } from "../shapes/fields.ts";
import type { World } from "./world.ts";

/** Links that Stripe signs anew for every read. */
export const SIGNED_LINKS = ["hosted_invoice_url", "invoice_pdf", "receipt_url"];

const IGNORED = new Set([...SIGNED_LINKS, "client_secret", "url", "payments"]);

/** The positions in an object's history that a copy of it matches. A state can come back, so there may be several. */
export function versionsMatching(world: World, state: StripeObject): number[] {
  const versions = world.objects.get(state.id)?.versions ?? [];
  // The SDK turns decimal strings into objects.
  const wire: unknown = JSON.parse(JSON.stringify(state));
  return versions.flatMap((version, index) => (matches(version, wire) ? [index] : []));
}

function matches(version: unknown, state: unknown): boolean {
  if (isList(version) && isList(state)) {
    const items = state.has_more ? version.data.slice(0, state.data.length) : version.data;
    return items.length === state.data.length && items.every((item, index) => matches(item, state.data[index]));
  }
  if (typeof version === "string" && isFields(state)) return version === state.id;
  if (!isFields(version) || !isFields(state)) return isDeepStrictEqual(version, state);
  const compared = (key: string): boolean => !IGNORED.has(key) && (key !== "line_items" || key in state);
  const keys = Object.keys("object" in version ? version : ({ ...version, ...state } as Fields));
  return keys.filter(compared).every((key) => matches(version[key], state[key]));
}
