import { distinct } from "../../core/collections.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import { idAt, type StripeObject, textAt } from "../../stripe/object.ts";
import { parentsOf, searchTerm } from "../mirror/links.ts";

/** Where an object that names no customer, such as a dispute or a mandate, names something that does. */
const OWNER_FIELDS = ["charge", "payment_intent", "invoice", "subscription", "payment_method", "source_transaction"];

/**
 * Where an object names another part of the same payment, or the Accounts v2 account that its customer is. A guest's
 * parts have nothing else in common.
 */
export const PART_FIELDS = [
  "payment_intent",
  "latest_charge",
  "charge",
  "payment_method",
  "setup_intent",
  "customer_account",
];

/** Where a customer, or a part of a guest's purchase, has the buyer's e-mail address. */
const ADDRESS_FIELDS: Record<string, string[]> = {
  customer: ["email"],
  "checkout.session": ["customer_details.email", "customer_email"],
  payment_intent: ["receipt_email"],
  charge: ["billing_details.email", "receipt_email"],
  payment_method: ["billing_details.email"],
  source: ["owner.email"],
};

export function ownersOf(object: StripeObject): string[] {
  return distinct([...OWNER_FIELDS.map((field) => idAt(object, field)), ...parentsOf(object).map(({ id }) => id)]);
}

export function partsOf(object: StripeObject): string[] {
  return distinct(PART_FIELDS.map((field) => idAt(object, field)));
}

export function addressesOf(object: StripeObject): string[] {
  const fields = Object.hasOwn(ADDRESS_FIELDS, object.object) ? ADDRESS_FIELDS[object.object] : undefined;
  return distinct(distinct(fields?.map((field) => textAt(object, field)) ?? []).map(searchTerm));
}

/** How `erasures` names an e-mail address without holding it. */
export function subjectOfAddress(address: string): string {
  return `address:${fingerprint([address], 32)}`;
}
