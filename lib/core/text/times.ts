import { plural } from "./words.ts";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** `3 Jan 14:02 UTC`, with the year when it is not this one. The console shows every time in UTC, as logs do. */
export function formatTime(at: Date, now: Date, { seconds = false, zone = true } = {}): string {
  const year = at.getUTCFullYear() === now.getUTCFullYear() ? "" : ` ${at.getUTCFullYear()}`;
  const clock = at.toISOString().slice(-13, seconds ? -5 : -8);
  return `${at.getUTCDate()} ${MONTHS[at.getUTCMonth()]}${year} ${clock}${zone ? " UTC" : ""}`;
}

/** A span in its largest whole unit: `2 minutes`. */
export function formatSpan(ms: number, round = Math.floor): string {
  const seconds = round(ms / 1000);
  if (seconds < 60) return plural(seconds, "second");
  if (seconds < 3600) return plural(round(seconds / 60), "minute");
  if (seconds < 2 * 86_400) return plural(round(seconds / 3600), "hour");
  return plural(round(seconds / 86_400), "day");
}

/** What lies ahead is rounded, or something set for three days from now would at once be "in 2 days". */
export function formatRelative(at: Date, now: Date): string {
  const ms = now.getTime() - at.getTime();
  if (Math.abs(ms) < 2000) return "just now";
  return ms > 0 ? `${formatSpan(ms)} ago` : `in ${formatSpan(-ms, Math.round)}`;
}

/** How long some work took. */
export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 60_000 ? `${Number((ms / 1000).toFixed(1))} s` : formatSpan(ms);
}
