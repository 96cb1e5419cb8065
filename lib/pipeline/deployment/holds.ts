import type { Installation } from "../../core/db/generated/client.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { recordOutage } from "../../stripe/outage.ts";
import { isOutage } from "../../stripe/read-errors.ts";
import type { Pipeline } from "../pipeline.ts";
import { addressOf, projectFingerprint } from "./register.ts";

export interface Hold {
  code: "wrong_mode" | "wrong_account" | "paused" | "wrong_address" | "other_handlers" | "key_unconfirmed";
  /** Why, and what to do. */
  message: string;
}

export interface Holds {
  installation: Installation;
  /** Why this process does no work at all. */
  everything: Hold | null;
  /** Why it runs no tasks. Whatever holds everything holds these too. */
  tasks: Hold | null;
  /** How long until Stripe, which is failing, is tried again. Zero when it can be read now. */
  stripeWaitMs: number;
}

function holdOnEverything(pipeline: Pipeline, installation: Installation): Hold | null {
  if (installation.livemode !== pipeline.stripe.livemode) {
    const mode = installation.livemode ? "live" : "test";
    const message = `This database serves ${mode} mode and STRIPE_SECRET_KEY does not. Use a ${mode} key, or another database.`;
    return { code: "wrong_mode", message };
  }
  const accountId = pipeline.stripe.id;
  if (accountId && installation.accountId && accountId !== installation.accountId) {
    const message = `This database serves ${installation.accountId}, but STRIPE_SECRET_KEY belongs to ${accountId}. Use the right key, or another database.`;
    return { code: "wrong_account", message };
  }
  return installation.pausedAt && { code: "paused", message: "Everything is paused. `hookledger resume` continues." };
}

function holdOnTasks(pipeline: Pipeline, installation: Installation): Hold | null {
  if (installation.address !== null && installation.address !== addressOf(pipeline)) {
    const [theirs, ours] = [installation.address, addressOf(pipeline)].map((url) => url || "no HOOKLEDGER_URL");
    const message = `Tasks are held: this database belongs to a deployment with ${theirs}, and this one has ${ours}. If it is not a copy, start the server here and run \`hookledger resume\`.`;
    return { code: "wrong_address", message };
  }
  if (pipeline.role === "command" && installation.projectFingerprint !== projectFingerprint(pipeline)) {
    const message =
      "This command runs no tasks, because its handlers or destinations are not the deployment's. Run it with the same hookledger.config.ts and HOOKLEDGER_FORWARD_URL.";
    return { code: "other_handlers", message };
  }
  return null;
}

/** What holds work back, as far as the database and this process know. */
export async function readHolds(pipeline: Pipeline): Promise<Holds> {
  const installation = await pipeline.db.installation.findFirstOrThrow();
  const everything = holdOnEverything(pipeline, installation);
  const [retry] = installation.stripeRetryAt
    ? await pipeline.db.$queryRaw<{ ms: number | null }[]>`
        SELECT extract(epoch FROM stripe_retry_at - now())::float8 * 1000 AS ms FROM hookledger.installation`
    : [];
  return {
    installation,
    everything,
    tasks: everything ?? holdOnTasks(pipeline, installation),
    stripeWaitMs: Math.max(0, retry?.ms ?? 0),
  };
}

/** As `readHolds`, but first asks Stripe whose key this is, if the database has not seen it. Call it before any work. */
export async function confirmHolds(pipeline: Pipeline): Promise<Holds> {
  const holds = await readHolds(pipeline);
  if (holds.everything || holds.installation.keyFingerprint === pipeline.stripe.keyFingerprint) return holds;
  if (pipeline.stripe.id && pipeline.stripe.id === holds.installation.accountId) return holds;
  const unconfirmed = (reason: string | null): Holds => {
    const hold: Hold = { code: "key_unconfirmed", message: `Stripe has not yet said whose key this is. ${reason}` };
    return { ...holds, everything: hold, tasks: hold };
  };
  if (holds.stripeWaitMs > 0) return unconfirmed(holds.installation.stripeError);
  try {
    await pipeline.stripe.identify();
  } catch (error) {
    if (!isHookledgerError(error)) throw error;
    const { message } = error;
    // Whatever the cause, nothing can be read until this is answered.
    if (!isOutage(error)) await recordOutage(pipeline.db, new HookledgerError("stripe_unavailable", message));
    return unconfirmed(message);
  }
  await pipeline.db.$executeRaw`
    UPDATE hookledger.installation
    SET account_id = coalesce(account_id, ${pipeline.stripe.id ?? null}), key_fingerprint = ${pipeline.stripe.keyFingerprint}
    WHERE coalesce(account_id = ${pipeline.stripe.id ?? null}, true)`;
  const confirmed = await readHolds(pipeline);
  if (confirmed.everything?.code === "wrong_account") pipeline.log.error(confirmed.everything.message);
  return confirmed;
}
