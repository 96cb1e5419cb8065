import type { Queryable } from "../../core/db/client.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import type { RerunOptions } from "../../pipeline/ledger/sync-request.ts";
import type { Batch } from "../engine/batch.ts";
import { type Item, itemsAfter } from "../engine/items.ts";
import { SELECTED } from "../engine/replayed.ts";
import type { Selection } from "../records/replay.ts";

/** One event, or one object, that a dry run selected. The first word of its key is its customer's. */
export interface Selected {
  objectKey: string;
  eventId?: string;
  type?: string;
  /** It was selected through the tasks of these consumers. */
  consumers?: string[];
  /** The envelope, as JSON, of an event that was never received. */
  missed?: string;
}

/** The most items of one customer that are kept together. */
const LARGEST_GROUP = 900;

/** It stands under this key until the selection is made. */
export function itemFor(envelope: Envelope): {
  key: string;
  data: Selected & { created: number; customerId: string | null };
} {
  const { id, type, objectKey, created, customerId } = envelope;
  const data = { objectKey, eventId: id, type, created, customerId, missed: JSON.stringify(envelope) };
  return { key: `missed ${id}`, data };
}

/**
 * The next items, up to the end of a customer. What is planned for one event depends on which of the customer's others
 * are read with it, so a dry run and its replay must not cut them apart in different places.
 */
export async function nextSelected(
  db: Queryable,
  runId: string,
  after: string | undefined,
  count: number,
): Promise<Item<Selected>[]> {
  const list = { runId, list: SELECTED };
  const items = await itemsAfter<Selected>(db, list, after, count);
  const last = items[count - 1]?.key;
  return last
    ? [...items, ...(await itemsAfter<Selected>(db, list, last, LARGEST_GROUP, `${last.split(" ")[0]}z`))]
    : items;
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
