import type { Queryable } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import type { Pipeline } from "../pipeline.ts";
import { distrustFuture } from "./future.ts";
import { checkDatabaseIdentity } from "./identity.ts";
import { projectFingerprint } from "./known.ts";
import { carryOverNames, registerNames } from "./names.ts";
import { reportAlive } from "./workers.ts";

const DAY_SECONDS = 86_400;

export function addressOf(pipeline: Pipeline): string {
  return pipeline.settings.server.url ?? "";
}

function graceSeconds({ settings }: Pipeline): number {
  return Math.round(settings.pastDueGraceDays * DAY_SECONDS);
}

/** A release of the wrong mode or at another address, such as a preview, changes no name and no setting. */
async function registerRelease(tx: Queryable, pipeline: Pipeline): Promise<void> {
  // Processes that start together register one after the other.
  await tx.$executeRaw`SELECT FROM hookledger.installation FOR UPDATE`;
  const { livemode, address: known, accountId } = await tx.installation.findFirstOrThrow();
  const address = addressOf(pipeline);
  if (livemode !== pipeline.stripe.livemode || (accountId && (pipeline.stripe.id ?? accountId) !== accountId)) return;
  if (known !== null && known !== address) {
    await tx.$executeRaw`
      UPDATE hookledger.installation SET new_address = ${address}, new_address_at = now() WHERE new_address IS DISTINCT FROM ${address}`;
    return;
  }
  const checks = pipeline.checks.map(({ name, type }) => ({ name, type }));
  await tx.installation.updateMany({ data: { checks, pastDueGraceSeconds: graceSeconds(pipeline) } });
  if (pipeline.role === "worker" && (await reportAlive(tx, pipeline))) return;
  await carryOverNames(tx, pipeline.consumers);
  await registerNames(tx, pipeline.consumers);
  // A restart often brings a new key, which deserves a try at once.
  await tx.installation.updateMany({
    data: { address, stripeRetryAt: null, projectFingerprint: projectFingerprint(pipeline.consumers) },
  });
}

/** A worker's heartbeat. It also registers one that could not at its start, and has since become the deployment. */
export async function keepRegistered(pipeline: Pipeline): Promise<void> {
  if (pipeline.role === "worker") await transact(pipeline.db, (tx) => registerRelease(tx, pipeline));
}

/** Introduces a process to its database. Call it once, before any work. It makes no request to Stripe. */
export async function registerProcess(pipeline: Pipeline): Promise<void> {
  await pipeline.syncClock();
  await pipeline.db.$executeRaw`
    INSERT INTO hookledger.installation (livemode, past_due_grace_seconds)
    VALUES (${pipeline.stripe.livemode}, ${graceSeconds(pipeline)}) ON CONFLICT DO NOTHING`;
  if (pipeline.role === "client") return;
  await distrustFuture(pipeline);
  await checkDatabaseIdentity(pipeline);
  await keepRegistered(pipeline);
}

/**
 * For a client that has the team's code and is about to record something from Stripe: the route in the team's app.
 * Its handlers must have started by then, and no worker of its release may have run yet. It is not listed as a worker.
 */
export async function registerWithoutWorking(pipeline: Pipeline): Promise<void> {
  await checkDatabaseIdentity(pipeline);
  await transact(pipeline.db, (tx) => registerRelease(tx, pipeline));
}
