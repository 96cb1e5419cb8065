import type { Finding as FindingRow } from "../../core/db/generated/client.ts";

export const FINDING_KINDS = {
  missing: "In Stripe, and missing from the mirror",
  gone: "In the mirror, and gone from Stripe",
  different: "Fields differ from Stripe's",
  no_row: "In Stripe, with no row in your table",
  no_object: "A row in your table, with nothing in Stripe to match",
  unfulfilled: "Paid, with no fulfilment",
  unfinished: "Its fulfilment tasks did not finish",
  refund_failed: "A refund failed, and the money is owed to the customer",
  wrong_access: "Access disagrees with the subscription",
} as const;
export type FindingKind = keyof typeof FINDING_KINDS;

/** The likely reasons why the mirror fell behind. */
export const FINDING_CAUSES = {
  event_never_received: "Stripe made an event that was never received",
  event_dead: "Its event was received, and reading the object failed for good",
  no_event: "No missed event explains it",
  before_installation: "It is older than the installation, and was never backfilled",
  unknown_to_key: "This type cannot be deleted, so it probably belongs to a different account or sandbox than the key",
} as const;
export type FindingCause = keyof typeof FINDING_CAUSES;

export const FINDING_STATES = ["open", "repaired", "ignored"] as const;
export type FindingState = (typeof FINDING_STATES)[number];

export const BUILT_IN_CHECKS = ["mirror", "fulfillment", "access"];

export interface FieldDifference {
  path: string;
  /** What the mirror, or the team's table, holds. Absent where the field is. */
  here?: unknown;
  /** What it should hold, going by Stripe. */
  stripe?: unknown;
}

export interface Finding {
  id: string;
  /** One of `BUILT_IN_CHECKS`, or the name of a team's check. */
  check: string;
  kind: FindingKind;
  objectId: string;
  objectType: string;
  objectKey: string;
  customerId: string | null;
  differences: FieldDifference[];
  cause: FindingCause | null;
  state: FindingState;
  /** How it was repaired, or who ignored it and why. */
  resolution: string | null;
  /** The runs that found it, oldest first. */
  runIds: string[];
  firstSeenAt: Date;
  lastSeenAt: Date;
  /** When the disagreement was seen to be gone. */
  closedAt: Date | null;
}

export function findingOf(row: FindingRow): Finding {
  const stored: Record<keyof Finding, unknown> = { ...row, id: String(row.id) };
  return stored as Finding;
}
