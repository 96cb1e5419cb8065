import type Stripe from "stripe";
import { type Fields, idOf, type ObjectOf, type Ref, type StripeObject } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { resourceOf } from "../state/resources.ts";

/**
 * Stores an object of any type, replacing one with the same id, and makes no event. Fields left out get the type's
 * defaults, and a nested list may be an array: `put({ object: "payout", status: "paid" })`.
 */
export function put<Type extends string>(account: Account, object: { object: Type } & Fields): ObjectOf<Type> {
  return account.whole(account.create(object.object, structuredClone(object)));
}

/** Replaces top-level fields, and makes the type's `*.updated` event if any of them differs. */
export function update(account: Account, ref: Ref, patch: Fields): StripeObject & Fields {
  const { value } = account.stored(idOf(ref));
  const type = `${resourceOf(value.object).events ?? value.object}.updated`;
  return { ...account.whole(account.change(value, structuredClone(patch), type)) };
}

/** Deletes an object of any type, with its `*.deleted` event. A retrieve then gives 404, or a customer's stub. */
export function remove(account: Account, ref: Ref): StripeObject {
  const { value } = account.stored(idOf(ref));
  return account.remove(value, `${resourceOf(value.object).events ?? value.object}.deleted`);
}

/** Makes an event of any type around any payload, or around the stored object that an id names. It changes no state. */
export function emit(
  account: Account,
  type: string,
  object: object | string,
  previousAttributes?: Fields,
): Stripe.Event {
  const payload = typeof object === "string" ? account.stored(object).value : structuredClone(object);
  return account.emit(type, payload, previousAttributes);
}
