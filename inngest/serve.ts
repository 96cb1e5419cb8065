import { serve } from "inngest/edge";
import { isServerless, type Settings } from "../lib/core/settings/settings.ts";
import { addressOf } from "../lib/pipeline/deployment/register.ts";
import { confirmHolds, readHolds } from "../lib/pipeline/deployment/holds.ts";
import type { Runtime } from "../lib/instance/instance.ts";
import { inngestOf } from "./client.ts";
import { createFunctions } from "./functions.ts";

const SERVE_PATH = "/api/inngest";

/** Stated, because a registration would otherwise take the address from the Host header of whoever asks for one. */
function originOf(settings: Settings): string | undefined {
  const local = isServerless(settings) ? undefined : `http://127.0.0.1:${settings.PORT}`;
  return settings.INNGEST_SERVE_ORIGIN ?? settings.HOOKLEDGER_URL ?? local;
}

type Handler = (request: Request) => Promise<Response>;

/** The public one leaves it to INNGEST_ENABLE_UNAUTHED_SYNC whether a registration must be signed. */
function handlerOf(runtime: Runtime, caller: "public" | "in-process"): Handler {
  return runtime.shared(`inngest-handler-${caller}`, () =>
    serve({
      client: inngestOf(runtime),
      functions: createFunctions(runtime),
      serveOrigin: originOf(runtime.settings),
      servePath: SERVE_PATH,
      enableUnauthedSync: caller === "in-process" ? true : undefined,
    }),
  );
}

/**
 * Whether this process has its database's address, mode and account. Inngest keeps one address for an app, the last
 * that registered, so a copy with the same Inngest keys would take every step and the cron from the deployment.
 */
export async function mayRegister(runtime: Runtime): Promise<boolean> {
  const known = await readHolds(runtime);
  const { address, accountId } = known.installation;
  // A pause hides a wrong address among the holds.
  if (address !== null && address !== addressOf(runtime)) return false;
  const { everything } = accountId ? await confirmHolds(runtime) : known;
  return !everything || everything.code === "paused";
}

/** Anybody may ask the public route, so this names no address or account. */
export const NOT_REGISTERING =
  "Not registering with Inngest: this server's address, Stripe account or mode is not known to be its database's. `hookledger status` says more.";

export async function serveInngest(runtime: Runtime, request: Request): Promise<Response> {
  if (request.method === "PUT" && !(await mayRegister(runtime)))
    return Response.json({ message: NOT_REGISTERING }, { status: 409 });
  return handlerOf(runtime, "public")(request);
}

/** Tells Inngest of the functions and the cron. Ask `mayRegister` first. */
export async function register(runtime: Runtime): Promise<void> {
  const url = new URL(SERVE_PATH, originOf(runtime.settings));
  const request = new Request(url, { method: "PUT", headers: { host: url.host } });
  const response = await handlerOf(runtime, "in-process")(request);
  if (!response.ok) throw new Error(`Inngest refused the registration: ${await response.text()}`);
}
