import type { Database } from "../../core/db/client.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { keyOf, type ObjectRef, refOf } from "../../stripe/object-ref.ts";
import type { Handler } from "../consumers/consumer.ts";
import { STATE_KINDS } from "../consumers/consumer.ts";
import { requireTeamDatabase, type TeamDatabase } from "../consumers/team-database.ts";
import { loadMirrored } from "../mirror/load.ts";
import type { Pipeline } from "../pipeline.ts";
import { readNow } from "../sync/read-now.ts";
import type { Action, Task } from "../tasks/task.ts";
import { aboutAttempt } from "../tasks/task.ts";
import { GRACE_ENDED } from "../tasks/wake-customers.ts";
import { createEffects, type Effects } from "./effects.ts";
import { withFetchedEvent } from "./fetched-event.ts";
import { loadPrices, type Prices, withLookupKeys } from "./prices.ts";
import { findStale } from "./stale.ts";
import { loadSubjects, type Subject } from "./subject.ts";

export interface Surroundings {
  account: string;
  effects: Effects;
  signal: AbortSignal;
  /** Absent in a dry run. */
  task?: Task;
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
    log: pipeline.log.child(around.task ? aboutAttempt(around.task) : { consumer: handler.name, dryRun: true }),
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
  prices?: Prices,
): Promise<Subject | null> {
  return withLookupKeys(pipeline, task, await withFetchedEvent(pipeline, task, subject), prices);
}

/** What some tasks run on, as the mirror has it. Those that are stale have no subject yet. */
interface Loaded {
  stale: Map<bigint, string[]>;
  subjects: Map<bigint, Subject | null>;
  prices: Prices;
}

async function loadUnlessStale(db: Database, tasks: readonly Task[], stale: Loaded["stale"]): Promise<Loaded> {
  const fresh = tasks.filter(({ id }) => !stale.has(id));
  const loaded = await loadSubjects(db, fresh);
  const placed = fresh.flatMap(({ objectKey }, index) => {
    const subject = loaded[index];
    return subject && "fulfillment" in subject ? [{ ...subject, account: refOf(objectKey).account }] : [];
  });
  const subjects = new Map(fresh.map(({ id }, index) => [id, loaded[index] ?? null]));
  return { stale, subjects, prices: await loadPrices(db, placed) };
}

async function readRelated(pipeline: Pipeline, { background }: Task, ref: ObjectRef): Promise<StripeObject | null> {
  let related = await loadMirrored(pipeline.db, keyOf(ref));
  if (!related) {
    await readNow(pipeline, [ref], { cause: "related", background });
    related = await loadMirrored(pipeline.db, keyOf(ref));
  }
  return related && !related.deleted ? related.data : null;
}

/** Prepares each task of a round when it is next, from a few queries for them all, and from Stripe if it has waited. */
export function prepareHandling(
  pipeline: Pipeline,
  handler: Handler,
  round: readonly Task[],
  listAhead: (task: Task) => Promise<void>,
): (task: Task) => Promise<Action> {
  const { db } = pipeline;
  const load = async (tasks: readonly Task[]): Promise<Loaded> =>
    loadUnlessStale(db, tasks, await findStale(db, tasks));
  let atFirst: Promise<Loaded> | undefined;
  let afterListing: Promise<Loaded> | undefined;

  async function readAndLoad(task: Task, keys: string[], cause: "related" | "check"): Promise<Loaded> {
    await readNow(pipeline, keys.map(refOf), { cause, background: task.background });
    return loadUnlessStale(db, [task], new Map());
  }

  async function loadFresh(task: Task): Promise<Loaded> {
    // Access must not end over a payment whose events were lost.
    if (task.cause === GRACE_ENDED) return readAndLoad(task, [task.objectKey], "check");
    atFirst ??= load(round);
    const first = await atFirst;
    if (!first.stale.has(task.id)) return first;
    afterListing ??= listAhead(task).then(() => load(round.filter(({ id }) => first.stale.has(id))));
    const second = await afterListing;
    const keys = second.stale.get(task.id);
    return keys ? readAndLoad(task, keys, "related") : second;
  }

  return async (task) => {
    const { subjects, prices } = await loadFresh(task);
    const subject = await completeSubject(pipeline, task, subjects.get(task.id) ?? null, prices);
    return async (signal) => {
      if (!subject) return { result: "Nothing is left to run on" };
      const effects = createEffects(pipeline, task, signal, handler.timeoutSeconds);
      const read = (ref: ObjectRef): Promise<StripeObject | null> => readRelated(pipeline, task, ref);
      const around = { account: refOf(task.objectKey).account, effects, signal, read, task };
      return { result: await effects.complete(() => callHandler(pipeline, handler, subject, around)) };
    };
  };
}
