import { type Asker, ESSENTIAL_EVENTS, eventsNamedBy, FURTHER_EVENTS } from "../../pipeline/consumers/needs.ts";
import { GENERATION_FAILURE, matchesType, plainType } from "../../stripe/event-types.ts";
import { familyOf, OBJECT_TYPES } from "../../stripe/object-types.ts";
import { COMMON_TYPES } from "../../stripe/table/overrides.ts";
import { failed, type Note, ok, warning } from "./check.ts";

const ABOUT_THE_ENDPOINT = [GENERATION_FAILURE, "v2.core.event_destination.ping", "account.application.deauthorized"];

/** Event types and patterns, by who needs them. A destination that takes everything takes whatever there is. */
function needsOf(consumers: Asker[]): [who: string, types: string[]][] {
  const changes = (type: string): string => OBJECT_TYPES.get(type)?.updatedEvent ?? `${familyOf(type)}.*`;
  return [
    ...Object.entries(ESSENTIAL_EVENTS),
    ...consumers.map(({ name, kind, types }): [string, string[]] => [
      `"${name}"`,
      kind === "object" ? types.map(changes) : types,
    ]),
  ];
}

function feedsTheMirror(type: string): boolean {
  const family = plainType(type).replace(/\.\w+$/, "");
  return family === "charge.refund" || Object.keys(COMMON_TYPES).some((objectType) => familyOf(objectType) === family);
}

/** Compares the types that Stripe sends with those that something here uses. */
export function checkEventTypes(consumers: Asker[], enabled: string[]): Note[] {
  const needs = needsOf(consumers);
  const isSent = (need: string): boolean => enabled.some((type) => type === "*" || matchesType([need], type));
  const notes = needs.flatMap(([who, types]) => {
    const lacking = types.filter((type) => !isSent(type));
    const message = `Stripe does not send ${lacking.join(", ")}, which ${who} needs.`;
    return lacking.length > 0
      ? [failed("types_missing", message, "Run `hookledger connect`, or add them under Workbench > Webhooks.")]
      : [];
  });
  const used = [
    ...needs.flatMap(([, types]) => types),
    ...consumers.flatMap(eventsNamedBy),
    ...Object.values(FURTHER_EVENTS).flat(),
    ...ABOUT_THE_ENDPOINT,
  ];
  const unused = enabled.filter((type) => !matchesType(used, type) && !feedsTheMirror(type));
  if (unused.length > 0) {
    const message = unused.includes("*")
      ? "Stripe sends every type, including those that nothing here uses."
      : `Nothing here uses ${unused.join(", ")}.`;
    notes.push(warning("types_unused", message, "To save storage and reads, select only the types that you use."));
  }
  return notes.length > 0 ? notes : [ok("Stripe sends every type that is needed, and no other.")];
}
