import { distinct } from "../../core/collections.ts";
import { GENERATION_FAILURE, matchesType, plainType } from "../../stripe/event-types.ts";
import { EVENT_OBJECTS, OBJECT_TYPES, PAYLOAD_TYPES } from "../../stripe/object-types.ts";

const EVENTS = distinct([...EVENT_OBJECTS.keys(), GENERATION_FAILURE].map(plainType));
/** The most letters by which a misspelt name differs from the right one. */
const TYPO = 2;

/** How many letters must be added, removed or replaced to turn one text into the other. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const [done, letter] of [...from].entries()) {
    let left = done + 1;
    const step = (diagonal: number, index: number): number => {
      left = Math.min(left + 1, (row[index + 1] ?? 0) + 1, diagonal + Number(letter !== to[index]));
      return left;
    };
    row = [done + 1, ...row.slice(0, -1).map(step)];
  }
  return row.at(-1) ?? 0;
}

function misspelt(name: string, known: string[]): string | undefined {
  const near = known.map((one) => ({ one, by: distance(name.toLowerCase(), one) })).filter(({ by }) => by <= TYPO);
  return near.sort((a, b) => a.by - b.by)[0]?.one;
}

function suggest(name: string, known: string[]): string {
  // People leave out the family: `subscription.updated` for `customer.subscription.updated`.
  const meant = known.find((one) => one.endsWith(`.${name}`)) ?? misspelt(name, known);
  return meant ? ` Did you mean ${meant}?` : "";
}

function objectTypeProblem(type: string): string | undefined {
  if (OBJECT_TYPES.has(type)) return undefined;
  if (!PAYLOAD_TYPES.includes(type)) {
    return `${type} is not the \`object\` value of a mirrored Stripe object.${suggest(type, [...OBJECT_TYPES.keys()])}`;
  }
  const events = [...EVENT_OBJECTS].flatMap(([event, types]) => (types.includes(type) ? plainType(event) : []));
  return `Stripe cannot retrieve a ${type}, so onObject would never run. Use onEvent with ${distinct(events).join(", ")}.`;
}

function eventTypeProblem(pattern: string): string | undefined {
  if (EVENTS.some((event) => matchesType([pattern], event))) return undefined;
  const name = plainType(pattern);
  const words = name.split(".").length;
  const known = name.endsWith(".*")
    ? distinct(EVENTS.map((event) => [...event.split(".").slice(0, words - 1), "*"].join(".")))
    : EVENTS;
  // Previews, and events that are newer or older than the SDK, are named with their `v1.` or `v2.`.
  if (/^v[12]\./.test(pattern) && !misspelt(name, known)) return undefined;
  const advice = suggest(name, known) || ` If it is an event that Stripe's SDK lacks, write v1.${name}.`;
  return `${pattern} matches no Stripe event.${advice}`;
}

/** Why a consumer would never run for some of its types. The config is loaded without a type check. */
export function problemsWithTypes({ kind, types }: { kind: string; types: string[] }): string[] {
  if (kind === "customer") return [];
  return types.flatMap((type) => (kind === "object" ? objectTypeProblem(type) : eventTypeProblem(type)) ?? []);
}
