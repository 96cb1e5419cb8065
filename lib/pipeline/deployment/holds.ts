import type { Installation } from "../../core/db/generated/client.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { recordOutage } from "../../stripe/outage.ts";
import { isOutage } from "../../stripe/read-errors.ts";
import type { Pipeline } from "../pipeline.ts";
import { checkDatabaseIdentity, DATABASE_STAMP } from "./identity.ts";
import { addressOf, keepRegistered } from "./register.ts";
import { activateIfDelivered, awaitsActivation } from "./restored.ts";

export interface Hold {
  code: "wrong_mode" | "wrong_account" | "paused" | "wrong_address" | "not_activated" | "key_unconfirmed";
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

export const EVERYTHING_IS_PAUSED = "Everything is paused. `hookledger resume` continues.";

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
  return installation.pausedAt && { code: "paused", message: EVERYTHING_IS_PAUSED };
}

/** Why this process is not known to be the deployment. A client runs no tasks, so its address does not matter. */
export function activationHold(pipeline: Pipeline, installation: Installation): Hold | null {
  const fix =
    "If this is the real deployment, run `hookledger activate` with its settings, or wait for Stripe's next delivery.";
  if (pipeline.role === "worker" && installation.address !== null && installation.address !== addressOf(pipeline)) {
    const [theirs, ours] = [installation.address, addressOf(pipeline)].map((url) => url || "no HOOKLEDGER_URL");
    const message = `Tasks are held: this database belongs to a deployment with ${theirs}, and this one has ${ours}. ${fix}`;
    return { code: "wrong_address", message };
  }
  if (!awaitsActivation(installation)) return null;
  return {
    code: "not_activated",
    message: `Tasks are held: this database is a copy, a restored backup or a promoted standby. ${fix}`,
  };
}

/** What holds work back, as far as the database and this process know. */
export async function readHolds(pipeline: Pipeline): Promise<Holds> {
  const [installation, [{ waitMs, isChecked }]] = await Promise.all([
    pipeline.db.installation.findFirstOrThrow(),
    pipeline.db.$queryRaw<[{ waitMs: number | null; isChecked: boolean | null }]>`
      SELECT extract(epoch FROM stripe_retry_at - now())::float8 * 1000 AS "waitMs", database_stamp = ${DATABASE_STAMP} AS "isChecked"
      FROM hookledger.installation`,
  ]);
  if (pipeline.role === "worker" && !isChecked) {
    // The database has restarted, or failed over, under a running process.
    await checkDatabaseIdentity(pipeline);
    await keepRegistered(pipeline);
    return readHolds(pipeline);
  }
  const notActive = activationHold(pipeline, installation);
  if (notActive && pipeline.role === "worker" && (await activateIfDelivered(pipeline.db))) {
    await keepRegistered(pipeline);
    return readHolds(pipeline);
  }
  const everything = holdOnEverything(pipeline, installation);
  return { installation, everything, tasks: everything ?? notActive, stripeWaitMs: Math.max(0, waitMs ?? 0) };
}

/** As `readHolds`, but first asks Stripe whose key this is, if the database has not seen it. Call it before any work. */
export async function confirmHolds(pipeline: Pipeline): Promise<Holds> {
  const holds = await readHolds(pipeline);
  return holds.everything ? holds : confirmKey(pipeline, holds);
}

/** Refuses a key of another mode or account, or whose owner is not known, also while everything is paused. */
export async function requireOwnKey(pipeline: Pipeline): Promise<void> {
  const holds = await readHolds(pipeline);
  const { everything: hold } = holds.everything?.code === "wrong_mode" ? holds : await confirmKey(pipeline, holds);
  if (hold && hold.code !== "paused") throw new HookledgerError("held", hold.message);
}

async function confirmKey(pipeline: Pipeline, holds: Holds): Promise<Holds> {
  if (holds.installation.keyFingerprint === pipeline.stripe.keyFingerprint) return holds;
  if (pipeline.stripe.id && pipeline.stripe.id === holds.installation.accountId) return holds;
  const unconfirmed = (reason: string | null): Holds => {
    const hold: Hold = {
      code: "key_unconfirmed",
      message: `Stripe has not yet confirmed which account the key belongs to. ${reason}`,
    };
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
