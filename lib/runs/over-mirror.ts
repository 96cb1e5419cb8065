import type { Actor } from "../auth/roles.ts";
import { requireRole } from "../auth/roles.ts";
import { distinct } from "../core/collections.ts";
import { transact } from "../core/db/transact.ts";
import { refuseInput, splitList } from "../core/input.ts";
import { BACKGROUND_SYNC } from "../core/work.ts";
import { STATE_KINDS } from "../pipeline/consumers/consumer.ts";
import { loadTriggers } from "../pipeline/consumers/triggers.ts";
import { requestSyncs } from "../pipeline/ledger/sync-queue.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import type { Batch, Outcome, Step } from "./engine/batch.ts";
import type { WaitCursor } from "./engine/settle.ts";
import { queuedBy, SETTLE, waitFor } from "./engine/settle.ts";
import type { Submission } from "./engine/start.ts";
import { startRun } from "./engine/start.ts";
import type { Run } from "./records/run.ts";

const AT_ONCE = 1000;
const MOST_QUEUED = 4000;

/** Starts a backfill that lists nothing at Stripe: it runs state handlers over what the mirror has. */
export async function startOverMirror(
  pipeline: Pipeline,
  actor: Actor,
  input: Submission & { handlers: string[] },
): Promise<Run> {
  requireRole(actor, "engineer");
  const triggers = (await loadTriggers(pipeline.db)).filter(({ kind }) => STATE_KINDS.includes(kind));
  const names = distinct(triggers.map(({ name }) => name));
  const handlers = splitList(input.handlers) ?? refuseInput("Name a handler.");
  const unknown = handlers.find((name) => !names.includes(name));
  if (unknown)
    refuseInput(
      `"${unknown.slice(0, 100)}" is not an onCustomer or onObject handler of the deployment. There are: ${names.join(", ") || "none"}.`,
    );
  const types = triggers
    .filter(({ name }) => handlers.includes(name))
    .flatMap(({ kind, types }) => (kind === "object" ? types : ["customer"]));
  return startRun(pipeline, actor, { kind: "backfill", request: { handlers, types: distinct(types) }, input });
}

async function queueNext(batch: Batch<WaitCursor & { after: string }, "backfill">): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  const { types, handlers: consumers } = run.request;
  const queued = await queuedBy(batch);
  if (queued.waiting >= MOST_QUEUED) return { waitSeconds: waitFor(batch, queued).waitSeconds };
  const objects = await pipeline.db.mirroredObject.findMany({
    where: { type: { in: types }, deleted: false, key: { gt: cursor.after ?? "" } },
    select: { key: true },
    orderBy: { key: "asc" },
    take: AT_ONCE,
  });
  if (objects.length === 0) return "done";
  Object.assign(cursor, { after: objects.at(-1)?.key, waitingSince: undefined });
  await transact(pipeline.db, async (tx) => {
    await batch.save(tx);
    await requestSyncs(
      tx,
      objects.map(({ key }) => ({ key, cause: "backfill", background: true, runId: run.id, options: { consumers } })),
    );
  });
  batch.count({ objects: objects.length });
  await pipeline.wake(BACKGROUND_SYNC);
  return "more";
}

export const OVER_MIRROR_STEPS: Step[] = [
  { activity: "Running handlers over the mirror", weight: 8, advance: queueNext },
  SETTLE,
];
