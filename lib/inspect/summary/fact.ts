export type Tone = "good" | "plain" | "warn" | "bad";

/** Where to look for an event that brought a fact about. */
export interface Clue {
  /** The event is about this object or, with `within`, about a part of its purchase or subscription. */
  key: string;
  within?: true;
  types: string[];
  /** The status that the event gave its object. */
  status?: string;
}

/** One side of the story, in whole sentences. */
export interface Fact {
  tone: Tone;
  headline: string;
  lines: string[];
  /** In the order in which one led to the other. */
  clues?: Clue[];
}

const SEVERITY: Tone[] = ["plain", "good", "warn", "bad"];
const MAX_LINES = 8;

export function worst(...tones: Tone[]): Tone {
  return SEVERITY.findLast((tone) => tones.includes(tone)) ?? "plain";
}

export function worstFirst(a: Fact, b: Fact): number {
  return SEVERITY.indexOf(b.tone) - SEVERITY.indexOf(a.tone);
}

export function fact(tone: Tone, headline: string, ...lines: (string | null | undefined | false)[]): Fact {
  const given = lines.filter((line): line is string => Boolean(line));
  return { tone, headline, lines: given.length > MAX_LINES ? [...given.slice(0, MAX_LINES), "And more."] : given };
}
