import type { Run as Row } from "../../core/db/generated/client.ts";
import type { ReplayPreview, Selection } from "./replay.ts";
import type { ScheduleName } from "./schedules.ts";
import type { Window } from "./window.ts";

export const RUN_KINDS = ["reconcile", "backfill", "drift", "repair", "replay"] as const;
export type RunKind = (typeof RUN_KINDS)[number];

/** Only `completed` means that everything asked for was covered. */
export const RUN_STATES = ["running", "completed", "incomplete", "failed", "cancelled"] as const;
export type RunState = (typeof RUN_STATES)[number];

/** All that a run may count, in the order in which it is shown. */
export const COUNT_LABELS = {
  listed: "Events listed by Stripe",
  unsubscribed: "Of types that the endpoint does not get",
  missed: "Never received",
  recovered: "Recovered",
  resumed: "Accepted and never finished",
  objects: "Objects read",
  imported: "New or changed in the mirror",
  rows: "Rows read from your tables",
  unannounced: "Changes that the endpoint does not subscribe to",
  inFlight: "Changes in flight",
  findings: "Findings",
  repaired: "Findings repaired",
  open: "Findings still open",
  ignored: "Findings ignored",
  selected: "Selected",
  queued: "Queued",
  replayed: "Replayed",
  tasksDone: "Tasks done",
  unfinished: "Reads and tasks not finished",
} as const;
export type Counts = Partial<Record<keyof typeof COUNT_LABELS, number>>;

interface RequestFields {
  window: Window;
  /** Object types. Absent means all. */
  types: string[];
  /** Absent means all. The deployment's own is the empty string. */
  accounts: string[] | "connected";
  /** For a scheduled reconciliation: which lists, and each account's own start in Unix seconds. */
  formats: ("snapshot" | "thin")[];
  starts: Record<string, number>;
  /** For a daily scan: older objects are compared only if they can still change. Unix seconds. */
  recentSince: number;
  /** The team's checks to run. */
  checks: string[];
  /** For a backfill that lists nothing: the state handlers to run over the mirror. */
  handlers: string[];
  selection: Selection;
}

/** A request that has the `Needed` fields, may have the `Optional` ones, and has no other. */
type RequestWith<Needed extends keyof RequestFields, Optional extends keyof RequestFields = never> = Pick<
  RequestFields,
  Needed
> &
  Partial<Pick<RequestFields, Optional> & Record<Exclude<keyof RequestFields, Needed | Optional>, undefined>>;

/** What a run was asked to do. */
export type Job =
  | { kind: "reconcile"; request: RequestWith<"window", "accounts" | "formats" | "starts"> }
  | { kind: "backfill"; request: RequestWith<never, "types" | "handlers"> }
  | { kind: "drift"; request: RequestWith<never, "types" | "accounts" | "recentSince" | "checks"> }
  | { kind: "repair"; request: RequestWith<"checks"> }
  | { kind: "replay"; request: RequestWith<"selection", "window"> };

export interface RunReport {
  /** A drift scan's counts before any repair: by type, then by status, which is empty for a type that has none. */
  sides?: Record<string, Record<string, { stripe: number; mirror: number }>>;
  /** A backfill's objects by type. */
  types?: Record<string, number>;
  /** Types whose list Stripe refused. */
  unreadTypes?: string[];
  /** Those of them that the key may not read, and that nothing needs. */
  unmirroredTypes?: string[];
  preview?: ReplayPreview;
  /** What a dry run had to say of its selection, which holds for its replay too. */
  selection?: Pick<Run, "gaps" | "notes">;
}

interface RunProgress {
  id: string;
  state: RunState;
  dryRun: boolean;
  schedule: ScheduleName | null;
  startedBy: string;
  reason: string;
  /** The dry run that was confirmed to start it. */
  previewId: string | null;
  /** What it is doing, in words. */
  activity: string;
  /** From 0 to 1. An estimate, since Stripe's lists do not say how long they are. */
  progress: number;
  counts: Counts;
  report: RunReport;
  /** What it did not cover, as sentences. */
  gaps: string[];
  notes: string[];
  /** Stripe reads spent. */
  reads: number;
  /** Why it is not moving, or why it failed. */
  obstacle: string | null;
  startedAt: Date;
  finishedAt: Date | null;
}

export type Run<Kind extends RunKind = RunKind> = RunProgress & Extract<Job, { kind: Kind }>;

export function runOf(row: Row): Run {
  const { idempotencyKey, claim, step, cursor, failures, lease, dueAt, createdAt, ...shown } = row;
  // Prisma types the JSON columns loosely. Only `insertRunUnlessRepeated` and `Batch.save` write them.
  const stored: Record<keyof Run, unknown> = shown;
  return stored as Run;
}
