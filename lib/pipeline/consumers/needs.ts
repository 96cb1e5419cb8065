import { distinct } from "../../core/collections.ts";
import { matchesType } from "../../stripe/event-types.ts";
import { EVENT_OBJECTS, OBJECT_TYPES } from "../../stripe/object-types.ts";

/** As much of a handler or destination as says what it needs from Stripe. */
export interface Asker {
  name: string;
  kind: string;
  types: string[];
}

/** What access and fulfilment read. */
export const CORE_TYPES = [
  "customer",
  "subscription",
  "invoice",
  "invoice_payment",
  "checkout.session",
  "payment_intent",
  "charge",
  "refund",
  "dispute",
];

/** Without these, access and fulfilment are wrong until a scan. */
export const ESSENTIAL_EVENTS = {
  access: ["customer.subscription.created", "customer.subscription.updated", "customer.subscription.deleted"],
  fulfilment: [
    "checkout.session.completed",
    "checkout.session.async_payment_succeeded",
    "checkout.session.async_payment_failed",
    "invoice.paid",
    "charge.refunded",
    "charge.dispute.created",
    "charge.dispute.closed",
  ],
};

/** These keep the rest current: who a customer is, their entitlements, why a payment is overdue, and rarer turns of money. */
export const FURTHER_EVENTS = {
  access: [
    "customer.created",
    "customer.updated",
    "customer.deleted",
    "entitlements.active_entitlement_summary.updated",
    "invoice.payment_failed",
    "invoice.payment_action_required",
    "invoice.voided",
    "invoice.marked_uncollectible",
    "charge.failed",
  ],
  fulfilment: [
    "charge.captured",
    "payment_intent.canceled",
    "refund.updated",
    "credit_note.created",
    "credit_note.voided",
    "invoice.updated",
  ],
};

/** The event types and patterns that it names. `*` names none: it takes whatever the endpoint gets. */
export function eventsNamedBy({ kind, types }: Asker): string[] {
  if (kind === "object") return types.flatMap((type) => OBJECT_TYPES.get(type)?.events ?? []);
  return kind === "event" || kind === "destination" ? types.filter((type) => type !== "*") : [];
}

/** The types of object that these event types and patterns are about. */
export function objectTypesOf(patterns: readonly string[]): string[] {
  return distinct([...EVENT_OBJECTS].flatMap(([event, types]) => (matchesType(patterns, event) ? types : [])));
}

/** The types that the key must be able to read. A destination needs none, since it is sent payloads. */
export function neededTypes(consumers: readonly Asker[]): string[] {
  const handled = consumers.flatMap((consumer) => {
    if (consumer.kind === "object") return consumer.types;
    return consumer.kind === "event" ? objectTypesOf(eventsNamedBy(consumer)) : [];
  });
  return distinct([...CORE_TYPES, ...handled]);
}
