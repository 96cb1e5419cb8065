import Stripe from "stripe";
import { type Fault, faults, type Held, holdNext, type Interceptor, type RequestMatcher } from "./api/faults.ts";
import type { Restrictions } from "./api/keys.ts";
import { type Limits, stripeLimits } from "./api/limits.ts";
import { ApiServer, type Latency, type LoggedRequest } from "./api/server.ts";
import { type Business, businessOf } from "./business/index.ts";
import { CONNECT_APPLICATION } from "./delivery/describe.ts";
import { Endpoint, type EndpointOptions, PING } from "./delivery/endpoint.ts";
import type { Clock } from "./state/clock.ts";
import type { ThinEvent } from "./state/event-log.ts";
import { addProperty, deleteOldSubscriptions, moveCounters } from "./state/eventless.ts";
import { failToGenerate, listLate, reissue } from "./state/mishaps.ts";
import { World } from "./state/world.ts";
import { Truth } from "./truth.ts";

export interface SimulatorOptions {
  /** The same seed and actions give the same ids. 1 by default. */
  seed?: number | string;
  /** A free port by default. */
  port?: number;
  /** By default both follow from the seed. */
  accountId?: string;
  secretKey?: string;
  livemode?: boolean;
  /** Off by default. "stripe" is 25 a second for each endpoint, and in all 100 live or 25 in a sandbox. */
  limits?: false | "stripe" | Limits;
  latency?: Latency;
  /** The account's default version, in which events are listed and, unless an endpoint has its own, delivered. */
  apiVersion?: string;
}

export interface ConnectedAccount {
  id: string;
  business: Business;
  /** Makes an `account.application.deauthorized` event. Reads as this account then give 403 `account_invalid`. */
  disconnect(): Stripe.Event;
}

export async function startSimulator(options: SimulatorOptions = {}): Promise<Simulator> {
  const world = new World(
    String(options.seed ?? 1),
    options.livemode ?? false,
    options.apiVersion ?? Stripe.API_VERSION,
    options.accountId,
  );
  const endpoints: Endpoint[] = [];
  const api = new ApiServer(world, endpoints, options.secretKey);
  const simulator = new Simulator(world, api, endpoints, await api.listen(options.port ?? 0));
  simulator.setLimits(options.limits ?? false);
  simulator.setLatency(options.latency ?? {});
  return simulator;
}

/** A stateful Stripe on loopback. `Truth` has the methods for assertions: `get`, `all`, `events`, `history`. */
export class Simulator extends Truth {
  /** Such as `http://127.0.0.1:41234`. */
  readonly url: string;
  readonly secretKey: string;
  readonly accountId: string;
  readonly clock: Clock;
  /** What can happen in the platform's own account. */
  readonly business: Business;
  /** Every API request so far, in order of arrival. */
  readonly requests: readonly LoggedRequest[];
  private readonly api: ApiServer;
  private readonly endpoints: Endpoint[];
  private readonly port: number;

  constructor(world: World, api: ApiServer, endpoints: Endpoint[], port: number) {
    super(world);
    this.api = api;
    this.endpoints = endpoints;
    this.port = port;
    this.url = `http://127.0.0.1:${port}`;
    this.secretKey = api.keys.secret;
    this.accountId = world.platform.id;
    this.clock = world.clock;
    this.business = businessOf(world.platform);
    this.requests = api.requests;
  }

  /** The real SDK, pointed here, with its retries off unless the options turn them on. */
  client(options: Stripe.StripeConfig & { key?: string } = {}): Stripe {
    const { key = this.secretKey, ...config } = options;
    return new Stripe(key, {
      maxNetworkRetries: 0,
      telemetry: false,
      ...config,
      host: "127.0.0.1",
      port: this.port,
      protocol: "http",
    });
  }

  close(): Promise<void> {
    return this.api.close();
  }

  /** From here on, the same seed and actions give the same ids, whatever came before. */
  reseed(seed: string): void {
    this.world.random.reseed(seed);
  }

