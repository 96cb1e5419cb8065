import { createHmac } from "node:crypto";
import pMap from "p-map";
import type { Account } from "../state/account.ts";
import type { AnyEvent } from "../state/event-log.ts";
import { eventIn } from "../state/pre-basil.ts";
import { Random } from "../state/random.ts";
import type { World } from "../state/world.ts";
import { postToLoopback } from "./post.ts";

export interface EndpointOptions {
  /** The API shows any address, but only one on loopback is ever sent to. */
  url?: string;
  /** Takes the place of an HTTP request, and gives its status. */
  send?: (body: string, headers: Record<string, string>) => Promise<number>;
  secret?: string;
  /** "snapshot" by default. */
  format?: "snapshot" | "thin";
  /** The account's default unless given. */
  apiVersion?: string;
  /** `["*"]` by default. Thin types are named with their `v1.` prefix. */
  enabledEvents?: string[];
  /** As at Stripe, true gets only the connected accounts' events and false only the platform's. */
  connect?: boolean | "both";
  /** It belongs to the account's organization, so the account's key cannot list it. */
  organization?: boolean;
  /** A disabled endpoint queues nothing. */
  status?: "enabled" | "disabled";
}

/** Probabilities are from 0 to 1, for each event, and seeded. */
export interface DeliveryOptions {
  /** It is sent twice. */
  duplicate?: number;
  /** It is never sent, and leaves the queue. */
  drop?: number;
  /** It is not sent now, and stays queued for a later call. */
  delay?: number;
  order?: "sent" | "reversed" | "shuffled";
  /** Requests at a time; 1 by default. */
  concurrency?: number;
}

export interface DeliveryReport {
  /** Requests made, duplicates included. */
  sent: number;
  duplicated: number;
  /** Events that are still queued because no request for them got a 2xx. */
  failed: number;
  delayed: number;
  /** Ids of the events that got a 2xx, once each. */
  acknowledged: string[];
  dropped: string[];
}

export interface SignedEvent {
  body: string;
  headers: Record<string, string>;
}

/** A webhook endpoint. It queues the events made after it, and sends nothing until it is told to. */
export class Endpoint {
  readonly id: string;
  readonly created: number;
  readonly format: "snapshot" | "thin";
  readonly apiVersion: string | undefined;
  readonly connect: boolean | "both";
  url: string;
  secret: string;
  enabledEvents: string[];
  status: "enabled" | "disabled";
  private readonly world: World;
  private readonly random: Random;
  private readonly transport: EndpointOptions["send"];
  private readonly unacknowledged = new Set<string>();
  private queue: AnyEvent[] = [];

  constructor(world: World, options: EndpointOptions) {
    this.world = world;
    this.format = options.format ?? "snapshot";
    this.id = world.random.id(this.format === "thin" ? "ed" : "we");
    this.random = new Random(this.id);
    this.created = world.clock.now();
    this.apiVersion = options.apiVersion;
    this.connect = options.connect ?? false;
    this.url = options.url ?? "https://example.com/api/webhooks/stripe";
    this.secret = options.secret ?? this.random.id("whsec", 32);
    this.enabledEvents = options.enabledEvents ?? ["*"];
    this.status = options.status ?? "enabled";
    this.transport = options.send;
    world.log.listeners.add((event, account) => {
      if (this.wants(event, account)) this.enqueue(event);
    });
  }

  get queued(): readonly AnyEvent[] {
    return this.queue;
  }

  /** Queues any event, as a resend from the Dashboard does. */
  enqueue(event: AnyEvent): void {
    this.queue.push(event);
    this.unacknowledged.add(event.id);
  }

  /** Removes and returns the queued events, oldest first. */
  take(): AnyEvent[] {
    const events = this.queue;
    this.queue = [];
    return events;
  }

  /** Whether an event was meant for this endpoint and has had no 2xx from it. */
  owes(eventId: string): boolean {
    return this.unacknowledged.has(eventId);
  }

  /** The request that Stripe would make. The timestamp is real time, which is what a receiver checks it against. */
  sign(event: AnyEvent, options: { timestamp?: number; secrets?: string[] } = {}): SignedEvent {
    const { timestamp = Math.floor(Date.now() / 1000), secrets = [this.secret] } = options;
    const body = JSON.stringify(this.payloadOf(event), null, 2);
    const signatures = secrets.map(
      (secret) => `v1=${createHmac("sha256", secret).update(`${timestamp}.${body}`).digest("hex")}`,
    );
    return {
      body,
      headers: {
        "content-type": "application/json; charset=utf-8",
        "stripe-signature": [`t=${timestamp}`, ...signatures].join(","),
        "user-agent": "Stripe/1.0 (+https://stripe.com/docs/webhooks)",
      },
    };
  }

  /** Sends one event, queued or not, and gives the status: 0 if no answer came. It leaves the queue alone. */
  async send(event: AnyEvent): Promise<number> {
    const { body, headers } = this.sign(event);
    const status = await (this.transport ? this.transport(body, headers) : postToLoopback(this.url, body, headers));
    if (isSuccess(status)) this.unacknowledged.delete(event.id);
    return status;
  }

  /** Sends what is queued. Whatever is delayed or gets no 2xx stays queued for a later call. */
  async deliver(options: DeliveryOptions = {}): Promise<DeliveryReport> {
    const { duplicate = 0, drop = 0, delay = 0, order = "sent", concurrency = 1 } = options;
    const events = this.take();
    const dropped = new Set(events.filter(() => this.random.chance(drop)));
    const due = events.filter((event) => !dropped.has(event) && !this.random.chance(delay));
    const requests = due.flatMap((event) => (this.random.chance(duplicate) ? [event, event] : [event]));
    const ordered =
      order === "shuffled" ? this.random.shuffled(requests) : order === "reversed" ? requests.toReversed() : requests;

    const acknowledged = new Set<AnyEvent>();
    try {
      await pMap(ordered, async (event) => isSuccess(await this.send(event)) && acknowledged.add(event), {
        concurrency,
      });
    } finally {
      this.queue = [...events.filter((event) => !dropped.has(event) && !acknowledged.has(event)), ...this.queue];
    }
    return {
      sent: requests.length,
      duplicated: requests.length - due.length,
      failed: due.filter((event) => !acknowledged.has(event)).length,
      delayed: events.length - dropped.size - due.length,
      acknowledged: [...acknowledged].map(({ id }) => id),
      dropped: [...dropped].map(({ id }) => id),
    };
  }

  private wants(event: AnyEvent, account: Account): boolean {
    return (
      this.status === "enabled" &&
      event.type !== PING &&
      (event.object === "event") === (this.format === "snapshot") &&
      (this.connect === "both" || this.connect === account.isConnected) &&
      (this.enabledEvents.includes("*") || this.enabledEvents.includes(event.type))
    );
  }

  private payloadOf(event: AnyEvent): object {
    if (event.object === "event") {
      const account = this.world.accounts.get(event.account ?? "") ?? this.world.platform;
      return eventIn(this.apiVersion ?? this.world.apiVersion, event, account);
    }
    const { snapshot_event: _twin, data: _data, ...notification } = event;
    return notification;
  }
}

export const PING = "v2.core.event_destination.ping";

function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}
