/** A Stripe object as plain JSON. */
export interface StripeObject {
  id: string;
  object: string;
  [field: string]: unknown;
}

export interface StripeList<Item = StripeObject> {
  data: Item[];
  has_more: boolean;
}

/** The value at a dotted path such as `items.data.0.price`, or undefined. */
export function dig(value: unknown, path: string): unknown {
  let found = value;
  for (const step of path.split(".")) found = (found as Record<string, unknown> | null | undefined)?.[step];
  return found;
}

export function textAt(value: unknown, path: string): string | null {
  const found = dig(value, path);
  return typeof found === "string" && found !== "" ? found : null;
}

/** The id in a field that may or may not be expanded. */
export function idAt(value: unknown, path: string): string | null {
  return textAt(value, path) ?? textAt(value, `${path}.id`);
}

const YEAR_3000 = 32_503_680_000;

export function secondsAt(value: unknown, path: string): number | null {
  const found = dig(value, path);
  return typeof found === "number" && Number.isInteger(found) && found >= 0 && found < YEAR_3000 ? found : null;
}

/** The field that names an object's customer, where that is not `customer`. */
const CUSTOMER_FIELDS = new Map<unknown, string>([
  ["customer", "id"],
  ["financial_connections.account", "account_holder.customer"],
  ["financial_connections.authorization", "account_holder.customer"],
  ["identity.verification_session", "related_customer"],
]);

export function customerOf(object: { object?: unknown }): string | null {
  return idAt(object, CUSTOMER_FIELDS.get(object.object) ?? "customer");
}

export function dateAt(value: unknown, path: string): Date | null {
  const seconds = secondsAt(value, path);
  return seconds === null ? null : new Date(seconds * 1000);
}
