import { HookledgerError } from "../../core/errors.ts";
import { isLoopback } from "../../core/settings/values.ts";
import type { Environment } from "../../core/settings/variables.ts";

const REAL = /^(DATABASE_URL$|PORT$|PG|STRIPE_|HOOKLEDGER_|INNGEST_|VERCEL|AWS_LAMBDA_)/;

/** A self-hosted server needs its keys, which go to no other address than this one. The dev server takes none. */
function inngestVariables(url: string, { INNGEST_SIGNING_KEY, INNGEST_EVENT_KEY }: Environment): Environment {
  if (!isLoopback(url)) {
    throw new HookledgerError(
      "invalid_settings",
      "--inngest: the demo listens on loopback, so name a server on this machine.",
    );
  }
  if (!INNGEST_SIGNING_KEY) return { INNGEST_DEV: url };
  return { INNGEST_DEV: "0", INNGEST_BASE_URL: url, INNGEST_SIGNING_KEY, INNGEST_EVENT_KEY: INNGEST_EVENT_KEY ?? "" };
}

/** Removes every real key, database and destination. It changes `environment`, since libraries read that themselves. */
export function isolate(environment: Environment, inngestUrl?: string): void {
  const inngest = inngestUrl ? inngestVariables(inngestUrl, environment) : {};
  for (const name of Object.keys(environment)) if (REAL.test(name)) delete environment[name];
  Object.assign(environment, inngest);
}
