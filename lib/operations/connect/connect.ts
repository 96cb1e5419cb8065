// The only code that writes to Stripe. It does so with a key of its own, which it keeps nowhere.

import type Stripe from "stripe";
import { type Actor, requireRole } from "../../auth/roles.ts";
import { recordAudit } from "../../core/audit.ts";
import { distinct } from "../../core/collections.ts";
import { transact } from "../../core/db/transact.ts";
import { HookledgerError, messageOf } from "../../core/errors.ts";
import { refuseInput } from "../../core/input.ts";
import { isLoopback } from "../../core/settings/values.ts";
import { rememberConnection, webhookAddress } from "../../pipeline/consumers/subscribed.ts";
import { loadTriggers } from "../../pipeline/consumers/triggers.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { createStripeClient } from "../../stripe/client.ts";
import { readError } from "../../stripe/read-errors.ts";
import { accountNamedBy } from "../../stripe/refused-account.ts";
import { type WantedEvents, wantedEvents } from "./wanted-events.ts";

export interface ConnectInput {
  /** May write webhook endpoints. */
  key: string;
  /** Default: the address that was last connected, or else the route at `HOOKLEDGER_URL`. */
  url?: string;
  /** For a new endpoint. Default: the account's. */
  apiVersion?: string;
}

export interface ConnectPlan {
  url: string;
  /** Absent if it is to be created. */
  endpoint?: Stripe.WebhookEndpoint;
  wanted: WantedEvents;
  /** No worker has registered a handler or destination. */
  hasNoConsumers: boolean;
  types: string[];
  added: string[];
  removed: string[];
  changesAnything: boolean;
}

function explain(cause: unknown): never {
  const { code } = readError(cause, "webhook_endpoint");
  const reasons: Record<string, string> = {
    key_refused: "Stripe refuses the key, which may be mistyped, revoked or expired.",
    permission_missing:
      "The key may not write webhook endpoints. Make a restricted key with Write on Webhook Endpoints, and pipe it to --key-stdin.",
  };
  throw new HookledgerError(code, reasons[code] ?? `The request to Stripe failed. ${messageOf(cause)}`, { cause });
}

/** A client for the key, if that is of the deployment's account and mode. */
async function clientFor({ stripe, settings }: Pipeline, key: string): Promise<Stripe> {
  const mode = /^[sr]k_(test|live)_\w+$/.exec(key)?.[1];
  if (!mode) refuseInput("That is not a secret or restricted key, which begins with sk_ or rk_.");
  if ((mode === "live") !== stripe.livemode) refuseInput(`That is a ${mode} key, and STRIPE_SECRET_KEY is not.`);
  const client = createStripeClient(key, settings.stripe.apiBase);
  const id = await client.rawRequest("GET", "/v1/account").then(
    (account): string => account.id,
    (error: Error) =>
      readError(error, "account").code === "permission_missing" ? accountNamedBy(error) : explain(error),
  );
  await stripe.identify();
  if (id && stripe.id && id !== stripe.id)
    refuseInput(`That key belongs to ${id}, and STRIPE_SECRET_KEY to ${stripe.id}.`);
  return client;
}

async function addressOf({ db, settings }: Pipeline, given: string | undefined): Promise<string> {
  const text = given ?? (await webhookAddress(db, settings.server.url));
  if (!text)
    refuseInput(
      "Give the address of your webhook route, as in `hookledger connect https://example.com/api/webhooks/stripe`.",
    );
  const url = new URL(text);
  if (url.pathname === "/") url.pathname = "/api/webhooks/stripe";
  if (isLoopback(url.href) && !settings.stripe.apiBase)
    refuseInput(
      `Stripe cannot reach ${url.host}. On your own machine, use \`stripe listen --all-snapshot --forward-to ${url}\`.`,
    );
  return url.href;
}

