import { writeAccess } from "../billing/access.ts";
import { deriveFulfillments } from "../billing/fulfillments.ts";
import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { json } from "../../core/db/json.ts";
import { transact } from "../../core/db/transact.ts";
import { withoutErased } from "../erasure/hooks.ts";
import { HookledgerError } from "../../core/errors.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import type { Runtime } from "../../instance/instance.ts";
import { loadTriggers } from "../consumers/triggers.ts";
import { createTasks } from "../tasks/create.ts";
import { planFulfillmentTasks, planTasks } from "../tasks/plan.ts";
import { passFences } from "../mirror/fences.ts";
import { eventsOf, type Request, type Setback, syncIdsOf, type Visit } from "../mirror/refresh.ts";
import { writeMirror } from "../mirror/write-mirror.ts";

/** Keeps each transaction short, whatever the size of the batch. */
const VISITS_PER_COMMIT = 400;

export interface CommitContext {
  /** Taken before the reads. */
  mark: number;
  installation: Installation;
  inngestRunId?: string;
}

export interface Committed {
  /** Keys of the objects that changed. */
  changed: string[];
  setbacks: Setback[];
}

/** Deletes the visits' syncs. A replay whose sync has gone was cancelled during the read, and its orders no longer hold. */
async function answerSyncs(tx: Queryable, visits: Visit[]): Promise<Visit[]> {
  const ids = visits.flatMap(syncIdsOf);
  if (ids.length === 0) return visits;
  const [{ gone }] = await tx.$queryRaw<[{ gone: number[] }]>`
    WITH answered AS (DELETE FROM hookledger.syncs WHERE id = ANY(${ids}::bigint[]) RETURNING id)
    SELECT ARRAY(SELECT unnest(${ids}::bigint[]) EXCEPT TABLE answered)::float8[] AS gone`;
  const withdrawn = new Set<number | undefined>(gone);
  const standing = (request: Request): Request =>
    request.cause === "replay" && withdrawn.has(request.id) ? { cause: "check", background: true } : request;
  return gone.length === 0 ? visits : visits.map((visit) => ({ ...visit, requests: visit.requests.map(standing) }));
}

async function noteIgnored(tx: Queryable, visits: readonly Visit[]): Promise<void> {
  const verdicts = visits.flatMap((visit) =>
    visit.requests.flatMap(({ event, cause }) =>
      event && (visit.ignored || cause !== "webhook") ? [{ id: event.id, reason: visit.ignored }] : [],
    ),
  );
  if (verdicts.length === 0) return;
  await tx.$executeRaw`
    UPDATE hookledger.events e SET ignored_reason = reason
    FROM jsonb_to_recordset(${json(verdicts)}::jsonb) AS v (id text, reason text)
    WHERE e.id = v.id AND ignored_reason IS DISTINCT FROM reason`;
}

/** The one transaction in which a read takes effect: mirror, history, access, fulfilments, tasks and events. */
async function commitTogether(runtime: Runtime, context: CommitContext, visits: Visit[]): Promise<Committed> {
  const { changed, refused, settled } = await transact(runtime.db, async (tx) => {
    const { refused, before, ...passage } = await withoutErased(tx, await passFences(tx, visits, context.mark));
    const accepted = await answerSyncs(tx, passage.accepted);
    const changed = await writeMirror(tx, accepted, before);
    await writeAccess(
      tx,
      accepted.filter(({ key, requests }) => changed.has(key) || requests.some(({ cause }) => cause === "repair")),
    );
    const fulfillments = await deriveFulfillments(tx, accepted, context.installation.installedAt);
    const triggers = await loadTriggers(tx);
    await createTasks(tx, [
      ...accepted.flatMap((visit) => planTasks(triggers, visit, changed.has(visit.key), context.mark)),
      ...fulfillments.flatMap((news) => planFulfillmentTasks(triggers, news)),
    ]);
    await noteIgnored(tx, accepted);
    const eventIds = distinct(accepted.flatMap(eventsOf).map(({ id }) => id));
    return { changed, refused, settled: await settleEvents(tx, eventIds, context.inngestRunId) };
  });
  logSettled(runtime.log, settled);
  const error = new HookledgerError("overtaken", "Another read of this object, or of its purchase, got in between.");
  return { changed: [...changed], setbacks: refused.map((visit) => ({ visit, error })) };
}

/** Commits what was read, a few hundred objects at a time. An object that breaks its commit is found and set back. */
export async function commitVisits(runtime: Runtime, context: CommitContext, visits: Visit[]): Promise<Committed> {
  const result: Committed = { changed: [], setbacks: [] };

  async function commitOrHalve(groups: Visit[][]): Promise<void> {
    const all = groups.flat();
    if (all.length <= VISITS_PER_COMMIT || groups.length === 1) {
      try {
        const { changed, setbacks } = await commitTogether(runtime, context, all);
        result.changed.push(...changed);
        result.setbacks.push(...setbacks);
        return;
      } catch (error) {
        // If the database is what failed, this throws too, and no object is blamed.
        await runtime.db.$executeRaw`SELECT`;
        if (groups.length === 1) return void result.setbacks.push(...all.map((visit) => ({ visit, error })));
      }
    }
    const middle = Math.ceil(groups.length / 2);
    await commitOrHalve(groups.slice(0, middle));
    await commitOrHalve(groups.slice(middle));
  }

  if (visits.length > 0) await commitOrHalve([...groupBy(visits, (visit) => visit.purchase ?? visit.key).values()]);
  return result;
}
