import type Stripe from "stripe";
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

export type ObjectOf<Name extends ObjectName> = Extract<SdkObject, { object: Name }>;

/** An event type of the SDK, a pattern such as `invoice.*`, or a type that exists only as a thin event. */
export type EventName = Stripe.Event["type"] | `${string}*${string}` | `v${1 | 2}.${string}`;

export type SubjectOf<Name extends EventName> = Name extends Stripe.Event["type"]
  ? Extract<Stripe.Event, { type: Name }>["data"]["object"]
  : StripeObject;
