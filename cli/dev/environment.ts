import { HookledgerError } from "../../lib/core/errors.ts";
import { loadEnvFile } from "../../lib/core/settings/env-file.ts";
import type { DatabaseSettings } from "../../lib/core/settings/settings.ts";
import type { Environment } from "../../lib/core/settings/variables.ts";
import { SIMULATED } from "../../lib/testing/dev/stripe.ts";
import { connectTo, emptyLedger, isOpenTo, readLedgerOwner } from "../../lib/testing/simulated-ledger.ts";

/** The files that `next dev` reads. The first to set a variable wins. */
const ENV_FILES = [".env.development.local", ".env.local", ".env.development", ".env"];

export function refuse(message: string): never {
  throw new HookledgerError("invalid_settings", message, { permanent: true });
}

export function readDevEnvironment(): Environment {
  const environment = { ...process.env };
  for (const file of ENV_FILES) loadEnvFile(process.cwd(), environment, file);
  return environment;
}

/** Whether Stripe is simulated. It refuses a live key, also one that the simulator would replace: the rest of those settings are production's too. */
export function usesSimulator({ STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET }: Environment, isAsked = false): boolean {
  const key = STRIPE_SECRET_KEY?.trim();
  if (key?.includes("k_live_"))
    refuse(
      "STRIPE_SECRET_KEY is a live key. `hookledger dev` is a worker, and would run your unfinished code on real customers. Use a sandbox key, or no key for the simulator.",
    );
  if (isAsked || !key || key === SIMULATED.secretKey) return true;
  if (STRIPE_WEBHOOK_SECRET?.trim()) return false;
  return refuse(
    "STRIPE_WEBHOOK_SECRET: with a sandbox key, set it to what `stripe listen --print-secret` prints. Or add --simulator, which needs neither.",
  );
}

/** Simulated business needs no rate limit, and must page nobody. */
export function simulatorVariables(url: string, environment: Environment): Environment {
  const alerts = Object.keys(environment).filter((name) => name.startsWith("HOOKLEDGER_ALERT_"));
  return {
    ...Object.fromEntries(alerts.map((name) => [name, ""])),
    STRIPE_SECRET_KEY: SIMULATED.secretKey,
    STRIPE_WEBHOOK_SECRET: SIMULATED.webhookSecret,
    STRIPE_API_BASE: url,
    HOOKLEDGER_STRIPE_RATE_LIMIT: "1000",
    HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "1000",
  };
}

/** Refuses a ledger of another account before anything is migrated or written. With `reset`, empties the simulator's. */
export async function admitLedger(
  database: Pick<DatabaseSettings, "ca"> & { url: string },
  { isSimulated, reset }: { isSimulated: boolean; reset?: boolean },
): Promise<void> {
  const client = await connectTo(database);
  try {
    const owner = await readLedgerOwner(client);
    if (owner?.livemode) refuse("DATABASE_URL holds a live ledger. Give `hookledger dev` a database of its own.");
    if ((isSimulated || reset) && !isOpenTo(owner, SIMULATED.accountId)) {
      const held = `The database holds the ledger of ${owner?.accountId ?? "a Stripe account"}`;
      refuse(
        reset
          ? `${held}. --reset empties only the simulator's.`
          : `${held}, which the simulator must not write to. Set STRIPE_SECRET_KEY to its key, or use another DATABASE_URL, or none.`,
      );
    }
    if (reset) await emptyLedger(client);
    else if (!isSimulated && owner?.accountId === SIMULATED.accountId)
      refuse(
        "The database holds the simulator's ledger. Add --reset to empty it for your sandbox, or --simulator to go on with it.",
      );
  } finally {
    await client.end();
  }
}
