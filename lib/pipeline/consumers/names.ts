import type Stripe from "stripe";
import type { StripeObject } from "../../stripe/object.ts";

type SdkObject = Stripe.Event["data"]["object"];

/** The `object` value of anything that the SDK knows an event for. */
export type ObjectName = SdkObject["object"];

export type ObjectOf<Name extends ObjectName> = Extract<SdkObject, { object: Name }>;

/** An event type of the SDK, a pattern such as `invoice.*`, or a type that exists only as a thin event. */
export type EventName = Stripe.Event["type"] | `${string}*${string}` | `v${1 | 2}.${string}`;

export type SubjectOf<Name extends EventName> = Name extends Stripe.Event["type"]
  ? Extract<Stripe.Event, { type: Name }>["data"]["object"]
  : StripeObject;