  connectAccount(): ConnectedAccount {
    const account = this.world.openAccount();
    this.world.platform.create("account", { id: account.id, controller: { type: "application", is_controller: true } });
    return {
      id: account.id,
      business: businessOf(account),
      disconnect(): Stripe.Event {
        account.disconnected = true;
        return account.emit("account.application.deauthorized", {
          id: CONNECT_APPLICATION,
          object: "application",
          name: "Example Software",
        });
      },
    };
  }

  /** Registers a webhook endpoint, which queues the events made from now on. */
  endpoint(options: EndpointOptions = {}): Endpoint {
    const endpoint = new Endpoint(this.world, options);
    if (!options.organization) this.endpoints.push(endpoint);
    return endpoint;
  }

  /** Makes a thin ping event and queues it at one endpoint, of either format: the first unless another is given. */
  ping(endpoint: Endpoint | undefined = this.endpoints[0]): ThinEvent {
    const id = endpoint?.id ?? this.world.random.id("ed");
    const related_object = { id, type: "v2.core.event_destination", url: `/v2/core/event_destinations/${id}` };
    const event = this.world.log.recordThin(this.world.platform, PING, { related_object });
    endpoint?.enqueue(event);
    return event;
  }

  /** Runs a synchronous function whose actions change state and make no events. */
  quietly<T>(action: () => T): T {
    return this.world.log.withholding([], action);
  }

  /** Like `quietly`, then makes and returns one thin generation-failure event for each event that was lost. */
  failToGenerate(action: () => unknown): ThinEvent[] {
    return failToGenerate(this.world, action);
  }

  /** Makes a second event for the same change, under a new id. */
  reissue(event: Stripe.Event): Stripe.Event {
    return reissue(this.world, event);
  }

  /** Keeps events out of the lists until the returned function is called. They then appear at their own time. */
  listLate(...events: { id: string }[]): () => void {
    return listLate(this.world, events);
  }

  /** Adds a property to every object of a type, with no event, as Stripe does within an API version. */
  addProperty(type: string, name: string, value: unknown = null): void {
    addProperty(this.world, type, name, value);
  }

  /** Moves what changes with no event: counters, receipt numbers, a dispute's balance transactions, embedded prices. */
  moveCounters(): void {
    moveCounters(this.world);
  }

  /** In a sandbox, deletes the subscriptions that were cancelled 30 days ago, with their invoices and payments. */
  deleteOldSubscriptions(): void {
    deleteOldSubscriptions(this.world);
  }

  /** An `rk_` key that gets 403 for what it may not do, expansions included. */
  restrictedKey(restrictions: Restrictions = {}): string {
    return this.api.keys.issue("rk", restrictions);
  }

  revokeKey(key: string = this.secretKey): void {
    this.api.keys.revoked.add(key);
  }

  restoreKey(key: string = this.secretKey): void {
    this.api.keys.revoked.delete(key);
  }

  /** Shows each request to a function that may return one of `faults`. The returned function removes it. */
  intercept(interceptor: Interceptor): () => void {
    this.api.interceptors.add(interceptor);
    return () => void this.api.interceptors.delete(interceptor);
  }

  /** Holds the next request with this exact path, or that matches. By default its state is read first, and goes stale. */
  hold(matcher: RequestMatcher, when: "after-read" | "before-read" = "after-read"): Held {
    return holdNext(this.api.interceptors, matcher, when);
  }

  /** Fails every request, with a 503 unless another fault is given, until `comeUp`. */
  goDown(fault: Fault = faults.serverError(503)): void {
    this.api.outage = fault;
  }

  comeUp(): void {
    this.api.outage = undefined;
  }

  setLimits(limits: false | "stripe" | Limits): void {
    this.api.limits = limits === "stripe" ? stripeLimits(this.world.livemode) : limits;
  }

  setLatency(latency: Latency): void {
    this.api.latency = latency;
  }

  resetRequests(): void {
    this.api.requests.length = 0;
  }
}
