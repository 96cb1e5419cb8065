import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import { keyOf, type ObjectRef } from "../../stripe/object-ref.ts";
import type { Pipeline } from "../pipeline.ts";
import { readNow } from "./read-now.ts";

export type Check = { outcome: "changed" | "unchanged" } | { outcome: "missing"; reason: string };

/**
 * Reads an object from Stripe and brings the mirror up to date before it returns. `related` objects, such as a
 * customer's subscriptions, are read with it.
 */
export async function checkNow(
  pipeline: Pipeline,
  actor: Actor,
  ref: ObjectRef,
  related: ObjectRef[] = [],
): Promise<Check> {
  await audited(pipeline.db, { actor, role: "app", action: "object.check", subject: ref.id }, async () => {});
  const { changed, missing } = await readNow(pipeline, [ref, ...related], { cause: "check", background: false });
  await pipeline.wake();
  const reason = missing.get(keyOf(ref));
  if (reason) return { outcome: "missing", reason };
  return { outcome: changed.length > 0 ? "changed" : "unchanged" };
}
