import { distinct, groupBy } from "../../core/collections.ts";
import type { Core } from "../../core/core.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { json } from "../../core/db/json.ts";
import { transact } from "../../core/db/transact.ts";
import { HookledgerError } from "../../core/errors.ts";
import { writeFulfillments } from "../billing/fulfillments.ts";
import { loadTriggers } from "../consumers/triggers.ts";
import { deriveCustomers } from "../customers/derive.ts";
import { isCustomerHandler } from "../customers/parts.ts";
import { withoutErased } from "../erasure/hooks.ts";
import type { SettledEvent } from "../ledger/settle.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import { answerSyncs } from "../ledger/sync-queue.ts";
import type { SyncRequest } from "../ledger/sync-request.ts";
import { passFences } from "../mirror/fences.ts";
import { type Deferral, eventsOf, type Refresh, reasonIgnored, unitOf } from "../mirror/refresh.ts";
import type { Change } from "../mirror/write-mirror.ts";
import { writeMirror } from "../mirror/write-mirror.ts";
import type { CreatedTasks } from "../tasks/create.ts";
import { createTasks } from "../tasks/create.ts";
import { planTasks } from "../tasks/plan.ts";
import { planCorrections } from "../tasks/plan-corrections.ts";
import { planCustomerTasks, requestWholeCustomers } from "../tasks/plan-customers.ts";
import { planFulfillmentTasks } from "../tasks/plan-fulfillments.ts";
import { FOREIGN } from "./ownership.ts";
import { requestPayoutTransactions } from "./payout-transactions.ts";

/** Keeps each transaction short, whatever the size of the batch. */
const OBJECTS_PER_COMMIT = 400;

export interface CommitContext {
  /** Taken before the reads. */
  watermark: number;
  installation: Installation;
  inngestRunId?: string;
}

export interface Committed {
  /** Keys of the objects that changed. */
  changed: string[];
  deferred: Deferral[];
}

/** A replay whose sync has gone was cancelled during the read, and its options no longer hold. */
async function answerRequests(tx: Queryable, refreshes: Refresh[]): Promise<Refresh[]> {
  const gone = await answerSyncs(
    tx,
    refreshes.flatMap(({ requests }) => requests.flatMap(({ id }) => id ?? [])),
  );
  if (gone.size === 0) return refreshes;
  const unlessCancelled = (request: SyncRequest): SyncRequest =>
    request.cause === "replay" && gone.has(request.id ?? 0) ? { cause: "check", background: true } : request;
  return refreshes.map((refresh) => ({ ...refresh, requests: refresh.requests.map(unlessCancelled) }));
}

async function noteIgnored(tx: Queryable, refreshes: readonly Refresh[]): Promise<void> {
  const reasons = refreshes.flatMap((refresh) =>
    refresh.requests.flatMap(({ event, cause }) =>
      event && (refresh.outcome === "ignored" || event.isForeign || cause !== "webhook")
        ? [{ id: event.id, reason: event.isForeign ? FOREIGN : reasonIgnored(refresh) }]
        : [],
    ),
  );
  if (reasons.length === 0) return;
  await tx.$executeRaw`
    UPDATE hookledger.events e SET ignored_reason = reason
    FROM jsonb_to_recordset(${json(reasons)}::jsonb) AS v (id text, reason text)
    WHERE e.id = v.id AND ignored_reason IS DISTINCT FROM reason`;
}

export interface Applied {
  changes: Change[];
  tasks: CreatedTasks;
  /** The fence turned these away: another read of the object, or of its purchase, got in between. */
  refused: Refresh[];
  settled: SettledEvent[];
}

/**
 * All that a read brings about, in the caller's transaction: mirror, history, access, fulfilments, tasks and events.
 * A dry run calls it too, and rolls back.
 */
export async function applyRefreshes(tx: Queryable, context: CommitContext, refreshes: Refresh[]): Promise<Applied> {
  const { watermark, installation, inngestRunId } = context;
  const { refused, before, ...fenced } = await withoutErased(tx, await passFences(tx, refreshes, watermark));
  const accepted = await answerRequests(tx, fenced.accepted);
  const changes = await writeMirror(tx, accepted, before);
  await requestPayoutTransactions(tx, accepted);
  const changed = new Set(changes.map(({ key }) => key));
  const triggers = await loadTriggers(tx);
  const customers = await deriveCustomers(tx, accepted, changed, triggers.some(isCustomerHandler));
  const fulfillments = await writeFulfillments(tx, accepted, before, installation);
  await requestWholeCustomers(tx, customers);
  const tasks = await createTasks(tx, [
    ...(await planCorrections(tx, triggers, accepted, changes, watermark)),
    ...accepted.flatMap((refresh) => planTasks(triggers, refresh, changed.has(refresh.key), watermark)),
    ...customers.flatMap((news) => planCustomerTasks(triggers, news)),
    ...fulfillments.flatMap((news) => planFulfillmentTasks(triggers, news)),
  ]);
  await noteIgnored(tx, accepted);
  const eventIds = distinct(accepted.flatMap(eventsOf).map(({ id }) => id));
  return { changes, tasks, refused, settled: await settleEvents(tx, eventIds, inngestRunId) };
}

async function commitTogether(core: Core, context: CommitContext, refreshes: Refresh[]): Promise<Committed> {
  const { changes, refused, settled } = await transact(core.db, (tx) => applyRefreshes(tx, context, refreshes));
  logSettled(core.log, settled);
  const error = new HookledgerError("overtaken", "Another read of this object or its purchase committed first.");
  return { changed: changes.map(({ key }) => key), deferred: refused.map((object) => ({ object, error })) };
}

/** Commits what was read, a few hundred objects at a time. An object that breaks its commit is found and deferred. */
export async function commitRefreshes(core: Core, context: CommitContext, refreshes: Refresh[]): Promise<Committed> {
  const result: Committed = { changed: [], deferred: [] };

  async function commitOrHalve(groups: Refresh[][]): Promise<void> {
    const all = groups.flat();
    if (all.length <= OBJECTS_PER_COMMIT || groups.length === 1) {
      try {
        const { changed, deferred } = await commitTogether(core, context, all);
        result.changed.push(...changed);
        result.deferred.push(...deferred);
        return;
      } catch (error) {
        // If the database is what failed, this throws too, and no object is blamed.
        await core.db.$executeRaw`SELECT`;
        if (groups.length === 1) return void result.deferred.push(...all.map((object) => ({ object, error })));
      }
    }
    const middle = Math.ceil(groups.length / 2);
    await commitOrHalve(groups.slice(0, middle));
    await commitOrHalve(groups.slice(middle));
  }

  if (refreshes.length > 0) await commitOrHalve([...groupBy(refreshes, unitOf).values()]);
  return result;
}
