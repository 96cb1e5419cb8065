import type Stripe from "stripe";
import type { Database } from "../core/db/client.ts";
import { storableJson } from "../core/db/json.ts";
import { HookledgerError } from "../core/errors.ts";
import { removeClientSecrets } from "./client-secrets.ts";
import type { StripeObject } from "./object.ts";
import { OBJECT_TYPES, type Query } from "./object-types.ts";
import { recordOutage, recordRecovery } from "./outage.ts";
import type { RateBudget, Spending } from "./rate-budget.ts";
import { isOutage, readError } from "./read-errors.ts";

export interface Get {
  /** The type of object asked for. Its requests share one endpoint's rate limit. */
  type: string;
  account: string;
  path: string;
  query?: Query;
  apiVersion?: string;
}

/** The one way to Stripe. A reader serves one batch of work: once it meets an outage, it fails at once. */
export interface Reader {
  /** Plain JSON without client secrets, inside the rate budget. Throws the codes of `read-errors.ts`. */
  get<T extends object = StripeObject>(request: Get): Promise<T>;
  /** Requests made so far. */
  readonly reads: number;
  readonly outage: HookledgerError | undefined;
}

const RATE_LIMIT_TRIES = 3;

export function withQuery(path: string, query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (Array.isArray(value)) for (const [index, item] of value.entries()) search.append(`${name}[${index}]`, item);
    else if (value !== undefined) search.append(name, String(value));
  }
  return search.size > 0 ? `${path}${path.includes("?") ? "&" : "?"}${search}` : path;
}

export function createReader(db: Database, client: Stripe, budget: RateBudget, spending: Spending): Reader {
  const probes = new Map<string, Promise<boolean>>();
  let reads = 0;
  let outage: HookledgerError | undefined;
  let recovery: Promise<void> | undefined;

  async function send({ type, account, path, query, apiVersion }: Get): Promise<object | HookledgerError> {
    await budget.awaitSlot(type, spending);
    if (outage) return outage;
    reads++;
    const scope = path.startsWith("/v2/") ? { stripeContext: account } : { stripeAccount: account };
    const options = { ...(account ? scope : {}), ...(apiVersion ? { apiVersion } : {}) };
    // The raw call, because typed ones turn decimal strings into objects that serialise differently.
    return client
      .rawRequest("GET", withQuery(path, query), undefined, options)
      .catch((cause: unknown) => readError(cause, type));
  }

  /** Tells one broken object, which may use up its attempts, from a broken Stripe, which may not. */
  function stripeIsUp({ type, account }: Get): Promise<boolean> {
    const known = OBJECT_TYPES.get(type);
    const path = known?.list ? known.path : "/v1/events";
    const probe =
      probes.get(path) ??
      send({ type, account, path, query: { limit: 1 } })
        .then((answer) => !(answer instanceof HookledgerError && (answer.code === "stripe_error" || isOutage(answer))))
        .finally(() => probes.delete(path));
    probes.set(path, probe);
    return probe;
  }

  async function fail(request: Get, error: HookledgerError): Promise<never> {
    const isDown = error.code === "stripe_error" && !(await stripeIsUp(request));
    const failure = isDown ? new HookledgerError("stripe_unavailable", error.message, { cause: error }) : error;
    if (isOutage(failure) && !outage) {
      outage = failure;
      await recordOutage(db, failure);
    }
    throw failure;
  }

  async function get<T extends object>(request: Get, tried = 1): Promise<T> {
    if (outage) throw outage;
    const answer = await send(request);
    if (!(answer instanceof HookledgerError)) {
      if (!outage) recovery ??= recordRecovery(db);
      await recovery;
      removeClientSecrets(answer);
      return storableJson(answer) as T;
    }
    if (answer.code !== "rate_limited" || tried === RATE_LIMIT_TRIES) return fail(request, answer);
    await budget.backOff();
    return get(request, tried + 1);
  }

  return {
    get: (request) => get(request),
    get reads() {
      return reads;
    },
    get outage() {
      return outage;
    },
  };
}
