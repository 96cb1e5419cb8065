import { deriveFulfillments } from "../../pipeline/billing/fulfillments.ts";
import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { transact } from "../../core/db/transact.ts";
import { withoutErased } from "../../pipeline/erasure/hooks.ts";
import { loadMirrored, loadSubject, type Subject } from "../../pipeline/handlers/subject.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import { recordEvents } from "../../pipeline/ledger/record.ts";
import type { Batch } from "../engine/batch.ts";
import { differencesBetween } from "../../pipeline/mirror/differences.ts";
import { passFences } from "../../pipeline/mirror/fences.ts";
import type { Found, Request, Visit } from "../../pipeline/mirror/refresh.ts";
import { writeMirror } from "../../pipeline/mirror/write-mirror.ts";
import { loadTriggers } from "../../pipeline/consumers/triggers.ts";
import { strongestOf } from "../../pipeline/tasks/create.ts";
import { type PlannedTask, planFulfillmentTasks, planTasks } from "../../pipeline/tasks/plan.ts";
import type { PreviewedChange } from "../records/replay.ts";

export interface RehearsedTask extends PlannedTask {
  /** The state of the task that exists for its occasion. */
  existing?: string;
  subject?: Subject | null;
}

export interface RehearsedCommit {
  changes: (PreviewedChange & { key: string })[];
  tasks: RehearsedTask[];
  /** What would be planned too if history were included. */
  history: PlannedTask[];
}

const ROLL_BACK = new Error("A dry run commits nothing");

function nameOf({ consumer, occasion }: Pick<PlannedTask, "consumer" | "occasion">): string {
  return `${consumer} ${occasion}`;
}

function withHistory<Asking extends { requests: Request[] }>(asking: Asking): Asking {
  return {
    ...asking,
    requests: asking.requests.map((request) =>
      request.orders ? { ...request, orders: { ...request.orders, history: true } } : request,
    ),
  };
}

function changeOf({ key, ref, found }: Visit, before: Found | undefined): RehearsedCommit["changes"][number] {
  const differences = before && found ? differencesBetween(before.data, found.data) : [];
  return {
    key,
    objectId: ref.id,
    objectType: ref.type,
    kind: found?.deleted ? "deleted" : before ? "updated" : "created",
    differences,
  };
}

async function commitForShow(
  tx: Queryable,
  batch: Batch,
  read: Visit[],
  missed: Envelope[],
  mark: number,
): Promise<RehearsedCommit> {
  // For its locks, taken in the order of a real commit. Nothing is kept, so no read needs to be turned away.
  const passage = await passFences(tx, read, mark);
  const { accepted: visits, before } = await withoutErased(tx, { ...passage, accepted: read });
  const changed = await writeMirror(tx, visits, before);
  const news = await deriveFulfillments(tx, visits, batch.installation.installedAt);
  const triggers = await loadTriggers(tx);
  const plan = (as: <Asking extends { requests: Request[] }>(asking: Asking) => Asking): PlannedTask[] => [
    ...visits.flatMap((visit) => planTasks(triggers, as(visit), changed.has(visit.key), mark)),
    ...news.flatMap((one) => planFulfillmentTasks(triggers, as(one))),
  ];
  const planned = groupBy(
    plan((asking) => asking),
    nameOf,
  );
  const tasks: RehearsedTask[] = [...planned.values()].map(strongestOf);

  const existing = await tx.$queryRaw<{ consumer: string; occasion: string; state: string }[]>`
    SELECT consumer, occasion, state FROM jsonb_to_recordset(${json(tasks)}::jsonb) AS (consumer text, occasion text)
    JOIN hookledger.tasks USING (occasion, consumer)`;
  const states = new Map(existing.map((task) => [nameOf(task), task.state]));
  if (missed.length > 0)
    await recordEvents(
      tx,
      missed.map((envelope) => ({ envelope, secret: null })),
    );
  const found = new Map(visits.map((visit) => [visit.key, visit.found]));
  for (const task of tasks) {
    task.existing = states.get(nameOf(task));
    if (task.kind === "forward" || task.kind === "correction") continue;
    const { eventId = null, fulfillmentId = null, objectKey } = task;
    task.subject = await loadSubject(
      tx,
      { eventId, fulfillmentId },
      found.get(objectKey) ?? (await loadMirrored(tx, objectKey)),
    );
  }
  return {
    changes: visits.filter(({ key }) => changed.has(key)).map((visit) => changeOf(visit, before.get(visit.key))),
    tasks,
    history: plan(withHistory).filter((task) => !planned.has(nameOf(task))),
  };
}

/** Goes through a real commit and rolls it back, so that a dry run cannot plan otherwise than its replay will. */
export async function rehearseCommit(
  batch: Batch,
  visits: Visit[],
  missed: Envelope[],
  mark: number,
): Promise<RehearsedCommit> {
  let rehearsed: RehearsedCommit = { changes: [], tasks: [], history: [] };
  await transact(batch.runtime.db, async (tx) => {
    rehearsed = await commitForShow(tx, batch, visits, missed, mark);
    throw ROLL_BACK;
  }).catch((error: unknown) => {
    if (error !== ROLL_BACK) throw error;
  });
  return rehearsed;
}
