import type { MirroredObject } from "../../core/db/generated/client.ts";
import { moneyAt } from "../../stripe/money/amounts.ts";
import { dateAt, textAt } from "../../stripe/object.ts";
import type { ObjectRef } from "../../stripe/object-ref.ts";

/** An object in a list. */
export interface ObjectRow extends ObjectRef {
  status: string | null;
  customerId: string | null;
  /** What people call it: a name, a number or an address. */
  label: string | null;
  amount: string | null;
  created: Date | null;
}

const LABELS = [
  "name",
  "email",
  "number",
  "customer_details.email",
  "items.data.0.price.nickname",
  "items.data.0.price.lookup_key",
  "nickname",
  "description",
  "billing_details.email",
];

export function rowOf({ id, type, account, status, deleted, customerId, data }: MirroredObject): ObjectRow {
  return {
    id,
    type,
    account,
    status: deleted ? "deleted" : status,
    customerId,
    label: LABELS.map((path) => textAt(data, path)).find(Boolean) ?? null,
    amount: moneyAt(data),
    created: dateAt(data, "created"),
  };
}

export function newestFirst(a: ObjectRow, b: ObjectRow): number {
  return (b.created?.getTime() ?? 0) - (a.created?.getTime() ?? 0);
}
