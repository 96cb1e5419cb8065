/** What Postgres refuses in text and jsonb, U+0000 and half a surrogate pair, becomes U+FFFD. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

// JSON.stringify writes exactly those characters as these escapes. Matching `\\` first keeps the scan in step.
const REFUSED_ESCAPES = /\\(?:\\|u(0000|d[89a-f]..))/g;

/** JSON for a `::jsonb` parameter, such as the rows of a bulk write. */
export function json(value: unknown): string {
  const text = JSON.stringify(value);
  return text.includes("\\u") ? text.replace(REFUSED_ESCAPES, (all, refused) => (refused ? "\uFFFD" : all)) : text;
}

/** The value as Postgres will give it back, so that comparing the two shows no difference. */
export function storableJson<T>(value: T): T {
  return JSON.stringify(value).includes("\\u") ? JSON.parse(json(value)) : value;
}
