import type { Difference } from "../../pipeline/mirror/differences.ts";
import type { WindowInput } from "./window.ts";

/** What to replay. It takes a window or one of the first four fields, and whatever is given must all hold. */
export interface Selection {
  eventId?: string;
  /** An object, or a customer with all that is theirs. */
  objectId?: string;
  /** The id of a group of failures. */
  failureGroup?: string;
  /** The tasks held since a backup was restored. */
  held?: boolean;
  /** Whether the window is of when events were created, which is the default, or of when they were attempted. */
  by?: "created" | "attempted";
  /** Event types, in which `*` stands for anything. */
  types?: string[];
  states?: string[];
  /** Only what this release attempted. */
  release?: string;
  /** Only these handlers and destinations run. */
  consumers?: string[];
  /** Also run handlers and destinations on what came before their start. */
  history?: boolean;
  /** Also send to destinations that already took it. */
  resend?: boolean;
  /** Run the completed effects of the one handler in `consumers` again, under new idempotency keys. */
  redo?: boolean;
}

export interface ReplayInput extends Selection, WindowInput {
  idempotencyKey?: string;
}

/** What would become of one `write` or `once` of a handler, or of one event for a destination. */
export const PREDICTIONS = {
  write: "Would write",
  run: "Would run",
  redo: "Would run again under a new idempotency key",
  done: "Skipped as done",
  unknown: "Stopped: its outcome is unknown and needs a person",
  send: "Would be sent",
  resend: "Would be sent again",
  sent: "Skipped as sent",
  history: "Skipped as history",
  aside: "Skipped as held or dismissed",
  error: "The handler threw in the dry run",
} as const;
export type Prediction = keyof typeof PREDICTIONS;

export interface PreviewedEffect {
  consumer: string;
  verdict: Prediction;
  /** The key of a `once`, the name of a `write`, the type of an event, or an error's message. */
  name: string;
  objectId: string;
  eventId: string | null;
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
  /** How many of the selected were rehearsed. If it is not all, the verdicts and changes cover only these, the oldest. */
  rehearsed: number;
  /** About how many Stripe reads the whole replay will take. */
  reads: number;
  /** By handler or destination. */
  verdicts: Record<string, Partial<Record<Prediction, number>>>;
  /** The first few of each consumer and verdict. */
  effects: PreviewedEffect[];
  changedObjects: number;
  /** The first few. */
  changes: PreviewedChange[];
  /** The deployment's handlers and destinations at the time. */
  projectFingerprint: string | null;
}
