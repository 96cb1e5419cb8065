import type Stripe from "stripe";
import type { Database } from "../core/db/client.ts";
import { storableJson } from "../core/db/json.ts";
import { HookledgerError } from "../core/errors.ts";
import { withSpan } from "../core/trace.ts";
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
  /** For how long its requests have gone unanswered, beyond the time that a page takes. Zero when none is out. */
  readonly stalledMs: number;
}

const RATE_LIMIT_TRIES = 3;
const PAGE_MS = 3000;
const [EVENTS, CUSTOMERS] = [
  { type: "event", path: "/v1/events" },
  { type: "customer", path: "/v1/customers" },
];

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
  const unanswered = new Set<Pick<Get, "query">>();
  const failingTypes = new Map<string, HookledgerError>();
  let lastActivity = 0;
  let reads = 0;
  let outage: HookledgerError | undefined;
  let recovery: Promise<void> | undefined;

  async function send({ type, account, path, query, apiVersion }: Get): Promise<object | HookledgerError> {
    await budget.awaitSlot(type, spending);
    if (outage) return outage;
    reads++;
    const scope = path.startsWith("/v2/") ? { stripeContext: account } : { stripeAccount: account };
    const options = { ...(account ? scope : {}), ...(apiVersion ? { apiVersion } : {}) };
    const sent = { query };
    unanswered.add(sent);
    lastActivity = performance.now();
    // The raw call, because typed ones turn decimal strings into objects that serialise differently.
    return client
      .rawRequest("GET", withQuery(path, query), undefined, options)
      .catch((cause: unknown) => readError(cause, type))
      .finally(() => {
        unanswered.delete(sent);
        lastActivity = performance.now();
      });
  }

  function answers(list: Pick<Get, "type" | "path">, account: string): Promise<boolean> {
    const probe =
      probes.get(list.path) ??
      send({ ...list, account, query: { limit: 1 } })
        .then((answer) => !(answer instanceof HookledgerError && (answer.code === "stripe_error" || isOutage(answer))))
        .finally(() => probes.delete(list.path));
    probes.set(list.path, probe);
    return probe;
  }

  /** Tells one broken object, which may use up its attempts, from a broken type, which waits, and a broken Stripe. */
  async function diagnose({ type, account }: Get, error: HookledgerError): Promise<HookledgerError> {
    const known = OBJECT_TYPES.get(type);
    const own = known?.list ? { type, path: known.path } : EVENTS;
    if (await answers(own, account)) return error;
    if (!(await answers(own === EVENTS ? CUSTOMERS : EVENTS, account)))
      return new HookledgerError("stripe_unavailable", error.message, { cause: error });
    const failure = new HookledgerError("type_unavailable", `Stripe fails for every ${type}. ${error.message}`, {
      cause: error,
    });
    failingTypes.set(type, failure);
    return failure;
  }

  async function fail(request: Get, error: HookledgerError): Promise<never> {
    const failure = error.code === "stripe_error" ? await diagnose(request, error) : error;
    if (isOutage(failure) && !outage) {
      outage = failure;
      await recordOutage(db, failure);
    }
    throw failure;
  }

  async function get<T extends object>(request: Get, tried = 1): Promise<T> {
    const known = outage ?? failingTypes.get(request.type);
    if (known) throw known;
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
    get: (request) => withSpan("stripe", { attributes: { "stripe.object.type": request.type } }, () => get(request)),
    get reads() {
      return reads;
    },
    get stalledMs() {
      if (unanswered.size === 0) return 0;
      const isListing = [...unanswered].some(({ query }) => Number(query?.limit) > 1);
      return performance.now() - lastActivity - (isListing ? PAGE_MS : 0);
    },
    get outage() {
      return outage;
    },
  };
}
