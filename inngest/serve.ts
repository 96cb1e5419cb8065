import { serve } from "inngest/edge";
import { activationHold, confirmHolds, readHolds } from "../lib/pipeline/deployment/holds.ts";
import type { InngestLink } from "./client.ts";
import { createFunctions } from "./functions.ts";

const SERVE_PATH = "/api/inngest";

/** Stated, because a registration would otherwise take the address from the Host header of whoever asks for one. */
function originOf({ instance, settings }: InngestLink): string | undefined {
  const { url, port, isServerless } = instance.settings.server;
  return settings.serveOrigin ?? url ?? (isServerless ? undefined : `http://127.0.0.1:${port}`);
}

type Handler = (request: Request) => Promise<Response>;

/** The public one leaves it to INNGEST_ENABLE_UNAUTHED_SYNC whether a registration must be signed. */
function createHandler(link: InngestLink, caller: "public" | "in-process"): Handler {
  return serve({
    client: link.client,
    functions: createFunctions(link),
    serveOrigin: originOf(link),
    servePath: SERVE_PATH,
    enableUnauthedSync: caller === "in-process" ? true : undefined,
  });
}

/**
 * Whether this process is known to be the deployment. Inngest keeps one address for an app, the last that registered,
 * so a copy with the same Inngest keys would take every step and the cron from the deployment.
 */
export async function mayRegister({ instance }: InngestLink): Promise<boolean> {
  const known = await readHolds(instance);
  if (activationHold(instance, known.installation)) return false;
  const { everything } = known.installation.accountId ? await confirmHolds(instance) : known;
  return !everything || everything.code === "paused";
}

/** Anybody may ask the public route, so this names no address or account. */
export const NOT_REGISTERING =
  "Not registering with Inngest: this server's address or key does not match the database, or the database is not activated. `hookledger status` says more.";

/** The route that Inngest calls. */
export function inngestRoute(link: InngestLink): Handler {
  const handle = createHandler(link, "public");
  return async (request) =>
    request.method === "PUT" && !(await mayRegister(link))
      ? Response.json({ message: NOT_REGISTERING }, { status: 409 })
      : handle(request);
}

/** Tells Inngest of the functions and the cron. Ask `mayRegister` first. */
export async function registerApp(link: InngestLink): Promise<void> {
  const url = new URL(SERVE_PATH, originOf(link));
  const request = new Request(url, { method: "PUT", headers: { host: url.host } });
  const response = await createHandler(link, "in-process")(request);
  if (!response.ok) throw new Error(`Inngest refused the registration: ${await response.text()}`);
}
