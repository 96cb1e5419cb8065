import { DateTime } from "luxon";
import { z } from "zod";
import { refuseInput, text } from "../../core/input.ts";
import { parseTypedTime, parseZone } from "../../core/text/typed-time.ts";

/** A window as it was typed. Blank counts as absent. */
export const windowInput = z.object({
  from: text.optional().describe("An ISO time, a date, Unix seconds, or a span such as 2h"),
  to: text.optional().describe("Default: now. A date means the end of that day"),
  zone: text.optional().describe("For times that name none. Default: UTC"),
});
export type WindowInput = z.input<typeof windowInput>;

/** It holds `from` and stops short of `to`. Both are ISO times in UTC, so that it can be stored as it is. */
export interface Window {
  from: string;
  to: string;
  /** The window in words, with its zone, to be echoed back. */
  text: string;
}

/** The clock that a time was copied from may run a little ahead of ours. */
const CLOCK_SKEW_MS = 60_000;

function inWords(time: DateTime): string {
  const zone = time.zone.type === "iana" ? `${time.zoneName} (UTC${time.toFormat("ZZ")})` : time.zoneName;
  return `${time.toFormat("yyyy-MM-dd HH:mm:ss", { locale: "en-US" })} ${zone}`;
}

function windowOf(from: DateTime, to: DateTime): Window {
  return {
    from: from.toJSDate().toISOString(),
    to: to.toJSDate().toISOString(),
    text: `${inWords(from)} to ${inWords(to)}`,
  };
}

export function windowBetween(from: Date, to: Date): Window {
  return windowOf(DateTime.fromJSDate(from, { zone: "utc" }), DateTime.fromJSDate(to, { zone: "utc" }));
}

/** Throws `invalid_input` with the reason. Without `defaultFrom`, a start must be given. */
export function parseWindow(input: WindowInput, present: Date, defaultFrom?: Date): Window {
  const zone = parseZone(input.zone?.trim() || "utc");
  const now = DateTime.fromJSDate(present, { zone });
  const start = input.from?.trim()
    ? parseTypedTime(input.from, now).at
    : defaultFrom && DateTime.fromJSDate(defaultFrom, { zone });
  if (!start) refuseInput("Say when the window starts, such as 2h or 2027-01-03T14:00Z.");
  const end = parseTypedTime(input.to?.trim() || "now", now);
  if (start > now) refuseInput(`The window starts in the future, at ${inWords(start)}. It is now ${inWords(now)}.`);
  if (end.at.toMillis() > now.toMillis() + CLOCK_SKEW_MS) {
    refuseInput(
      `The window ends in the future, at ${inWords(end.at)}. It is now ${inWords(now)}; leave the end out to mean now.`,
    );
  }
  const to = DateTime.min(end.isDate ? end.at.plus({ days: 1 }).startOf("day") : end.at, now);
  if (start > to) refuseInput(`The window is backwards: it starts at ${inWords(start)} and ends at ${inWords(to)}.`);
  if (start.toMillis() === to.toMillis()) refuseInput(`The window is empty: it starts and ends at ${inWords(to)}.`);
  return windowOf(start, to);
}

/** The first and the last of Stripe's whole seconds that the window touches. */
export function secondsOf({ from, to }: Window): { from: number; to: number } {
  return { from: Math.floor(Date.parse(from) / 1000), to: Math.ceil(Date.parse(to) / 1000) - 1 };
}
