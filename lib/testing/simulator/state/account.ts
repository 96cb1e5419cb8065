import type Stripe from "stripe";
import { type Fields, idOf, listOf, type ObjectOf, type Ref, type StripeObject, valueAt } from "../shapes/fields.ts";
import { shapeOf } from "../shapes/index.ts";
import { Collection } from "./collection.ts";
import type { ThinEvent } from "./event-log.ts";
import { nestedListUrl, resourceOf } from "./resources.ts";
import { previousAttributes, snapshotOf } from "./snapshot.ts";
import type { Stored, World } from "./world.ts";

/** One Stripe account's objects and events. A change stores a new version; nothing is changed in place. */
export class Account {
  readonly id: string;
  readonly world: World;
  readonly events = new Collection<Stripe.Event>();
  readonly thinEvents = new Collection<ThinEvent>();
  disconnected = false;
  private readonly collections = new Map<string, Collection<StripeObject>>();

  constructor(world: World, id: string) {
    this.world = world;
    this.id = id;
  }

  get isConnected(): boolean {
    return this !== this.world.platform;
  }

  now(): number {
    return this.world.clock.now();
  }

  collection(type: string): Collection<StripeObject> {
    const collection = this.collections.get(type) ?? new Collection();
    this.collections.set(type, collection);
    return collection;
  }

  types(): string[] {
    return [...this.collections.keys()];
  }

  newId(type: string): string {
    const { prefix } = shapeOf(type);
    return this.world.random.id(type === "checkout.session" ? `${prefix}_${this.world.mode}` : prefix);
  }

  /** A whole object from the fields that differ from its type's defaults. A nested list may be given as an array. */
  build<Type extends string>(type: Type, fields: Fields): ObjectOf<Type> {
    const { defaults } = shapeOf(type);
    const object: StripeObject & Fields = {
      ...defaults,
      ...fields,
      id: String(fields.id ?? this.newId(type)),
      object: type,
    };
    if ("livemode" in defaults) object.livemode = fields.livemode ?? this.world.livemode;
    for (const key of ["created", "date", "updated"]) if (key in defaults) object[key] ??= this.now();
    if (type === "payment_intent" || type === "setup_intent") {
      object.client_secret ??= this.world.random.id(`${object.id}_secret`, 25);
    }
    return wrapLists(object) as ObjectOf<Type>;
  }

  create<Type extends string>(type: Type, fields: Fields, ...events: string[]): ObjectOf<Type> {
    const object = this.build(type, fields);
    this.save(object);
    for (const event of events) this.emit(event, object);
    return object;
  }

  /** Changes top-level fields. An `*.updated` event is left out when nothing differs, as at Stripe. */
  change<T extends StripeObject>(object: T, patch: Fields, ...events: string[]): T {
    const stored = this.stored(object.id);
    const before = stored.value as T;
    const after = wrapLists({ ...before, ...patch });
    stored.account.save(after);
    for (const event of events) {
      if (!event.endsWith(".updated") && event !== "charge.refunded") {
        this.emit(event, after);
        continue;
      }
      const previous = previousAttributes(snapshotOf(before), snapshotOf(after));
      if (Object.keys(previous).length > 0) this.emit(event, after, previous);
    }
    return after;
  }

  remove<T extends StripeObject>(object: T, ...events: string[]): T {
    const stored = this.stored(object.id);
    stored.deleted = true;
    this.collection(stored.value.object).remove(stored);
    for (const event of events) this.emit(event, stored.value);
    return stored.value as T;
  }

  emit(type: string, object: object, previous?: Fields): Stripe.Event {
    // The platform holds a connected account's object, but the events about it are that account's own.
    const subject = this.world.accounts.get(String(valueAt(object, "id"))) ?? this;
    return this.world.log.record(subject, type, object, previous);
  }

  /** The current state of an object that an action was given. */
  get<Type extends string>(type: Type, ref: Ref): ObjectOf<Type> {
    const { value } = this.stored(idOf(ref));
    if (value.object !== type) throw new Error(`Expected a ${type}, but ${value.id} is a ${value.object}.`);
    return this.whole(value) as ObjectOf<Type>;
  }

  /** Oldest first. */
  where<Type extends string>(type: Type, path: string, value: string): ObjectOf<Type>[] {
    const entries = this.collection(type).by(path).get(value) ?? [];
    return entries.map((entry) => entry.value as ObjectOf<Type>);
  }

  /** An invoice's payments are objects of their own, yet part of its whole state. */
  whole<T extends StripeObject>(object: T): T {
    if (object.object !== "invoice") return object;
    const payments = this.where("invoice_payment", "invoice", object.id).reverse();
    return { ...object, payments: listOf(payments, nestedListUrl(object, "payments")) };
  }

  stored(id: string): Stored {
    const stored = this.world.objects.get(id);
    const isOwn = stored?.account === this || id === this.id;
    if (!stored || stored.deleted || !isOwn) throw new Error(`${this.id} has no object ${id}.`);
    return stored;
  }

  private save(object: StripeObject): void {
    const at = Number(valueAt(object, "created") ?? valueAt(object, "date") ?? this.now());
    const known = this.world.objects.get(object.id);
    if (object.object === "entitlements.active_entitlement") {
      // An entitlement is listed by its customer, yet does not name it: the link stays out of its JSON.
      const value = valueAt(object, "customer") ?? valueAt(known?.value ?? {}, "customer");
      Object.defineProperty(object, "customer", { value, enumerable: false });
    }
    const versions = known?.versions ?? [];
    versions.push(object);
    if (known && !known.deleted) {
      const collection = known.account.collection(known.value.object);
      const keepsItsPlace = known.account === this && known.value.object === object.object && known.at === at;
      if (keepsItsPlace) {
        collection.replace(known, object);
        return;
      }
      collection.remove(known);
    }
    const stored = { at, sequence: this.world.nextSequence(), value: object, account: this, deleted: false, versions };
    this.world.objects.set(object.id, stored);
    this.collection(object.object).add(stored);
  }
}

function wrapLists<T extends StripeObject>(object: T): T {
  for (const key of resourceOf(object.object).lists ?? []) {
    const list = valueAt(object, key) ?? [];
    if (Array.isArray(list)) Object.assign(object, { [key]: listOf(list, nestedListUrl(object, key)) });
  }
  return object;
}
