import { isLive } from "../../core/settings/settings.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import type { Runtime } from "../../instance/instance.ts";
import { isOutage, isRefused } from "../../stripe/read-errors.ts";
import { createReader } from "../../stripe/reader.ts";
import { addressOf, projectFingerprint, standingOf } from "./register.ts";
import { recordOutage } from "../../stripe/outage.ts";
import { accountNamedBy } from "../../stripe/refused-account.ts";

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

/** The account of this process's key, once Stripe has named it. */
function keyOwner(runtime: Runtime): { accountId?: string } {
  return runtime.shared("key-owner", () => ({}));
}

function keyFingerprint(runtime: Runtime): string {
  return fingerprint([runtime.settings.STRIPE_SECRET_KEY]);
}

function holdOnEverything(runtime: Runtime, installation: Installation): Hold | null {
  if (installation.livemode !== isLive(runtime.settings)) {
    const mode = installation.livemode ? "live" : "test";
    const message = `This database serves ${mode} mode and STRIPE_SECRET_KEY does not. Use a ${mode} key, or another database.`;
    return { code: "wrong_mode", message };
  }
  const { accountId } = keyOwner(runtime);
  if (accountId && installation.accountId && accountId !== installation.accountId) {
    const message = `This database serves ${installation.accountId}, but STRIPE_SECRET_KEY belongs to ${accountId}. Use the right key, or another database.`;
    return { code: "wrong_account", message };
  }
  return installation.pausedAt && { code: "paused", message: "Everything is paused. `hookledger resume` continues." };
}

function holdOnTasks(runtime: Runtime, installation: Installation): Hold | null {
  if (installation.address !== null && installation.address !== addressOf(runtime)) {
    const [theirs, ours] = [installation.address, addressOf(runtime)].map((url) => url || "no HOOKLEDGER_URL");
    const message = `Tasks are held: this database belongs to a deployment with ${theirs}, and this one has ${ours}. If it is not a copy, start the server here and run \`hookledger resume\`.`;
    return { code: "wrong_address", message };
  }
  if (standingOf(runtime).is === "command" && installation.projectFingerprint !== projectFingerprint(runtime)) {
    const message =
      "This command runs no tasks, because its handlers or destinations are not the deployment's. Run it with the same hookledger.config.ts and HOOKLEDGER_FORWARD_URL.";
    return { code: "other_handlers", message };
  }
  return null;
}

/** What holds work back, as far as the database and this process know. */
export async function readHolds(runtime: Runtime): Promise<Holds> {
  const installation = await runtime.db.installation.findFirstOrThrow();
  const everything = holdOnEverything(runtime, installation);
  const [retry] = installation.stripeRetryAt
    ? await runtime.db.$queryRaw<{ ms: number | null }[]>`
        SELECT extract(epoch FROM stripe_retry_at - now())::float8 * 1000 AS ms FROM hookledger.installation`
    : [];
  return {
    installation,
    everything,
    tasks: everything ?? holdOnTasks(runtime, installation),
    stripeWaitMs: Math.max(0, retry?.ms ?? 0),
  };
}

async function askForAccount(runtime: Runtime): Promise<string | undefined> {
  const reader = createReader(runtime, { purpose: "setup", background: false });
  try {
    return (await reader.get({ type: "account", account: "", path: "/v1/account" })).id;
  } catch (error) {
    if (!isRefused(error)) throw error;
    return accountNamedBy(error);
  }
}

/** As `readHolds`, but first asks Stripe whose key this is, if the database has not seen it. Call it before any work. */
export async function confirmHolds(runtime: Runtime): Promise<Holds> {
  const holds = await readHolds(runtime);
  if (holds.everything || holds.installation.keyFingerprint === keyFingerprint(runtime)) return holds;
  const owner = keyOwner(runtime);
  if (owner.accountId && owner.accountId === holds.installation.accountId) return holds;
  const unconfirmed = (reason: string | null): Holds => {
    const hold: Hold = { code: "key_unconfirmed", message: `Stripe has not yet said whose key this is. ${reason}` };
    return { ...holds, everything: hold, tasks: hold };
  };
  if (holds.stripeWaitMs > 0) return unconfirmed(holds.installation.stripeError);
  try {
    owner.accountId = await askForAccount(runtime);
  } catch (error) {
    if (!isHookledgerError(error)) throw error;
    const { message } = error;
    // Whatever the cause, nothing can be read until this is answered.
    if (!isOutage(error)) await recordOutage(runtime.db, new HookledgerError("stripe_unavailable", message));
    return unconfirmed(message);
  }
  await runtime.db.$executeRaw`
    UPDATE hookledger.installation
    SET account_id = coalesce(account_id, ${owner.accountId ?? null}), key_fingerprint = ${keyFingerprint(runtime)}
    WHERE coalesce(account_id = ${owner.accountId ?? null}, true)`;
  const confirmed = await readHolds(runtime);
  if (confirmed.everything?.code === "wrong_account") runtime.log.error(confirmed.everything.message);
  return confirmed;
}
