// A type that the key may not read fails only what needs that type.

import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { isHookledgerError, messageOf } from "../../core/errors.ts";
import { matchesType } from "../../stripe/event-types.ts";
import { neededTypes } from "../consumers/needs.ts";
import { loadTriggers, type Trigger } from "../consumers/triggers.ts";
import { forgetPayloadsIfErased } from "../erasure/hooks.ts";
import { type Deferral, type DueObject, eventsOf, type ReadResult } from "../mirror/refresh.ts";
import { createTasks } from "../tasks/create.ts";
import { eventTasks } from "../tasks/plan-events.ts";

/** The key lacks the permission, or the account lacks the product. */
export function isUnreadable(error: unknown): boolean {
  return isHookledgerError(error, "permission_missing", "stripe_refused");
}

/** How a refused read ends if nothing needs its type. A handler of all events then gets the payload, and is told so. */
export function resultIfUnneeded(triggers: Trigger[], object: DueObject, error: unknown): ReadResult | undefined {
  if (neededTypes(triggers).includes(object.ref.type)) return undefined;
  const isHandled = eventsOf(object).some((event) =>
    triggers.some(({ kind, types }) => kind === "event" && matchesType(types, event.type)),
  );
  if (isHandled) return { outcome: "no_object" };
  return { outcome: "ignored", reason: `Not mirrored, and no handler needs it. ${messageOf(error)}` };
}

/**
 * Forwards the events whose object cannot be read, while their handlers wait for it. The commit of a later read finds
 * these tasks, and sends nothing twice.
 */
export async function forwardUnread(tx: Queryable, deferred: readonly Deferral[]): Promise<void> {
  const refused = deferred.filter(({ error }) => isUnreadable(error));
  if (refused.length === 0) return;
  const destinations = (await loadTriggers(tx)).filter(({ kind }) => kind === "destination");
  const tasks = refused.flatMap(({ object }) => {
    // At the first attempt only, or a replay would send again at each.
    const requests = object.requests.filter(({ attempts }) => !attempts);
    return destinations.flatMap((trigger) => eventTasks(trigger, { ...object, requests, outcome: "no_object" }));
  });
  await forgetPayloadsIfErased(tx, distinct(tasks.map(({ eventId }) => eventId)));
  await createTasks(tx, tasks);
}
