import type { Queryable } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import { triggerOf } from "../consumers/triggers.ts";
import type { Pipeline } from "../pipeline.ts";
import { distrustFuture } from "./future.ts";
import { checkDatabaseIdentity } from "./identity.ts";
import { carryOverNames, registerNames } from "./names.ts";
import { reportAlive } from "./workers.ts";

const DAY_SECONDS = 86_400;

export function addressOf(pipeline: Pipeline): string {
  return pipeline.settings.server.url ?? "";
}

/** Covers names, triggers and addresses. Code is left out, since bundlers rewrite it. */
function projectFingerprint(pipeline: Pipeline): string {
  const consumers = pipeline.consumers.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return fingerprint(consumers.map((consumer) => [triggerOf(consumer), "url" in consumer ? consumer.url : null]));
}

function graceSeconds({ settings }: Pipeline): number {
  return Math.round(settings.pastDueGraceDays * DAY_SECONDS);
}

/** A worker of the wrong mode or at another address, such as a preview, changes no name and no setting. */
async function registerWorker(tx: Queryable, pipeline: Pipeline): Promise<void> {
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
  if (await reportAlive(tx, pipeline)) return;
  await carryOverNames(tx, pipeline.consumers);
  await registerNames(tx, pipeline.consumers);
  // A restart often brings a new key, which deserves a try at once.
  await tx.installation.updateMany({
    data: { address, stripeRetryAt: null, projectFingerprint: projectFingerprint(pipeline) },
  });
}

/** A worker's heartbeat. It also registers one that could not at its start, and has since become the deployment. */
export async function keepRegistered(pipeline: Pipeline): Promise<void> {
  if (pipeline.role === "worker") await transact(pipeline.db, (tx) => registerWorker(tx, pipeline));
}

/** Introduces a process to its database. Call it once, before any work. It makes no request to Stripe. */
export async function registerProcess(pipeline: Pipeline): Promise<void> {
  await pipeline.syncClock();
  await pipeline.db.$executeRaw`
    INSERT INTO hookledger.installation (livemode, past_due_grace_seconds)
    VALUES (${pipeline.stripe.livemode}, ${graceSeconds(pipeline)}) ON CONFLICT DO NOTHING`;
  if (pipeline.role === "client") return;
  await distrustFuture(pipeline.db);
  await checkDatabaseIdentity(pipeline);
  await keepRegistered(pipeline);
}
