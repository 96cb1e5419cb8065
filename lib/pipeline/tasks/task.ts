import type { Queryable } from "../../core/db/client.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { FailedAttempt } from "../ledger/report.ts";

export type TaskKind = "customer" | "object" | "event" | "fulfillment" | "forward" | "correction";

export interface PlannedTask {
  consumer: string;
  kind: TaskKind;
  /** What it is about. A consumer gets one task for each key. The column is `occasion`. */
  dedupeKey: string;
  objectKey: string;
  cause: string;
  background: boolean;
  runId?: string | null;
  redoId?: string | null;
  eventId?: string | null;
  fulfillmentId?: string | null;
  /** The events that are not processed until it is done. */
  eventIds: string[];
  /** Unix milliseconds. Defaults to now. */
  orderedAt?: number;
  delaySeconds?: number;
  /** For a task that is not safe to repeat: it is held if a restored backup may have forgotten that it ran. */
  happenedAt?: number;
  /** What becomes of a task that exists for this dedupeKey. By default it is left as it is. */
  revive?: "unless_done" | "always";
  /** It also runs if it is held or was dismissed, although nothing records whether its effects have happened. */
  force?: boolean;
  /** It is from before its consumer's start, so it is not created. A dry run lists it as skipped. */
  isHistory?: boolean;
}

export interface Task {
  id: bigint;
  consumer: string;
  kind: TaskKind;
  objectKey: string;
  eventId: string | null;
  fulfillmentId: string | null;
  cause: string;
  background: boolean;
  runId: string | null;
  redoId: string | null;
  /** Counts this one. */
  attempts: number;
  lease: string;
  orderedAt: Date;
  /** Since its first attempt. */
  triedForSeconds: number;
}

/** What names an attempt in the log, in its span and to `onError`. */
export function aboutAttempt({ consumer, objectKey, eventId, attempts }: Task): Omit<FailedAttempt, "willRetry"> {
  return { consumer, objectId: refOf(objectKey).id, eventId: eventId ?? undefined, attempt: attempts };
}

/** The events that wait for any of these tasks. */
export async function eventsOfTasks(tx: Queryable, tasks: readonly { id: bigint }[]): Promise<string[]> {
  if (tasks.length === 0) return [];
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT event_id AS id FROM hookledger.task_events WHERE task_id = ANY(${tasks.map(({ id }) => id)}::bigint[])`;
  return rows.map(({ id }) => id);
}

export interface Success {
  result: string | null;
  followUp?: PlannedTask;
}

/** A task whose reads are done. What is left runs under its time limit. */
export type Action = (signal: AbortSignal) => Promise<Success>;
