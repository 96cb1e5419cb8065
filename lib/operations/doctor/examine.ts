import { messageOf } from "../../core/errors.ts";
import { requireStripeKey, type Settings } from "../../core/settings/settings.ts";
import type { Consumer } from "../../pipeline/consumers/consumer.ts";
import { webhookAddress } from "../../pipeline/consumers/subscribed.ts";
import { loadTriggers } from "../../pipeline/consumers/triggers.ts";
import type { TeamCheck } from "../../runs/records/check.ts";
import { createStripeClient } from "../../stripe/client.ts";
import type { Operations } from "../operations.ts";
import { checkAddress, checkDestinations } from "./addresses.ts";
import { failed, hasHandlers, type Note, skipped, type Target } from "./check.ts";
import { checkDatabase, unreachable } from "./database.ts";
import { checkAlerts, checkHandlers, checkRunner, type InngestProbe } from "./deployment.ts";
import { checkEndpoints } from "./endpoints.ts";
import { askStripe, checkClock, checkKey, checkPermissions, isUsable } from "./key.ts";

export interface Examination {
  settings: Settings;
  consumers: Consumer[];
  checks: TeamCheck[];
  /** Opens an instance, without migrating its database. */
  open(): Promise<Operations & { close(): Promise<void> }>;
  inngest: InngestProbe;
  /** Where Stripe delivers, if not to HOOKLEDGER_URL. */
  webhookUrl?: string;
}

export type Result = Note & { check: string };

async function* runChecks(target: Target, inngest: InngestProbe): AsyncGenerator<Result> {
  const account = await askStripe<object>(target, "account", "/v1/account");
  const withKey = (check: (target: Target) => Promise<Note[]>): Promise<Note[]> | Note[] =>
    isUsable(account) ? check(target) : [skipped("It needs a key that works.")];
  const withDatabase = (check: (instance: Operations) => Promise<Note[]>): Promise<Note[]> | Note[] =>
    target.instance ? check(target.instance) : [skipped("It needs the database.")];
  const checks: Record<string, () => Promise<Note[]> | Note[]> = {
    clock: () => checkClock(account),
    key: () => checkKey(target, account),
    permissions: () => withKey(checkPermissions),
    endpoint: () => withKey(checkEndpoints),
    address: () => checkAddress(target),
    runner: () => withDatabase((instance) => checkRunner(instance, inngest)),
    destinations: () => checkDestinations(target),
    handlers: () => withDatabase(checkHandlers),
    alerts: () => withDatabase(checkAlerts),
  };
  for (const [check, run] of Object.entries(checks)) {
    const notes = await Promise.resolve()
      .then(run)
      .catch((error: unknown) => [
        failed("check_failed", `It could not be checked: ${messageOf(error)}`, "Try again."),
      ]);
    yield* notes.map((note) => ({ check, ...note }));
  }
}

/** Runs every check that can be run, and gives each result as it comes. It migrates nothing and stores no event. */
export async function* examine({ settings, consumers, checks, ...options }: Examination): AsyncGenerator<Result> {
  const stripe = createStripeClient(requireStripeKey(settings.stripe), settings.stripe.apiBase);
  const opening = options.open();
  const { notes, isReadable } = await opening
    .then(checkDatabase)
    .catch((error: unknown) => ({ notes: [unreachable(error)], isReadable: false }));
  const instance = await opening.catch(() => null);
  try {
    yield* notes.map((note) => ({ check: "database", ...note }));
    const readable = isReadable ? instance : null;
    const webhookUrl = options.webhookUrl ?? (await webhookAddress(readable?.db, settings.server.url));
    const deployed = readable && !hasHandlers(consumers) ? await loadTriggers(readable.db) : [];
    const askers = [...consumers, ...deployed.filter(({ name }) => !consumers.some((own) => own.name === name))];
    yield* runChecks({ settings, consumers, askers, checks, stripe, webhookUrl, instance: readable }, options.inngest);
  } finally {
    await instance?.close();
  }
}
