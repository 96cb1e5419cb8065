// What may be said of a run, in the console and in the terminal alike.

import { formatCount, plural } from "../../core/text/words.ts";
import { PREDICTIONS, type Prediction, type PreviewedEffect, type ReplayPreview, type Selection } from "./replay.ts";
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

/** What one handler or destination would do in one way. */
export interface EffectGroup {
  consumer: string;
  verdict: Prediction;
  count: number;
  /** How many have an input that is not the stored one. */
  changed: number;
  /** Those that are listed, the changed ones first. */
  effects: PreviewedEffect[];
}

export function effectGroupsOf({ verdicts, changedInputs, effects }: ReplayPreview): EffectGroup[] {
  return (Object.keys(PREDICTIONS) as Prediction[]).flatMap((verdict) =>
    Object.entries(verdicts).flatMap(([consumer, { [verdict]: count }]) => {
      const own = effects.filter((effect) => effect.consumer === consumer && effect.verdict === verdict);
      own.sort((a, b) => Number(b.isChanged ?? false) - Number(a.isChanged ?? false));
      return count
        ? { consumer, verdict, count, changed: changedInputs?.[consumer]?.[verdict] ?? 0, effects: own }
        : [];
    }),
  );
}

/** What a replay was told to do beyond the usual. */
export function choicesOf({ history, resend, redo, onlyChanged, keys }: Selection = {}): string[] {
  const choices = [
    history && "include history",
    resend && "send again",
    redo && "redo completed effects",
    onlyChanged && "only changed inputs",
    keys && `only ${plural(keys.length, "chosen key")}`,
  ];
  return choices.filter((choice) => typeof choice === "string");
}
