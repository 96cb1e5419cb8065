import { DateTime, Info, type Zone } from "luxon";
import { refuseInput } from "../input.ts";

export interface TypedTime {
  at: DateTime;
  /** It named a day and no time of day. */
  isDate: boolean;
}

const MAX_LENGTH = 100;
const EXAMPLES = "Write it as 2027-01-03T14:00Z, 2027-01-03, Unix seconds, or a time ago such as 2h.";
const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };
const AMOUNT = /(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?) ?/g;
const CLOCK = /(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)? ?([ap]m\b)? ?(.*)$/;
const NAMED_MONTHS = ["d MMM", "d MMMM", "MMM d", "MMMM d"];

export function parseZone(name: string): Zone {
  const zone = Info.normalizeZone(
    name
      .trim()
      .replace(/^(z|gmt)$/i, "utc")
      .replace(/^(?:gmt)?([+-]\d\d?):?(\d\d)?$/i, offsetName),
  );
  // An abbreviation such as IST or CST stands for several zones.
  if (zone.isValid && (zone.type === "fixed" || name.includes("/"))) return zone;
  return refuseInput(
    `“${name}” does not name one time zone. Use UTC, an offset such as +02:00, or a name such as Europe/Berlin.`,
  );
}

function offsetName(_all: string, hours: string, minutes = "00"): string {
  return `utc${hours}:${minutes}`;
}

function secondsAgo(text: string): number | null {
  const amounts = text.replace(/^(now ?)?- ?|^last | ago$/g, "");
  if (amounts === "" || amounts.replace(AMOUNT, "") !== "") return null;
  return [...amounts.matchAll(AMOUNT)].reduce(
    (sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_SECONDS[unit.charAt(0)] ?? 0),
    0,
  );
}

/** The day that `text` names, as a date in UTC. */
function parseDay(text: string, typed: string, today: DateTime): DateTime {
  if (text === "today" || text === "yesterday") return today.minus({ days: text === "today" ? 0 : 1 });
  const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(2\d{3})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return DateTime.utc(Number(yearFirst[1]), Number(yearFirst[2]), Number(yearFirst[3]));
  const yearLast = /^(\d\d?)[-/.](\d\d?)[-/.](\d\d|\d{4})$/.exec(text);
  if (yearLast) {
    const [first = 0, second = 0, year = 0] = yearLast.slice(1).map(Number);
    if (year < 100 || (first !== second && first <= 12 && second <= 12)) {
      refuseInput(`“${typed}” is ambiguous: the day or the month could come first. Write it as year-month-day.`);
    }
    return DateTime.utc(year, Math.min(first, second), Math.max(first, second));
  }
  const words = text.replaceAll(",", "");
  const dated = /\d{4}$/.test(words) ? words : `${words} ${today.year}`;
  const named = NAMED_MONTHS.map((format) =>
    DateTime.fromFormat(dated, `${format} yyyy`, { zone: "utc", locale: "en-US" }),
  );
  return named.find((day) => day.isValid) ?? refuseInput(`“${typed}” is not a time. ${EXAMPLES}`);
}

function parseCalendarTime(text: string, typed: string, now: DateTime): TypedTime {
  const clock = CLOCK.exec(text);
  const [, hours = "0", minutes = "0", seconds = "0", fraction = "0", half, named] = clock ?? [];
  // In an address, the plus of an offset arrives as a space.
  const zone = named ? parseZone(named.replace(/^.*\((utc.*)\)$/, "$1").replace(/^(?=\d\d:?\d\d$)/, "+")) : now.zone;
  const { year, month, day, isValid } = parseDay(text.slice(0, clock?.index), typed, now.setZone(zone));
  const hour = half && Number(hours) <= 12 ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  const time = {
    hour,
    minute: Number(minutes),
    second: Number(seconds),
    millisecond: Number(fraction.padEnd(3, "0").slice(0, 3)),
  };
  const at = isValid ? DateTime.fromObject({ year, month, day, ...time }, { zone }) : null;
  if (!at?.isValid) refuseInput(`“${typed}” is not on the calendar or the clock.`);
  if (clock && (at.hour !== hour % 24 || at.minute !== time.minute)) {
    refuseInput(`“${typed}” did not happen in ${zone.name}: the clocks went forward.`);
  }
  if (clock && at.getPossibleOffsets().length > 1) {
    refuseInput(`“${typed}” is ambiguous: it came twice in ${zone.name}, as the clocks went back. Add its offset.`);
  }
  return { at, isDate: !clock };
}

/** A time as people type or paste it. One without a zone is in the zone of `now`. */
export function parseTypedTime(given: string, now: DateTime): TypedTime {
  if (given.length > MAX_LENGTH) refuseInput(`A time has at most ${MAX_LENGTH} characters. ${EXAMPLES}`);
  const typed = given.replace(/^[\s"'`“”‘’]+|[\s"'`“”‘’]+$/g, "").replace(/\s+/g, " ");
  const text = typed.toLowerCase();
  const ago = text === "now" ? 0 : secondsAgo(text);
  const unixMs = /^\d{9,10}(\.\d+)?$/.test(text) ? Number(text) * 1000 : /^\d{13}$/.test(text) ? Number(text) : null;
  const ms = ago === null ? unixMs : now.toMillis() - ago * 1000;
  const time =
    ms === null
      ? parseCalendarTime(text, typed, now)
      : { at: DateTime.fromMillis(Math.round(ms), { zone: now.zone }), isDate: false };
  return time.at.toMillis() >= 0 ? time : refuseInput(`“${typed}” is before 1970.`);
}
