import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Endpoint } from "../delivery/endpoint.ts";
import type { World } from "../state/world.ts";
import { type Answer, ApiError, errorAnswer } from "./answers.ts";
import { type Fault, faults, type Interceptor, type SimulatedRequest } from "./faults.ts";
import { Keys } from "./keys.ts";
import { type Limits, RateLimiter } from "./limits.ts";
import { type Call, parseForm } from "./params.ts";
import { Router } from "./routes.ts";
import { Writes } from "./writes.ts";

export interface LoggedRequest extends SimulatedRequest {
  /** When it arrived, in real milliseconds since 1970. */
  time: number;
  /** 0 until it is answered, and for a dropped connection. */
  status: number;
}

/** Milliseconds. A write takes as long as a retrieve. The state is read halfway through. */
export interface Latency {
  retrieve?: number;
  list?: number;
}

/** Stripe's HTTP API over a world, on loopback. */
export class ApiServer {
  readonly keys: Keys;
  readonly requests: LoggedRequest[] = [];
  readonly interceptors = new Set<Interceptor>();
  limits: Limits | false = false;
  latency: Latency = {};
  outage: Fault | undefined;
  private readonly world: World;
  private readonly router: Router;
  private readonly limiter = new RateLimiter();
  private readonly writes = new Writes();
  // An idle connection stays open, so that a client never meets one that closes just as it is reused.
  private readonly server = createServer(
    { keepAliveTimeout: 0 },
    (message, response) => void this.serve(message, response),
  );

  constructor(world: World, endpoints: Endpoint[], secretKey?: string) {
    this.world = world;
    this.keys = new Keys(world, secretKey);
    this.router = new Router(world, endpoints);
  }

  async listen(port: number): Promise<number> {
    await once(this.server.listen(port, "127.0.0.1"), "listening");
    return (this.server.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private async serve(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = "", search = ""] = (message.url ?? "").split(/\?(.*)/s);
    const named = header(message, "stripe-account") ?? header(message, "stripe-context")?.split("/").at(-1);
    const request = {
      method: message.method ?? "GET",
      path,
      query: parseForm(search),
      account: named ?? this.world.platform.id,
      time: Date.now(),
      status: 0,
    };
    this.requests.push(request);

    const answer = await this.intercepted(request, message, () => !response.writableEnded && !response.destroyed).catch(
      failure,
    );
    if (!answer) {
      response.destroy();
      return;
    }
    const { clock } = this.world;
    request.status = answer.status;
    response.writeHead(answer.status, {
      "Content-Type": "application/json",
      Date: new Date(clock.milliseconds() + clock.skew * 1000).toUTCString(),
      "Request-Id": `req_${this.world.nextSequence().toString(36).padStart(14, "0")}`,
      "Stripe-Version": header(message, "stripe-version") ?? this.world.apiVersion,
      ...answer.headers,
    });
    response.end(JSON.stringify(answer.body));
  }

  /** Gives no answer for a connection that is to be dropped. */
  private async intercepted(
    request: SimulatedRequest,
    message: IncomingMessage,
    running: () => boolean,
  ): Promise<Answer | undefined> {
    const form = request.method === "POST" ? await text(message) : "";
    const waits: (() => Promise<unknown>)[] = [];
    for (const interceptor of [() => this.outage, ...this.interceptors]) {
      const fault = await interceptor(request);
      if (typeof fault !== "object" || fault === null) continue;
      if ("drop" in fault) return undefined;
      if ("status" in fault) return fault;
      if ("afterRead" in fault) waits.push(fault.afterRead);
    }
    const answer = await this.answer(request, message, form, running).catch(failure);
    for (const wait of waits) await wait();
    return answer;
  }

  private async answer(
    request: SimulatedRequest,
    message: IncomingMessage,
    form: string,
    running: () => boolean,
  ): Promise<Answer> {
    const key = header(message, "authorization")?.replace(/^Bearer /, "") ?? "";
    const account = this.keys.authenticate(key, request.account);
    const {
      route,
      ids: [id = "", secondId = ""],
    } = this.router.match(request.method, request.path);
    const refused = this.limits && this.limiter.admit(this.limits, account.id, route.name);
    if (refused) return faults.rateLimited(refused);
    this.keys.authorize(key, account, route.type, route.kind === "write" ? "write" : "read");

    const version = header(message, "stripe-version") ?? this.world.apiVersion;
    if (!/^\d{4}-\d\d-\d\d(\.\w+)?$/.test(version)) throw new ApiError(400, `Invalid Stripe API version: ${version}`);
    const call: Call = {
      account,
      path: request.path,
      params: { ...request.query, ...parseForm(form) },
      version,
      mayRead: (type) => this.keys.authorize(key, account, type, "read"),
    };

    const half = (this.latency[route.kind === "list" ? "list" : "retrieve"] ?? 0) / 2;
    if (half > 0) await sleep(half);
    try {
      if (route.kind !== "write") return { status: 200, body: route.read(call, id, secondId) };
      return this.writes.run(call, () => route.write(call, id), header(message, "idempotency-key"), running);
    } finally {
      if (half > 0) await sleep(half);
    }
  }
}

function header(message: IncomingMessage, name: string): string | undefined {
  return message.headers[name]?.toString();
}

function failure(error: unknown): Answer {
  return error instanceof ApiError ? error.answer : errorAnswer(500, `The simulator failed: ${error}`);
}
