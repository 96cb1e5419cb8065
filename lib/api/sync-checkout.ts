import { setTimeout as sleep } from "node:timers/promises";
import type { Actor } from "../auth/roles.ts";
import type { Queryable } from "../core/db/client.ts";
import type { Fulfillment } from "../core/db/generated/client.ts";
import { HookledgerError } from "../core/errors.ts";
import { readTasks, type TaskRow } from "../inspect/lists/tasks.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import { checkNow } from "../pipeline/sync/check-now.ts";
import { textAt } from "../stripe/object.ts";
import { keyOf, type ObjectRef } from "../stripe/object-ref.ts";

const LOOK_EVERY_MS = 40;

export interface CheckoutOutcome {
  session: { id: string; status: string | null; paymentStatus: string | null };
  /** Null while the session is open, and for one that sells nothing. */
  fulfillment: Fulfillment | null;
  /** It is paid, and every fulfilment handler has finished. */
  done: boolean;
  tasks: TaskRow[];
}

interface Progress {
  fulfillment: Fulfillment | null;
  tasks: { id: bigint; state: string }[];
}

async function progressOf(db: Queryable, sessionId: string): Promise<Progress> {
  const fulfillment = await db.fulfillment.findFirst({ where: { sessionId } });
  if (!fulfillment) return { fulfillment, tasks: [] };
  const { id, invoiceId, account } = fulfillment;
  // A purchase is named after its session, or after its invoice where that came first.
  const objectKey = keyOf({ id, type: id === invoiceId ? "invoice" : "checkout.session", account });
  const tasks = await db.task.findMany({ where: { objectKey, fulfillmentId: id }, select: { id: true, state: true } });
  return { fulfillment, tasks };
}

/**
 * Reads a Checkout session from Stripe, as its webhook would cause, and waits a little for the runner to make the first
 * attempt at its fulfilment. Whichever of the two comes first creates the tasks, so nothing runs twice.
 */
export async function syncCheckout(
  instance: Pipeline,
  actor: Actor,
  { id, account, waitSeconds }: Omit<ObjectRef, "type"> & { waitSeconds: number },
): Promise<CheckoutOutcome> {
  if (!/^cs_\w+$/.test(id))
    throw new HookledgerError("invalid_input", "A Checkout session's id begins with cs_.", { permanent: true });
  const { db } = instance;
  const ref = { id, type: "checkout.session", account };
  const check = await checkNow(instance, actor, ref);
  if (check.outcome === "missing") throw new HookledgerError("not_found", check.reason, { permanent: true });
  const { data, status } = await db.mirroredObject.findUniqueOrThrow({ where: { key: keyOf(ref) } });
  const session = { id, status, paymentStatus: textAt(data, "payment_status") };

  const deadline = performance.now() + waitSeconds * 1000;
  let progress = await progressOf(db, id);
  while (
    progress.tasks.some(({ state }) => state === "pending" || state === "running") &&
    performance.now() < deadline
  ) {
    await sleep(LOOK_EVERY_MS);
    progress = await progressOf(db, id);
  }
  const { fulfillment } = progress;
  const tasks = await readTasks(
    db,
    progress.tasks.map((task) => task.id),
    { allEffects: true },
  );
  const done = fulfillment?.state === "fulfilled" && tasks.every(({ state }) => state === "done");
  return { session, fulfillment, done, tasks };
}
