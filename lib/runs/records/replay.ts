import { z } from "zod";
import { distinct } from "../../core/collections.ts";
import { splitList, text } from "../../core/input.ts";
import { EVENT_STATES } from "../../pipeline/ledger/settle.ts";
import type { Difference } from "../../pipeline/mirror/differences.ts";
import { windowInput } from "./window.ts";

const MAX_FILTERS = 300;

/** An id or a name, less the quotes that were pasted with it. Blank counts as absent. */
const pasted = text.transform((given) => given.replace(/^[\s"'`“”]+|[\s"'`“”]+$/g, "") || undefined).optional();

const flag = z
  .boolean()
  .transform((given) => given || undefined)
  .optional();

/** An empty list is refused, because leaving a filter out selects more. */
const names = z
  .array(text)
  .transform((given) => splitList(given) ?? [])
  .refine(({ length }) => length > 0 && length <= MAX_FILTERS, `A filter takes 1 to ${MAX_FILTERS} values`);

function namesThat(accepts: (name: string) => boolean, complaint: string): z.ZodType<string[], string[]> {
  return names.transform((given, context) => {
    const lowered = given.map((name) => name.toLowerCase());
    const wrong = lowered.find((name) => !accepts(name));
    if (wrong !== undefined) context.addIssue(`“${wrong.slice(0, 100)}” ${complaint}`);
    return lowered;
  });
}

/** What to replay, from the console, a command or the API. Whatever is given must all hold. */
export const replayInput = z.strictObject({
  ...windowInput.shape,
  by: z
    .enum(["created", "attempted"], "Use created or attempted")
    .optional()
    .describe("Whether the window applies to when events were created (the default) or attempted"),
  eventId: pasted,
  objectId: pasted.describe("An object, or a customer and all of their objects"),
  failureGroup: pasted.describe("The id of a group of failures"),
  held: flag.describe("The held tasks"),
  types: namesThat((type) => /^[\w.*[\]]{1,255}$/.test(type), "is not an event type such as invoice.paid or invoice.*")
    .optional()
    .describe("Event types, in which * stands for anything"),
  states: namesThat(
    (state) => EVENT_STATES.some((known) => known === state),
    `is not one of ${EVENT_STATES.join(", ")}`,
  )
    .optional()
    .describe(`Any of ${EVENT_STATES.join(", ")}`),
  release: pasted.describe("Only what this release attempted"),
  consumers: names.optional().describe("Only these handlers and destinations"),
  history: flag.describe("Also what came before their start"),
  resend: flag.describe("Also send to destinations that have already accepted the event"),
  redo: flag.describe("Run one handler's completed effects again, under new idempotency keys"),
  onlyChanged: flag.describe("Redo only the effects whose input has changed"),
  keys: z
    .array(text)
    .transform((given) => distinct(given.filter(Boolean)))
    .refine(({ length }) => length > 0 && length <= MAX_FILTERS, `A redo takes 1 to ${MAX_FILTERS} keys`)
    .optional()
    .describe("Redo only the effects with these keys"),
});

export type ReplayInput = z.input<typeof replayInput>;
export type Selection = Omit<z.output<typeof replayInput>, keyof typeof windowInput.shape>;

/** What would become of one `write` or `once` of a handler, or of one event for a destination. */
export const PREDICTIONS = {
  error: "Failed in the dry run",
  unknown: "Stopped: its outcome is unknown and needs a person",
  redo: "Would run again under a new idempotency key",
  resend: "Would be sent again",
  run: "Would run",
  retry: "Would be tried again with its first input",
  send: "Would be sent",
  write: "Would write",
  done: "Skipped as done",
  unchanged: "Not redone: its input is the same",
  unchosen: "Not redone: its key was not chosen",
  sent: "Skipped as sent",
  history: "Skipped as history",
  aside: "Skipped as held or dismissed",
} as const;
export type Prediction = keyof typeof PREDICTIONS;

export interface PreviewedEffect {
  consumer: string;
  verdict: Prediction;
  /** The key of a `once`, the name of a `write`, the type of an event, or an error's message. */
  name: string;
  objectId: string;
  eventId: string | null;
  /** The input of a `once`, or the value of a `write`, as JSON text. A long one is cut short. */
  input?: string;
  /** The input that a `once` was given when it last ran. */
  storedInput?: string;
  /** The two differ. */
  isChanged?: boolean;
}

export interface PreviewedChange {
  objectId: string;
  objectType: string;
  kind: "created" | "updated" | "deleted";
  differences: Difference[];
}

/** A dry run's result. It stands in the run's `report.preview`. */
export interface ReplayPreview {
  /** Selected events, those never received among them. */
  events: number;
  /** Objects selected for themselves, with no event. */
  objects: number;
  eventsByType: Record<string, number>;
  /** How many of the selected were rehearsed. If it is not all, the verdicts and changes cover only these. */
  rehearsed: number;
  /** About how many Stripe reads the whole replay will take. */
  reads: number;
  /** By handler or destination. */
  verdicts: Record<string, Partial<Record<Prediction, number>>>;
  /** How many of those have an input that is not the stored one. Absent if none has. */
  changedInputs?: ReplayPreview["verdicts"];
  /** The first of each consumer and verdict, and the first of those whose input has changed. */
  effects: PreviewedEffect[];
  changedObjects: number;
  /** The first few. */
  changes: PreviewedChange[];
  /** The deployment's handlers and destinations at the time. */
  projectFingerprint: string | null;
}
