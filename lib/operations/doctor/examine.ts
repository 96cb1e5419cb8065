import type { Project } from "../../instance/project.ts";
import { requireStripeKey, type Settings } from "../../core/settings/settings.ts";
import { messageOf } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { openRuntime, type Runtime } from "../../instance/instance.ts";
import { createStripeClient } from "../../stripe/client.ts";
import { checkAddress, checkDestinations } from "./addresses.ts";
import { checkDatabase, unreachable } from "./database.ts";
import { checkAlerts, checkHandlers, checkRunner, type InngestProbe } from "./deployment.ts";
import { checkEndpoints } from "./endpoints.ts";
import { askStripe, checkClock, checkKey, checkPermissions, isUsable } from "./key.ts";
import { failed, type Note, type Patient, skipped } from "./check.ts";

export interface Examination {
  settings: Settings;
  project: Project;
  log: Log;
  packageRoot: string;
  inngest: InngestProbe;
  /** Where Stripe delivers, if not to HOOKLEDGER_URL. */
  webhookUrl?: string;
}

export type Result = Note & { check: string };

async function* examinePatient(patient: Patient, inngest: InngestProbe): AsyncGenerator<Result> {
  const account = await askStripe<object>(patient, "account", "/v1/account");
  const withKey = (check: (patient: Patient) => Promise<Note[]>): Promise<Note[]> | Note[] =>
    isUsable(account) ? check(patient) : [skipped("It needs a key that works.")];
  const withDatabase = (check: (runtime: Runtime) => Promise<Note[]>): Promise<Note[]> | Note[] =>
    patient.runtime ? check(patient.runtime) : [skipped("It needs the database.")];
  const checks: Record<string, () => Promise<Note[]> | Note[]> = {
    clock: () => checkClock(account),
    key: () => checkKey(patient, account),
    permissions: () => withKey(checkPermissions),
    endpoint: () => withKey(checkEndpoints),
    address: () => checkAddress(patient),
    runner: () => withDatabase((runtime) => checkRunner(runtime, inngest)),
    destinations: () => checkDestinations(patient),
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
export async function* examine({ settings, project, log, ...options }: Examination): AsyncGenerator<Result> {
  const stripe = createStripeClient(requireStripeKey(settings), settings.STRIPE_API_BASE);
  const webhookUrl =
    options.webhookUrl ?? (settings.HOOKLEDGER_URL && `${settings.HOOKLEDGER_URL}/api/webhooks/stripe`);
  const opening = openRuntime({ settings, project, log });
  const { notes, isReadable } = await opening
    .then((runtime) => checkDatabase(runtime, options.packageRoot))
    .catch((error: unknown) => ({ notes: [unreachable(error)], isReadable: false }));
  const runtime = await opening.catch(() => null);
  try {
    yield* notes.map((note) => ({ check: "database", ...note }));
    yield* examinePatient(
      { settings, project, stripe, webhookUrl, runtime: isReadable ? runtime : null },
      options.inngest,
    );
  } finally {
    await runtime?.close();
  }
}
