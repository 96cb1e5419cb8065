import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import type { RerunOptions } from "../../pipeline/ledger/sync-request.ts";
import type { Batch } from "../engine/batch.ts";
import type { Selection } from "../records/replay.ts";

/** One event, or one object, that a dry run selected. Its key begins with its time, so the list runs oldest first. */
export interface Selected {
  objectKey: string;
  eventId?: string;
  type?: string;
  /** It was selected through the tasks of these consumers. */
  consumers?: string[];
  /** The envelope, as JSON, of an event that was never received. */
  missed?: string;
}

export function itemFor(envelope: Envelope): { key: string; data: Selected } {
  const { id, type, objectKey, created } = envelope;
  const key = `${String(Math.floor(created)).padStart(12, "0")} ${id}`;
  return { key, data: { objectKey, eventId: id, type, missed: JSON.stringify(envelope) } };
}

export function optionsFor(selection: Selection, item: Selected): RerunOptions {
  const { consumers, history, resend, redo, eventId, failureGroup, held } = selection;
  // What was never received has nothing to repeat. If it comes in before the replay does, it must not run twice.
  if (item.missed) return { consumers, history };
  return {
    consumers: item.consumers ?? consumers,
    // What a consumer has a task for is not history to it.
    history: history || item.consumers !== undefined,
    resend,
    redo,
    named: eventId || failureGroup ? true : held,
  };
}

export type ReplayBatch = Batch<object, "replay">;
