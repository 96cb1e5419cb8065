import type { Database } from "../../core/db/client.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { keyOf, type ObjectRef, refOf } from "../../stripe/object-ref.ts";
import { joinIdsOf } from "../../stripe/purchase-ids.ts";
import { loadMembers } from "../billing/load-members.ts";
import type { Handler } from "../consumers/consumer.ts";
import { STATE_KINDS } from "../consumers/consumer.ts";
import { requireTeamDatabase, type TeamDatabase } from "../consumers/team-database.ts";
import type { Mirrored } from "../mirror/load.ts";
import { loadMirrored } from "../mirror/load.ts";
import type { Pipeline } from "../pipeline.ts";
import { readNow } from "../sync/read-now.ts";
import type { Action, Task } from "../tasks/task.ts";
import { GRACE_ENDED } from "../tasks/wake-customers.ts";
import { createEffects, type Effects } from "./effects.ts";
import { withFetchedEvent } from "./fetched-event.ts";
import { withLookupKeys } from "./prices.ts";
import { loadSubject, type Subject } from "./subject.ts";

/** A mirror older than this is read again before a handler acts on it. */
const FRESH_FOR_SECONDS = 60;

export interface Surroundings {
  account: string;
  effects: Effects;
  signal: AbortSignal;
  read(ref: ObjectRef): Promise<StripeObject | null>;
}

/** Calls a team's function, in a real attempt or a dry run. Returns its sentence. */
export async function callHandler(
  pipeline: Pipeline,
  handler: Handler,
  subject: Subject,
  around: Surroundings,
): Promise<string | null> {
  const { account, effects, signal } = around;
  // A backfill or a repair must always be able to run a handler that writes state.
  const allowed = ({ write, once }: Record<"write" | "once", unknown>): object =>
    STATE_KINDS.includes(handler.kind) ? { write } : { write, once };
  const context = {
    ...subject,
    account: account || undefined,
    stripe: pipeline.stripe.client,
    signal,
    ...allowed(effects),
    within(db: TeamDatabase<unknown>) {
      requireTeamDatabase(db);
      return allowed(effects.within(db));
    },
    read: async (type: string, id: string | { id: string } | null | undefined) =>
      id ? around.read({ id: typeof id === "string" ? id : id.id, type, account }) : null,
  };
  const sentence = await handler.run(context as never);
  return typeof sentence === "string" ? sentence : null;
}

/** Adds what only Stripe can say. It may read, so it must not run in a transaction. */
export async function completeSubject(
  pipeline: Pipeline,
  task: Pick<Task, "objectKey" | "background">,
  subject: Subject | null,
): Promise<Subject | null> {
  return withLookupKeys(pipeline, task, await withFetchedEvent(pipeline, task, subject));
}

/** For a fulfilment, the charges and disputes too: they are what can stop it. */
async function refsBehind(db: Database, task: Task, { data }: Mirrored): Promise<ObjectRef[]> {
  const members = task.fulfillmentId ? await loadMembers(db, joinIdsOf(data)) : [];
  const decisive = members.filter((member) => member.data.object === "charge" || member.data.object === "dispute");
  return [task.objectKey, ...decisive.map(({ key }) => key)].map(refOf);
}

async function hasWaited(db: Database, task: Task, mirrored: Mirrored): Promise<boolean> {
  if (mirrored.deleted) return false;
  if (task.attempts > 1 || task.triedForSeconds > 1 || mirrored.ageSeconds > FRESH_FOR_SECONDS) return true;
  if (!task.fulfillmentId) return false;
  // A later event can have kept the invoice fresh while the charge aged.
  const since = new Date(Date.now() - FRESH_FOR_SECONDS * 1000);
  return (
    (await db.fulfillment.count({ where: { id: task.fulfillmentId, verified: true, changedAt: { gt: since } } })) === 0
  );
}

/** Loads what the handler runs on, from Stripe if the task has waited. */
export async function prepareHandler(pipeline: Pipeline, handler: Handler, task: Task): Promise<Action> {
  const { db } = pipeline;
  const request = { cause: "related", background: task.background } as const;
  const isCustomer = task.kind === "customer";
  // Any change to a customer makes a new task, so waiting does not make one stale. A payment whose events were lost does.
  if (isCustomer && (task.attempts > 1 || task.cause === GRACE_ENDED))
    await readNow(pipeline, [refOf(task.objectKey)], { ...request, cause: "check" });
  let mirrored = isCustomer ? undefined : await loadMirrored(db, task.objectKey);
  if (mirrored && (await hasWaited(db, task, mirrored))) {
    await readNow(pipeline, await refsBehind(db, task, mirrored), request);
    mirrored = await loadMirrored(db, task.objectKey);
  }
  const subject = await completeSubject(pipeline, task, await loadSubject(db, task, mirrored));

  async function read(ref: ObjectRef): Promise<StripeObject | null> {
    let related = await loadMirrored(db, keyOf(ref));
    if (!related) {
      await readNow(pipeline, [ref], request);
      related = await loadMirrored(db, keyOf(ref));
    }
    return related && !related.deleted ? related.data : null;
  }

  return async (signal) => {
    if (!subject) return { result: "Nothing is left to run on" };
    const effects = createEffects(pipeline, task, signal, handler.timeoutSeconds);
    const around = { account: refOf(task.objectKey).account, effects, signal, read };
    return { result: await effects.complete(() => callHandler(pipeline, handler, subject, around)) };
  };
}
