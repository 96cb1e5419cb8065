// What may be said of a run, in the console and in the terminal alike.

import { formatCount } from "../../core/text/words.ts";
import type { ReplayPreview } from "./replay.ts";
import { COUNT_LABELS, type Counts, type Run } from "./run.ts";

/** Counts that say something even when they are zero. */
const TELLING_AT_ZERO: (keyof Counts)[] = ["listed", "missed", "objects", "findings", "open", "selected", "replayed"];

export function figuresOf({ kind, counts }: Run): [label: string, count: number][] {
  // A scan's findings are counted as they stand now, and a repair's as it left them.
  const labels = { ...COUNT_LABELS, ...(kind === "repair" && { open: "Findings that it left open" }) };
  return (Object.keys(labels) as (keyof Counts)[]).flatMap((name): [string, number][] => {
    const count = counts[name];
    return count || (count === 0 && TELLING_AT_ZERO.includes(name)) ? [[labels[name], count]] : [];
  });
}

/** Why a dry run's lists are not the whole story. Only without this may an empty one be called "nothing". */
export function limitOfPreview({ state, gaps }: Run, { rehearsed, events, objects }: ReplayPreview): string | null {
  const selected = events + objects;
  if (state === "completed" && rehearsed >= selected) return null;
  if (rehearsed === 0)
    return "The dry run stopped before it had rehearsed anything, so it cannot say what would happen.";
  if (rehearsed < selected)
    return `This covers only the first ${formatCount(rehearsed)} of the ${formatCount(selected)} selected.`;
  return gaps.length > 0
    ? "This leaves out what the dry run did not cover."
    : "This covers only what was read before the dry run stopped.";
}
