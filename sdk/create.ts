import type { Inngest, InngestFunction } from "inngest";
import { defineFunctions } from "../inngest/functions.ts";
import { openPools } from "../lib/core/db/pools.ts";
import { messageOf } from "../lib/core/errors.ts";
import { readSettings, readTickMinutes, requireSigningSecret } from "../lib/core/settings/settings.ts";
import { isBuilding, isServerless, type Variables } from "../lib/core/settings/variables.ts";
import type { CustomerAccess } from "../lib/inspect/customer-access.ts";
import { CONFIG, type ProjectConfig } from "../lib/instance/project.ts";
import { REDIRECT, type Redirect } from "../lib/instance/redirect.ts";
import { serveWebhook, type WaitUntil } from "../lib/instance/webhook.ts";
import type { CheckoutOptions, SyncedCheckout } from "./checkout.ts";
import { close, sessionOf, share } from "./shared.ts";

export interface HookledgerOptions extends ProjectConfig {
  /** Settings that take the place of the environment's, by the same names. */
  env?: Partial<Record<keyof Variables, string>>;
}

export interface Hookledger {
  /** The route that Stripe delivers to: `export const POST = ledger.webhook`. */
  webhook(request: Request): Promise<Response>;
  /** The functions to serve beside your own, which run your handlers on Inngest. */
  inngestFunctions(client: Inngest.Like): InngestFunction.Like[];
  /** Runs your handlers in this process, without Inngest, until `close`. In a build or on a serverless host it does nothing. */
  start(): Promise<void>;
  /** Applies missing migrations now. Otherwise the first use does. */
  migrate(): Promise<void>;
  /** What a customer may use, from the mirror. Null for a customer who is not known. */
  access(customerId: string | null | undefined): Promise<CustomerAccess | null>;
  /** For a success page: reads the session from Stripe, and waits a little for its fulfilment. */
  syncCheckout(sessionId: string, options?: CheckoutOptions): Promise<SyncedCheckout>;
  /** Finishes the work that has begun, and closes the connections. */
  close(): Promise<void>;
}

type RequestContext = { get?(): { waitUntil?(work: Promise<unknown>): void } | undefined };

/** Vercel offers this to any framework, and Next's adapters to any host. Elsewhere the answer waits for the work. */
const waitUntil: WaitUntil = (work) => {
  const host = ["@next/request-context", "@vercel/request-context"]
    .map((name) => (globalThis as Record<symbol, RequestContext | undefined>)[Symbol.for(name)]?.get?.())
    .find((context) => context?.waitUntil);
  return host?.waitUntil ? host.waitUntil(work()) : work();
};

/** Hookledger in your own app. It reads no setting and opens no connection until it is used. */
export function createHookledger({ env, ...config }: HookledgerOptions = {}): Hookledger {
  const shared = share(config, env);
  const ledger: Hookledger = {
    async webhook(request) {
      try {
        const session = await sessionOf(shared);
        requireSigningSecret(session.settings.stripe);
        return await serveWebhook(await session.front(), request, waitUntil);
      } catch (error) {
        console.error(`Hookledger: ${messageOf(error)}`);
        return Response.json(
          { received: false, message: "Hookledger could not start. The log says why." },
          { status: 500 },
        );
      }
    },
    inngestFunctions(given) {
      const client = given as Inngest.Any;
      shared.inngest = client;
      const tickMinutes = readTickMinutes(shared.environment());
      return defineFunctions({
        client,
        tickMinutes,
        prefix: "hookledger-",
        link: async () => (await sessionOf(shared)).link(),
      });
    },
    async start() {
      const environment = shared.environment();
      if (isBuilding(environment) || isServerless(environment)) return;
      await (await sessionOf(shared)).start();
    },
    async migrate() {
      await (await openPools(readSettings(shared.environment()).database, { schema: "migrate" })).close();
    },
    access: async (customerId) => (customerId ? (await sessionOf(shared)).access(customerId) : null),
    syncCheckout: async (id, options) => (await sessionOf(shared)).syncCheckout(id, options),
    close: () => close(shared),
  };
  const own = shared.environment;
  const redirect: Redirect = {
    env,
    to(environment) {
      shared.environment = environment ? () => environment : own;
      return close(shared);
    },
  };
  return Object.assign(ledger, { [CONFIG]: config, [REDIRECT]: redirect });
}
