import type { Queryable } from "../../core/db/client.ts";
import { HookledgerError } from "../../core/errors.ts";
import type { StripeObject } from "../../stripe/object.ts";
import type { Destination } from "../consumers/consumer.ts";
import type { Pipeline } from "../pipeline.ts";
import type { Action, PlannedTask, Task } from "../tasks/task.ts";
import { planCorrection, prepareCorrection, type SentSoFar } from "./correction.ts";
import { readInVersion, versionOf } from "./reshape.ts";
import { type Message, send } from "./send.ts";

export interface Outgoing extends SentSoFar {
  payload: string | null;
  source: string;
  apiVersion: string | null;
}

/** The current object is needed only where a correction may follow. */
export async function loadOutgoing(db: Queryable, tasks: readonly { id: bigint }[]): Promise<Map<bigint, Outgoing>> {
  const rows = await db.$queryRaw<(Outgoing & { id: bigint })[]>`
    SELECT t.id, e.payload, e.source, e.api_version AS "apiVersion", others.*,
      (SELECT data FROM hookledger.objects WHERE key = t.object_key AND NOT deleted AND NOT "isMoreWaiting") AS current
    FROM hookledger.tasks t,
    LATERAL (SELECT * FROM hookledger.events WHERE id = t.event_id LIMIT 1) e,
    LATERAL (
      SELECT max(ordered_at) FILTER (WHERE last_attempt_at IS NOT NULL AND (kind = 'forward' OR result LIKE 'Sent %')) AS "sentUpTo",
        coalesce(bool_or(kind = 'forward' AND (state = 'pending' OR state = 'retrying' AND ordered_at >= t.ordered_at)), false)
          AS "isMoreWaiting"
      FROM hookledger.tasks WHERE object_key = t.object_key AND consumer = t.consumer AND id <> t.id
    ) others
    WHERE t.id = ANY(${tasks.map(({ id }) => id)}::bigint[])`;
  return new Map(rows.map(({ id, ...outgoing }) => [id, outgoing]));
}

/** An event goes out as Stripe sent it, unless the destination could not read that API version. */
export async function composeForward(
  pipeline: Pipeline,
  destination: Destination,
  task: Task,
  outgoing?: Outgoing,
): Promise<{ message: Message; followUp?: PlannedTask }> {
  if (!outgoing?.payload) {
    throw new HookledgerError("payload_gone", "The event's payload has been pruned or erased.", { permanent: true });
  }
  const { payload, source, apiVersion, ...sentSoFar } = outgoing;
  const event = JSON.parse(payload);
  const message: Message = { body: payload, runId: task.cause === "replay" ? task.runId : null };
  // Stripe lists events in the account's default version, whatever the endpoint's is.
  const mayDiffer = apiVersion !== null && (source === "reconcile" || destination.apiVersion !== undefined);
  const expected = mayDiffer ? await versionOf(pipeline.db, destination) : undefined;
  if (expected && expected !== apiVersion) {
    const object = await readInVersion(pipeline, task, expected);
    // Some of Stripe's SDKs refuse an event of another version outright, which is worse than a payload in another shape.
    const marked = object
      ? { data: { ...event.data, object }, hookledger: { read_again: true } }
      : { hookledger: { relabelled_from: apiVersion } };
    message.body = JSON.stringify({ ...event, api_version: expected, ...marked });
    message.label = object ? "read-again" : "relabelled";
  }
  const object: StripeObject | undefined =
    event.object === "event" && message.label !== "read-again" ? event.data?.object : undefined;
  const followUp = object && (await planCorrection(pipeline.db, destination, task, { object, apiVersion }, sentSoFar));
  return { message, followUp };
}

/** Prepares each task of a round when it is next, from one query for them all. */
export function prepareSending(
  pipeline: Pipeline,
  destination: Destination,
  round: readonly Task[],
): (task: Task) => Promise<Action> {
  let outgoing: Promise<Map<bigint, Outgoing>> | undefined;
  return async (task) => {
    if (task.kind === "correction") return prepareCorrection(pipeline, destination, task);
    outgoing ??= loadOutgoing(pipeline.db, round);
    const { message, followUp } = await composeForward(pipeline, destination, task, (await outgoing).get(task.id));
    return async (signal) => ({ result: await send(destination, message, signal), followUp });
  };
}
