import { formatCount, shortened } from "../lib/core/text/words.ts";
import { masked } from "../lib/inspect/views/mask.ts";
import { FINDING_CAUSES, FINDING_KINDS, type Finding } from "../lib/runs/records/finding.ts";
import { PREDICTIONS, type PreviewedEffect, type ReplayPreview } from "../lib/runs/records/replay.ts";
import type { Run } from "../lib/runs/records/run.ts";
import { choicesOf, type EffectGroup, effectGroupsOf, figuresOf, limitOfPreview } from "../lib/runs/records/wording.ts";
import { table } from "./table.ts";

const TITLES = {
  reconcile: "Reconciliation",
  backfill: "Backfill",
  drift: "Drift scan",
  repair: "Repair",
  replay: "Replay",
};
const ENDINGS = {
  running: "is running",
  completed: "completed",
  incomplete: "is incomplete",
  failed: "failed",
  cancelled: "was cancelled",
};
const FIELDS_SHOWN = 5;
const EFFECTS_SHOWN = 10;
const LONGEST_INPUT = 200;
const CHANGES_SHOWN = 10;

/** Stripe's and the team's text must not steer the terminal. */
function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return plain(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

function describeEffect({ name, objectId, input, storedInput, isChanged }: PreviewedEffect): string {
  const value = (text = "nothing"): string => shortened(text, LONGEST_INPUT);
  const values = isChanged ? `: ${value(storedInput)} → ${value(input)}` : input ? `: ${value(input)}` : "";
  return plain(`  ${name}${name.includes(objectId) ? "" : ` for ${objectId}`}${values}`);
}

function describeEffects({ consumer, verdict, count, changed, effects }: EffectGroup): string {
  const listed = effects.slice(0, EFFECTS_SHOWN).map(describeEffect);
  return [
    `${consumer}  ${formatCount(count)}  ${PREDICTIONS[verdict]}${changed > 0 ? ` (${formatCount(changed)} with a changed input)` : ""}`,
    ...listed,
    ...(count > listed.length ? [`  and ${formatCount(count - listed.length)} more`] : []),
  ].join("\n");
}

function describePreview(run: Run, preview: ReplayPreview): string[] {
  const { eventsByType, changedObjects, changes, reads, rehearsed } = preview;
  const limit = limitOfPreview(run, preview);
  if (limit && rehearsed === 0) return [table(Object.entries(eventsByType)), limit];
  const outcomes = effectGroupsOf(preview).map(describeEffects).join("\n");
  const changed = changes
    .slice(0, CHANGES_SHOWN)
    .flatMap(({ objectId, kind, differences }) => [
      `  ${plain(objectId)} ${kind}`,
      ...differences
        .slice(0, FIELDS_SHOWN)
        .map(({ path, before, after }) => `    ${plain(path)}: ${shown(before)} → ${shown(after)}`),
    ]);
  return [
    table(Object.entries(eventsByType)),
    limit ?? "",
    outcomes || (limit ? "" : "No handler or destination would do anything."),
    [`Objects that would change in the mirror: ${changedObjects}`, ...changed].join("\n"),
    `Stripe reads needed: about ${reads}`,
  ];
}

export function describeRun(stored: Run): string {
  const run = masked(stored);
  const { id, kind, state, dryRun, request, report, gaps, notes, reads, obstacle } = run;
  const sides = Object.entries(report.sides ?? {})
    .sort()
    .flatMap(([type, statuses]) =>
      Object.entries(statuses).map(([status, { stripe, mirror }]) => [type, status || "-", stripe, mirror]),
    );
  const choices = choicesOf(request.selection);
  const heading = [
    `${TITLES[kind]} ${id}${dryRun ? " (dry run)" : ""} ${ENDINGS[state]}.`,
    request.window && `Window: ${request.window.text}${request.selection?.by === "attempted" ? ", by attempt" : ""}`,
    choices.length > 0 && `Chosen: ${choices.join(", ")}`,
  ];
  return [
    heading.filter(Boolean).join("\n"),
    table([...figuresOf(run), ["Stripe reads", reads]]),
    table(Object.entries(report.types ?? {}).sort()),
    sides.length > 0 && table([["Type", "Status", "Stripe", "Mirror"], ...sides]),
    ...(report.preview ? describePreview(run, report.preview) : []),
    notes.map(plain).join("\n"),
    gaps.length > 0 && ["Not covered:", ...gaps.map((gap) => `  ${plain(gap)}`)].join("\n"),
    obstacle && plain(obstacle),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function describeFinding({ check, kind, objectId, state, cause, differences }: Finding): string {
  return [
    `${plain(objectId)} (${check}, ${state}): ${FINDING_KINDS[kind]}${cause ? `. ${FINDING_CAUSES[cause]}` : ""}.`,
    ...differences
      .slice(0, FIELDS_SHOWN)
      .map(({ path, here, stripe }) => `  ${plain(path)}: ${shown(here)} here, ${shown(stripe)} by Stripe`),
  ].join("\n");
}
