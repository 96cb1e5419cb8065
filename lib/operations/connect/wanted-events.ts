import { distinct } from "../../core/collections.ts";
import { ESSENTIAL_EVENTS, eventsNamedBy, FURTHER_EVENTS } from "../../pipeline/consumers/needs.ts";
import type { Version } from "../../pipeline/consumers/triggers.ts";
import { matchesType, plainType } from "../../stripe/event-types.ts";
import { EVENT_OBJECTS } from "../../stripe/object-types.ts";

const THIN = /^v[12]\./;
const EVENTS = [...EVENT_OBJECTS.keys()];

export interface WantedEvents {
  /** Each snapshot event type, and who needs it. */
  types: Map<string, string[]>;
  /** Those of them that something names or cannot do without. The rest only keep the mirror current. */
  essential: string[];
  /** The handlers and destinations that take whatever the endpoint gets. */
  takersOfAll: string[];
  /** Those that name something which only a thin destination can bring. */
  needThin: string[];
}

/** Stripe takes no patterns. A name that the SDK does not know may be newer than the SDK, and is passed on. */
function snapshotTypes(pattern: string): string[] {
  const known = EVENTS.filter((type) => matchesType([pattern], type));
  if (known.length > 0) return known.filter((type) => !THIN.test(type));
  return pattern.includes("*") || THIN.test(pattern) ? [] : [plainType(pattern)];
}

/** What access, fulfilment and these handlers and destinations need Stripe to send. */
export function wantedEvents(consumers: readonly Version[]): WantedEvents {
  const types = new Map<string, string[]>();
  const want = (who: string, wanted: string[]): void => {
    for (const type of wanted) types.set(type, distinct([...(types.get(type) ?? []), who]));
  };
  for (const [who, wanted] of [ESSENTIAL_EVENTS, FURTHER_EVENTS].flatMap(Object.entries<string[]>)) want(who, wanted);
  const essential = Object.values(ESSENTIAL_EVENTS).flat();
  const [takersOfAll, needThin]: [string[], string[]] = [[], []];
  for (const consumer of consumers) {
    const who = `"${consumer.name}"`;
    if (!consumer.formats.includes("snapshot")) {
      needThin.push(who);
      continue;
    }
    const named = eventsNamedBy(consumer).map(snapshotTypes);
    want(who, named.flat());
    essential.push(...named.flat());
    if (named.some((matches) => matches.length === 0)) needThin.push(who);
    if (consumer.types.includes("*")) takersOfAll.push(who);
  }
  return { types, essential, takersOfAll: distinct(takersOfAll), needThin: distinct(needThin) };
}
