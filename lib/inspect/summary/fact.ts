export type Tone = "good" | "plain" | "warn" | "bad";

/** One side of the story, in whole sentences. */
export interface Fact {
  tone: Tone;
  headline: string;
  lines: string[];
}

const SEVERITY: Tone[] = ["plain", "good", "warn", "bad"];
const MAX_LINES = 6;

export function worst(...tones: Tone[]): Tone {
  return SEVERITY.findLast((tone) => tones.includes(tone)) ?? "plain";
}

export function fact(tone: Tone, headline: string, ...lines: (string | null | undefined | false)[]): Fact {
  const given = lines.filter((line): line is string => Boolean(line));
  return { tone, headline, lines: given.length > MAX_LINES ? [...given.slice(0, MAX_LINES), "And more."] : given };
}
