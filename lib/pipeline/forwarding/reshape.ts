import type { Database } from "../../core/db/client.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { ENTITLEMENTS, refOf } from "../../stripe/object-ref.ts";
import { findPath } from "../../stripe/read-objects.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { Destination } from "../consumers/consumer.ts";
import { readHolds } from "../deployment/holds.ts";
import { scrubbedIfErased } from "../erasure/erased.ts";
import { loadMirrored } from "../mirror/load.ts";
import type { Pipeline } from "../pipeline.ts";
import type { Task } from "../tasks/task.ts";

/** The version that a destination expects: its own, or else the one in which Stripe last delivered. */
export async function versionOf(db: Database, destination: Destination): Promise<string | undefined> {
  if (destination.apiVersion) return destination.apiVersion;
  const [latest] = await db.$queryRaw<{ version: string }[]>`
    SELECT version FROM (SELECT id, event_id FROM hookledger.deliveries WHERE NOT duplicate ORDER BY id DESC LIMIT 1000) d,
      LATERAL (SELECT api_version AS version FROM hookledger.events WHERE id = d.event_id LIMIT 1) e
    WHERE version IS NOT NULL ORDER BY d.id DESC LIMIT 1`;
  return latest?.version;
}

/** It throws while reading is paused, so that the task waits. */
export async function readerFor(pipeline: Pipeline, { background }: Task): Promise<Reader> {
  const { installation, stripeWaitMs } = await readHolds(pipeline);
  if (stripeWaitMs > 0) throw new HookledgerError("stripe_unavailable", installation.stripeError ?? "");
  return pipeline.stripe.reader({ purpose: "forwarding", background });
}

/** The task's object as it is now, in that version, with nothing expanded. Null if it is gone, or the key may not read it. */
export async function readInVersion(
  pipeline: Pipeline,
  task: Task,
  apiVersion: string | undefined,
): Promise<StripeObject | null> {
  const ref = refOf(task.objectKey);
  const path = await findPath(ref, null, async () => (await loadMirrored(pipeline.db, task.objectKey))?.data);
  if (!path || ref.type === ENTITLEMENTS) return null;
  const reader = await readerFor(pipeline, task);
  const object = await reader.get({ ...ref, path, apiVersion }).catch((error: unknown) => {
    if (isHookledgerError(error, "not_found", "account_disconnected", "permission_missing")) return null;
    throw error;
  });
  return !object || object.deleted === true ? null : scrubbedIfErased(pipeline.db, task.objectKey, object);
}