/** Of the account's own endpoints at that address, one that is enabled if there is one. A Connect endpoint is left alone. */
function endpointAt(url: string, endpoints: Stripe.WebhookEndpoint[]): Stripe.WebhookEndpoint | undefined {
  const bare = (address: string): string => address.replace(/\/(?=\?|$)/, "");
  const there = endpoints.filter((endpoint) => !endpoint.application && bare(endpoint.url) === bare(url));
  return there.find(({ status }) => status === "enabled") ?? there[0];
}

/** What it takes for the endpoint to get exactly the types that are needed. It changes nothing. */
export async function planConnection(pipeline: Pipeline, actor: Actor, input: ConnectInput): Promise<ConnectPlan> {
  requireRole(actor, "admin");
  const url = await addressOf(pipeline, input.url);
  const client = await clientFor(pipeline, input.key);
  const endpoint = endpointAt(url, (await client.v1.webhookEndpoints.list({ limit: 100 }).catch(explain)).data);
  if (endpoint && input.apiVersion && endpoint.api_version !== input.apiVersion)
    refuseInput(`Stripe cannot change the API version of ${endpoint.id}. Delete it under Workbench > Webhooks first.`);
  const consumers = await loadTriggers(pipeline.db);
  const wanted = wantedEvents(consumers);
  const had = endpoint?.enabled_events.map(String) ?? [];
  // Nothing tells which types an app that takes them all depends on, so it loses none.
  const kept = wanted.takersOfAll.length === 0 ? [] : endpoint ? had : ["*"];
  const types = kept.includes("*") ? ["*"] : distinct([...kept, ...wanted.types.keys()]).sort();
  const added = types.filter((type) => !had.includes(type));
  const removed = had.filter((type) => !types.includes(type));
  const changesAnything = endpoint?.status !== "enabled" || added.length + removed.length > 0;
  const hasNoConsumers = consumers.length === 0;
  return { url: endpoint?.url ?? url, endpoint, wanted, hasNoConsumers, types, added, removed, changesAnything };
}

function write(client: Stripe, plan: ConnectPlan, apiVersion: string | undefined): Promise<Stripe.WebhookEndpoint> {
  const enabled_events = plan.types as Stripe.WebhookEndpointCreateParams.EnabledEvent[];
  const { webhookEndpoints } = client.v1;
  if (plan.endpoint) return webhookEndpoints.update(plan.endpoint.id, { enabled_events, disabled: false });
  const api_version = apiVersion as Stripe.WebhookEndpointCreateParams.ApiVersion | undefined;
  return webhookEndpoints.create({ url: plan.url, enabled_events, api_version, description: "Hookledger" });
}

/** What came before is not missed, unless access, fulfilment or a handler cannot do without it. */
function sinceOf({ endpoint, added, wanted }: ConnectPlan, now: Date): Record<string, number> {
  const isNew = endpoint && !endpoint.enabled_events.includes("*");
  const further = added.filter((type) => isNew && !wanted.essential.includes(type));
  return Object.fromEntries(further.map((type) => [type, Math.floor(now.getTime() / 1000)]));
}

/** Carries the plan out, and notes that this endpoint is ours. Only a new endpoint comes with its `secret`. */
export async function connect(
  pipeline: Pipeline,
  actor: Actor,
  { key, apiVersion }: ConnectInput,
  plan: ConnectPlan,
): Promise<Stripe.WebhookEndpoint> {
  requireRole(actor, "admin");
  const { changesAnything, added, removed, types } = plan;
  const client = createStripeClient(key, pipeline.settings.stripe.apiBase);
  const endpoint =
    plan.endpoint && !changesAnything ? plan.endpoint : await write(client, plan, apiVersion).catch(explain);
  await transact(pipeline.db, async (tx) => {
    await rememberConnection(tx, { url: endpoint.url, types, since: sinceOf(plan, pipeline.now()) }, pipeline.now());
    const entry = {
      actor: actor.name,
      action: "endpoint.connect",
      subject: endpoint.id,
      details: { added, removed },
    } as const;
    if (changesAnything) await recordAudit(tx, entry);
  });
  return endpoint;
}
