import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { FenceCheck } from "../mirror/fences.ts";
import type { Task } from "../tasks/task.ts";
import { anyErasure, asMirrored, candidateOf, erasedAmong, eventIdsOf, idsCoveredBy } from "./erased.ts";
import { forgetHandlerText, forgetPayloads } from "./forget.ts";
import { scrub } from "./scrub.ts";

/** Within a sync's commit: what it goes on to store of an erased customer, and the events behind it, are scrubbed. */
export async function withoutErased(tx: Queryable, fenced: FenceCheck): Promise<FenceCheck> {
  const { refreshes: accepted, erased } = await asMirrored(tx, fenced.accepted);
  if (erased.size === 0) return fenced;
  await forgetPayloads(tx, accepted.filter(({ key }) => erased.has(key)).flatMap(eventIdsOf));
  const candidates = accepted.map(({ key, found }) => ({ key, data: found?.data }));
  const data = [...idsCoveredBy(erased, candidates)].map(([id, subject]) => ({ id, subject }));
  await tx.erasedObject.createMany({ data, skipDuplicates: true });
  // A new charge can show that a dispute which came before it is this customer's too.
  await tx.erasure.updateMany({
    where: { subject: { in: distinct(erased.values()) } },
    data: { sweepAt: new Date() },
  });
  // A row that the erasure has yet to reach must not pass into the history.
  const before = new Map(fenced.before);
  for (const [key, found] of before) if (erased.has(key)) before.set(key, { ...found, data: scrub(found.data) });
  return { ...fenced, accepted, before };
}

/** For events that are forwarded with no commit before them, because their object could not be read. */
export async function forgetPayloadsIfErased(tx: Queryable, eventIds: string[]): Promise<void> {
  if (eventIds.length === 0 || !(await anyErasure(tx))) return;
  const select = { id: true, objectKey: true, customerId: true, payload: true };
  const events = await tx.event.findMany({ where: { id: { in: eventIds } }, select });
  const erased = await erasedAmong(tx, events.map(candidateOf));
  await forgetPayloads(
    tx,
    events.flatMap(({ id, objectKey }) => (erased.has(objectKey) ? id : [])),
  );
}

/** Within the commit that records attempts. A handler can bring personal data of its own, from the team's tables. */
export async function forgetIfErased(tx: Queryable, attempts: readonly { task: Task }[]): Promise<void> {
  const erased = await erasedAmong(
    tx,
    attempts.map(({ task }) => ({ key: task.objectKey, eventIds: [task.eventId] })),
  );
  if (erased.size > 0) await forgetHandlerText(tx, [...erased.keys()]);
}
