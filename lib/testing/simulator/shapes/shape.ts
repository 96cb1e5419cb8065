import type { Fields } from "./fields.ts";

export interface Shape {
  /** What the ids of this type begin with. */
  prefix: string;
  defaults: Fields;
}

/** A hash whose keys, given with spaces between them, are all null. */
export function nulls(keys: string): Fields {
  return Object.fromEntries(
    keys
      .trim()
      .split(/\s+/)
      .map((key) => [key, null]),
  );
}

/** A type's defaults in Stripe's order: `id`, `object`, then the rest by name. */
export function shape(prefix: string, nullKeys: string, values: Fields): Shape {
  const sorted = Object.entries({ ...nulls(nullKeys), ...values }).sort(([left], [right]) => (left < right ? -1 : 1));
  // V8 keeps a parsed object in its compact form, and so every copy of it; one built key by key is a large hash table.
  return { prefix, defaults: JSON.parse(JSON.stringify({ id: null, object: null, ...Object.fromEntries(sorted) })) };
}

export const ADDRESS = nulls("city country line1 line2 postal_code state");
