import type Stripe from "stripe";
import type { Json } from "../../core/json.ts";
import type { StripeObject } from "../../stripe/object.ts";
import type { MirroredType } from "../../stripe/object-types.ts";

type WithRelatedObject = Extract<Stripe.V2.Core.EventNotification, { fetchRelatedObject: unknown }>;

type SdkObject =
  | Stripe.Event["data"]["object"]
  | Awaited<ReturnType<WithRelatedObject["fetchRelatedObject"]>>
  | Stripe.BalanceTransaction
  | Stripe.Entitlements.ActiveEntitlement;

/** The `object` value of anything that is mirrored. */
export type ObjectName = MirroredType;

/** An object as Stripe sends it, so its `*_decimal` fields are strings. */
export type ObjectOf<Name extends ObjectName> = Json<Extract<SdkObject, { object: Name }>>;

/** An event type of the SDK, a pattern such as `invoice.*`, or a type that exists only as a thin event. */
export type EventName = Stripe.Event["type"] | `${string}*${string}` | `v${1 | 2}.${string}`;

type Matching<Pattern extends string> = Pattern extends `${infer Head}*${infer Rest}`
  ? `${Head}${string}${Matching<Rest>}`
  : Pattern;

type SnapshotObject<Type> = Extract<Stripe.Event, { type: Type }>["data"]["object"];

/** A thin event that has a snapshot twin is about the twin's object. */
type ThinObject<Thin> = Thin extends { type: `v1.${infer Twin extends Stripe.Event["type"]}` }
  ? SnapshotObject<Twin>
  : Thin extends { fetchRelatedObject(): Promise<infer Related> }
    ? Related
    : StripeObject;

type ObjectMatching<Type extends string> =
  SnapshotObject<Type> | ThinObject<Extract<Stripe.V2.Core.EventNotification, { type: Type | `v1.${Type}` }>>;

/** What the events of a type or a pattern are about. `*` also takes types that the SDK does not know yet. */
export type SubjectOf<Name extends EventName> = Name extends Stripe.Event["type"]
  ? Json<SnapshotObject<Name>>
  : Name extends "*"
    ? StripeObject
    : [ObjectMatching<Matching<Name>>] extends [never]
      ? StripeObject
      : Json<ObjectMatching<Matching<Name>>>;

/** The earlier values of what changed. A hash has only its changed keys, and null for one that is new. */
export type PreviousAttributes<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]?: PreviousAttributes<T[Key]> | null }
    : T;

/** An event in the API version of its endpoint, which may not be the SDK's. A thin event has neither part of `data`. */
export interface EventPayload<Current> {
  [field: string]: unknown;
  data?: { object?: Current; previous_attributes?: PreviousAttributes<Current> };
}
