import { messageOf } from "../../core/errors.ts";
import { asMirrored } from "../../pipeline/erasure/erased.ts";
import { dueObject, type Refresh } from "../../pipeline/mirror/refresh.ts";
import { readBatch } from "../../pipeline/sync/read-batch.ts";
import { refOf } from "../../stripe/object-ref.ts";
import { shouldWait } from "../../stripe/read-errors.ts";
import type { Batch } from "../engine/batch.ts";

/** Retrieving this many objects singly takes some seconds. */
const AT_ONCE = 50;

/** How many objects to read in one go. */
export function readingRoom(batch: Batch): number {
  return Math.min(AT_ONCE, batch.readsLeft());
}

/** Reads objects as a sync would store them, and commits nothing. One that cannot be read is left out, and becomes a gap. */
export async function readFresh(
  batch: Batch,
  wanted: readonly { key: string; listedAt?: number | null }[],
): Promise<Refresh[]> {
  const read: Refresh[] = [];
  let left = wanted.map(({ key, listedAt }) => dueObject(refOf(key), { cause: "drift", background: true, listedAt }));
  while (left.length > 0) {
    const some = await readBatch(batch.pipeline, batch.reader, batch.installation, left);
    if (batch.reader.outage) throw batch.reader.outage;
    read.push(...some.read);
    for (const { object, error } of some.deferred) {
      if (shouldWait(error)) throw error;
      if (error !== undefined) batch.gap(`${object.ref.id} could not be read. ${messageOf(error)}`);
    }
    left = some.deferred.flatMap(({ object, error }) => (error === undefined ? [object] : []));
  }
  return (await asMirrored(batch.pipeline.db, read)).refreshes;
}
