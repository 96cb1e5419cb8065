import { EVENT_OBJECTS, OBJECT_TYPES, type ObjectType, PAYLOAD_TYPES } from "../../lib/stripe/object-types.ts";
import { viewNameOf } from "./views.ts";

const MARK = "<!-- `npm run generate` writes the rest of this page. -->\n";

function addressOf({ path, otherPath, singleton }: ObjectType): string {
  return [path, otherPath].flatMap((one) => (one ? `\`${one}\`${singleton ? " (singleton)" : ""}` : [])).join(" or ");
}

function scanOf({ list }: ObjectType): string {
  if (!list) return "No";
  return list.whenUsed ? "When used" : "Yes";
}

function eventsOf(type: string): string {
  const events = [...EVENT_OBJECTS].filter(([event, types]) => !/^v[12]\./.test(event) && types.includes(type));
  return events.map(([event]) => `\`${event}\``).join(", ");
}

/** `page` with its two tables written anew. */
export function withTypeTables(page: string): string {
  const mirrored = [...OBJECT_TYPES]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([type, entry]) => `| \`${type}\` | ${addressOf(entry)} | ${scanOf(entry)} | \`${viewNameOf(type)}\` |`);
  return `${page.slice(0, page.indexOf(MARK))}${MARK}
## Mirrored types

| Type | Read from | Listed by scans | View |
|---|---|---|---|
${mirrored.join("\n")}

## Types that only events carry

| Type | Events |
|---|---|
${PAYLOAD_TYPES.map((type) => `| \`${type}\` | ${eventsOf(type)} |`).join("\n")}
`;
}
