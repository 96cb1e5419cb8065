import Stripe from "stripe";
import { asEvent, type Fields, type StripeObject, valueAt } from "../shapes/fields.ts";
import type { Account } from "./account.ts";
import type { Entry } from "./collection.ts";
import { rememberPayment } from "./pre-basil.ts";
import { urlOf } from "./resources.ts";
import { snapshotOf } from "./snapshot.ts";
import type { World } from "./world.ts";

/** A v2 event as it is retrieved. Its notification lacks `snapshot_event` and `data`. */
export interface ThinEvent {
  id: string;
  object: "v2.core.event";
  type: string;
  created: string;
  livemode: boolean;
  context: string | null;
  reason: { type: "request"; request: Cause } | null;
  related_object: { id?: string; type: string; url: string } | null;
  snapshot_event?: string;
  data?: Fields;
}

export type AnyEvent = Stripe.Event | ThinEvent;

/** The API request behind a change. */
export interface Cause {
  id: string;
  idempotency_key: string | null;
}

export interface Logged extends Entry<AnyEvent> {
  readonly account: Account;
}

const WITHOUT_TWIN = /^(customer\.source|treasury)\./;
const WITHOUT_RELATED_OBJECT =
  /^(invoice\.upcoming|entitlements\.|account\.(application|external_account)|billing_portal\.session)/;

/** Makes events and their thin twins, and tells the endpoints. */
export class EventLog {
  readonly events: Stripe.Event[] = [];
  readonly thinEvents: ThinEvent[] = [];
  readonly byId = new Map<string, Logged>();
  /** Ids that the lists leave out for now. */
  readonly unlisted = new Set<string>();
  readonly listeners = new Set<(event: AnyEvent, account: Account) => void>();
  private readonly world: World;
  private cause: Cause | null = null;
  private withheld: Stripe.Event[] | undefined;

  constructor(world: World) {
    this.world = world;
  }

  causedBy<T>(cause: Cause, action: () => T): T {
    const outer = this.cause;
    this.cause = cause;
    try {
      return action();
    } finally {
      this.cause = outer;
    }
  }

  /** Runs an action, and puts the events that it would have made into `withheld` instead of the log. */
  withholding<T>(withheld: Stripe.Event[], action: () => T): T {
    const outer = this.withheld;
    this.withheld = withheld;
    try {
      return action();
    } finally {
      this.withheld = outer;
    }
  }

  record(account: Account, type: string, object: object, previous?: Fields): Stripe.Event {
    const snapshot = rememberPayment(account, snapshotOf(object));
    return this.publish(
      account,
      asEvent({
        id: this.world.random.id("evt"),
        object: "event",
        ...(account.isConnected && { account: account.id, context: account.id }),
        api_version: Stripe.API_VERSION,
        created: account.now(),
        data: previous ? { object: snapshot, previous_attributes: previous } : { object: snapshot },
        livemode: this.world.livemode,
        pending_webhooks: this.listeners.size,
        request: this.cause ?? { id: null, idempotency_key: null },
        type,
      }),
    );
  }

  publish(account: Account, event: Stripe.Event): Stripe.Event {
    if (this.withheld) {
      this.withheld.push(event);
      return event;
    }
    const logged = { at: event.created, sequence: this.world.nextSequence(), value: event, account };
    this.events.push(event);
    account.events.add(logged);
    this.announce(logged);
    if (!WITHOUT_TWIN.test(event.type)) this.recordThin(account, `v1.${event.type}`, twinFields(event));
    return event;
  }

  recordThin(account: Account, type: string, fields: Partial<ThinEvent>): ThinEvent {
    const at = Math.round(this.world.clock.milliseconds());
    const event: ThinEvent = {
      id: this.world.random.id(this.world.livemode ? "evt" : "evt_test", 40),
      object: "v2.core.event",
      type,
      created: new Date(at).toISOString(),
      livemode: this.world.livemode,
      context: account.isConnected ? account.id : null,
      reason: this.cause && { type: "request", request: this.cause },
      related_object: null,
      ...fields,
    };
    const logged = { at, sequence: this.world.nextSequence(), value: event, account };
    this.thinEvents.push(event);
    account.thinEvents.add(logged);
    this.announce(logged);
    return event;
  }

  private announce(logged: Logged): void {
    this.byId.set(logged.value.id, logged);
    for (const listener of this.listeners) listener(logged.value, logged.account);
  }
}

export function relatedObject(event: Stripe.Event): ThinEvent["related_object"] {
  const object = event.data.object as StripeObject;
  if (WITHOUT_RELATED_OBJECT.test(event.type)) return null;
  if (object.object === "discount")
    return { type: "discount", url: `/v1/customers/${valueAt(object, "customer")}/discount` };
  if (!object.id) return { type: object.object, url: urlOf(object) };
  return { id: object.id, type: object.object, url: urlOf(object) };
}

function twinFields(event: Stripe.Event): Partial<ThinEvent> {
  const related_object = relatedObject(event);
  const { customer } = event.data.object as { customer?: string };
  const namesCustomer = event.type === "invoice.upcoming" && customer;
  return { related_object, snapshot_event: event.id, ...(namesCustomer && { data: { customer } }) };
}
